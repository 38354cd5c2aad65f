// Every model that has been found, by pack and category.
#pragma once

#include "assets/packs.hpp"

#include <set>
#include <span>
#include <string>

namespace romp {

class Catalog {
public:
    /// What is left empty lets everything through.
    struct Query {
        std::string words; ///< Each must be in the name, the category or the pack, in any case.
        std::string pack;
        std::string category;

        bool operator==(const Query&) const = default;
    };

    /// An id that is here already keeps its first file.
    void add(std::vector<Asset> assets);

    /// Sorted by id. An asset stays at its address for good.
    std::span<const Asset* const> all() const { return sorted_; }
    /// A name is looked for in its own pack, then in the `preferred` packs, and then in the rest.
    /// It stays within its own if that is here and isn't one of those preferred.
    const Asset* find(std::string_view id, std::span<const std::string> preferred = {}) const;
    std::vector<const Asset*> search(const Query& query) const;
    std::vector<std::string> packs() const;
    /// Of one pack, or of all.
    std::vector<std::string> categories(std::string_view pack = {}) const;
    /// Changes whenever something is added.
    std::uint64_t revision() const { return sorted_.size(); }

private:
    struct Entry {
        Asset asset;
        std::string searched; ///< What a query's words are looked for in.
    };

    std::map<std::string, Entry, std::less<>> entries_;
    std::vector<const Asset*> sorted_;
    /// By the last part of the id, `folded`.
    std::map<std::string, std::vector<const Asset*>> namesakes_;
    std::map<std::string, std::set<std::string>, std::less<>> categories_; ///< By pack.
};

} // namespace romp
