// `romp convert`: any level that Romp reads, or a whole folder of them, to Romp's own format.
#pragma once

#include "base/log.hpp"
#include "world/blocks.hpp"

#include <filesystem>

namespace romp {

/// A level that fails is an error in the log, and the rest are still converted. In a folder, files
/// that aren't levels are passed over, and subfolders are made again under `to`.
void convert_levels(const std::filesystem::path& from, const std::filesystem::path& to,
                    const Blocks& blocks, Log& log);

} // namespace romp
