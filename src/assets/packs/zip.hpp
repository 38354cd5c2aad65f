// A zip file, read where it lies. Nothing is unpacked to the disk, so no name in it can do harm.
#pragma once

#include "base/error.hpp"

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <vector>

struct zip;

namespace romp {

/// What a folder holds.
struct FolderEntry {
    std::string name;
    bool is_folder = false;
    bool is_link = false;
    std::uint64_t zipped_size = 0; ///< How long it is, if it is in a zip.
};

/// Names have "/" between their folders, and none at either end.
class Zip {
public:
    static constexpr std::size_t most_entries = 200'000;

    /// With `bytes`, the file is those, and `path` only names it in errors.
    static Result<std::shared_ptr<Zip>> open(const std::filesystem::path& path,
                                             std::optional<std::string> bytes = {});

    /// Null if there is no such folder.
    const std::vector<FolderEntry>* list(const std::string& folder) const;
    bool has_file(const std::string& name) const { return files_.contains(name); }
    /// Refuses a file longer than `limit` bytes, whatever length the zip claims for it.
    Result<std::string> read(const std::string& name, std::size_t limit) const;

private:
    struct Closer {
        void operator()(zip* archive) const;
    };

    void add(std::string_view written, std::uint64_t index, std::uint64_t size);

    std::filesystem::path path_;
    std::string bytes_;
    std::unique_ptr<zip, Closer> archive_;
    std::map<std::string, std::uint64_t> files_;
    std::map<std::string, std::vector<FolderEntry>> folders_{{"", {}}};
};

} // namespace romp
