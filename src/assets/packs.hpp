// Finds the models in a folder of asset packs, and gives each an id that a level can keep.
#pragma once

#include "base/error.hpp"

#include <filesystem>
#include <vector>

namespace romp {

struct PackModel {
    /// "PACK/NAME", from the pack's folder and the file's name. Where different models in a pack
    /// share a name, each has its folders too: "PACK/rocks/Large".
    std::string id;
    std::filesystem::path path;
};

inline constexpr std::size_t most_files_in_packs = 200'000;

/// Sorted by id. A model that comes in several formats is listed once, as glTF if it can be.
///
/// `folder` may be one pack or may hold packs, and the ids are the same either way. It is one pack
/// if it has a licence file. If not, each folder in it is a pack, apart from those with names that
/// packs use for their own layout, such as "Assets" or "FBX".
Result<std::vector<PackModel>> scan_packs(const std::filesystem::path& folder,
                                          std::size_t most_files = most_files_in_packs);

} // namespace romp
