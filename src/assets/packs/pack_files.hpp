// The disk as packs see it: a zip is a folder, so "town.zip/models/house.glb" is a path.
#pragma once

#include "assets/packs/zip.hpp"

#include <optional>

namespace romp {

bool is_zip_name(const std::filesystem::path& path);

/// Keeps the last few zips open. For one thread at a time.
class PackFiles {
public:
    /// A zip may be inside a zip, as model sites hand them out, but no deeper.
    static constexpr int deepest_zip = 2;

    /// Sorted by name. It stops reading a folder once it has `most`.
    Result<std::vector<FolderEntry>> list(const std::filesystem::path& folder,
                                          std::size_t most = Zip::most_entries);
    /// False for a pipe or a device, whose reading might never end.
    bool is_file(const std::filesystem::path& path);
    Result<std::string> read(const std::filesystem::path& path, std::size_t limit);
    /// The file at `way` from `folder`, whatever the case of its letters.
    std::optional<std::filesystem::path> in_any_case(const std::filesystem::path& folder,
                                                     const std::filesystem::path& way);

    /// Changes when the file does, or the zip that it is in.
    static std::uint64_t stamp(const std::filesystem::path& path);

private:
    /// With no zip, the path is an ordinary one.
    struct Spot {
        std::shared_ptr<Zip> zip;
        std::string name;
    };

    Result<Spot> locate(const std::filesystem::path& path);
    Result<std::shared_ptr<Zip>> open(const std::filesystem::path& path, const Spot& within);

    std::vector<std::pair<std::uint64_t, std::shared_ptr<Zip>>> open_; ///< By stamp, oldest first.
};

} // namespace romp
