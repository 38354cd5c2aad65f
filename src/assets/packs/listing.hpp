// Walks through a folder or a zip, and notes the models and pictures in it.
#pragma once

#include "base/error.hpp"

#include <filesystem>
#include <stop_token>
#include <vector>

namespace romp {

struct Listing {
    struct File {
        std::filesystem::path path;
        /// From the top of the walk, as if every zip had been unpacked where it is.
        std::filesystem::path unpacked;
    };

    std::filesystem::path name; ///< Of the top.
    bool has_licence = false;   ///< At the top.
    std::vector<File> models;
    std::vector<File> pictures;
    std::vector<Error> problems; ///< With folders and zips further in.
};

/// `top` may also be one model, whose listing is named after the folder that it is in.
Result<Listing> list_pack_files(const std::filesystem::path& top, std::size_t most_files,
                                const std::stop_token& stop);

} // namespace romp
