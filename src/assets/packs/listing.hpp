// Walks through a folder or a zip, and notes the models and pictures in it.
#pragma once

#include "base/error.hpp"

#include <filesystem>
#include <set>
#include <stop_token>
#include <vector>

namespace romp {

struct Listing {
    struct File {
        std::filesystem::path path;
        /// From the top of the walk, as if every zip had been unpacked where it is.
        std::filesystem::path unpacked;
        std::uint64_t bytes = 0; ///< Of a model.
    };

    std::filesystem::path name; ///< Of the top.
    /// The folders with a licence file, as `unpacked`. The top is an empty path.
    std::set<std::filesystem::path> licensed;
    std::vector<File> models;
    std::vector<File> pictures;
    std::vector<Error> problems; ///< With folders and zips further in.
};

/// `top` may also be one model, whose listing is named after the folder that it is in.
Result<Listing> list_pack_files(const std::filesystem::path& top, std::size_t most_files,
                                const std::stop_token& stop);

} // namespace romp
