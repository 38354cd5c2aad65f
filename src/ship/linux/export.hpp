// Programs that run on any Linux desktop: one game, or Romp itself. Each is a copy of the program
// that is running, with the libraries that it came with.
#pragma once

#include "ship/game.hpp"

#include <span>
#include <stop_token>

namespace romp {

/// Makes `folder`, or replaces an earlier export there, and gives the program in it.
Result<std::filesystem::path> export_linux(const Game& game, const std::filesystem::path& folder,
                                           std::span<const std::filesystem::path> packs = {},
                                           const std::stop_token& stop = {});

/// The part of `cmake --install` that only the built program knows: itself, its libraries, a
/// software driver to fall back on, and their licences.
Result<> install_romp(const std::filesystem::path& prefix);

} // namespace romp
