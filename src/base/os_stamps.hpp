// Telling cheaply whether a file has been touched.
#pragma once

#include <cstdint>
#include <filesystem>

namespace romp::os {

/// It differs after any change to a file, or to what is in a folder, that doesn't come within one
/// step of the disk's clock. 0 for one that isn't there.
std::uint64_t stamp_of(const std::filesystem::path& path);

} // namespace romp::os
