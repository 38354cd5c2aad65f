// The files that the guards start from.
#pragma once

#include "base/files.hpp"
#include "ship/folders.hpp"

namespace romp::test {

inline const std::filesystem::path checkout = ROMP_SOURCE_DIR;
inline const std::filesystem::path frozen_folder = checkout / "tests/frozen";

inline std::string bytes_in(const std::filesystem::path& file) {
    return or_throw(read_file(file, megabyte));
}

inline std::string frozen(std::string_view name) {
    return bytes_in(frozen_folder / name);
}

/// Those in the folder and below it whose names end so.
inline std::vector<std::string> samples_in(const std::filesystem::path& folder,
                                           std::string_view ending = {}) {
    std::vector<std::string> samples;
    for (const std::string& name : files_in(folder)) {
        if (name.ends_with(ending)) {
            samples.push_back(bytes_in(folder / name));
        }
    }
    return samples;
}

} // namespace romp::test
