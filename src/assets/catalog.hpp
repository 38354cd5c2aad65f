// Every model that has been found, by pack and category.
#pragma once

#include "assets/packs.hpp"

#include <span>
#include <string>

namespace romp {

struct Asset {
    std::string id; ///< "PACK/NAME".
    std::string pack;
    std::string name;
    std::string category;
    std::filesystem::path path;
};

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
    std::span<const Asset* const> all() const;
    /// A name with no pack is looked for in the `preferred` packs, and then in the rest.
    const Asset* find(std::string_view id, std::span<const std::string> preferred = {}) const;
    std::vector<const Asset*> search(const Query& query) const;
    std::vector<std::string> packs() const;
    /// Of one pack, or of all.
    std::vector<std::string> categories(std::string_view pack = {}) const;
    /// Changes whenever something is added.
    std::uint64_t revision() const;
};

} // namespace romp
