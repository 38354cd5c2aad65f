// Finds the models in a folder of asset packs, and gives each an id that a level can keep.
#pragma once

#include "base/error.hpp"

#include <filesystem>
#include <map>
#include <stop_token>
#include <vector>

namespace romp {

struct Asset {
    /// "PACK/NAME", from the pack's folder and the file's name. Where different models in a pack
    /// share a name, each has its folders too: "PACK/rocks/Large".
    std::string id;
    std::string pack;
    std::string name;
    std::string category;
    /// It may lead into a zip: see `PackFiles`.
    std::filesystem::path path;
    /// The id with its folders, which it has if a namesake is ever added.
    std::string full_id;
    std::uint64_t bytes = 0; ///< Of its own file.
};

/// The pictures that could be a pack's colours, by their file names.
using TextureVariants = std::map<std::string, std::filesystem::path, std::less<>>;

struct Findings {
    /// Sorted by id. A model that comes in several formats is here once, as glTF if it can be.
    std::vector<Asset> assets;
    std::vector<std::filesystem::path> files;        ///< Of every model in every format, sorted.
    std::map<std::string, TextureVariants> variants; ///< By pack.
    std::vector<Error> problems; ///< With the folders and zips that had to be left out.
};

inline constexpr std::size_t most_files_in_packs = 200'000;

/// `source` is a folder, a zip or one model. A folder may be one pack or may hold packs, and the
/// ids are the same either way. A pack is the outermost folder with a licence file. Failing that,
/// it is each folder in `source`, apart from those with names that packs use for their own layout,
/// such as "Assets" or "FBX". A zip counts as the folder that it would unpack to.
Result<Findings> scan_packs(const std::filesystem::path& source,
                            std::size_t most_files = most_files_in_packs,
                            const std::stop_token& stop = {});

} // namespace romp
