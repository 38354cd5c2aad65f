// `romp export --target playstation`.
#pragma once

#include "base/log.hpp"
#include "ship/game.hpp"

namespace romp {

/// Logs its progress, the budgets and every snag, and gives the files that it wrote, a line each.
/// It throws `Failure` if the game won't go.
std::string export_playstation(const Game& game, const std::filesystem::path& folder,
                               std::span<const std::filesystem::path> packs, Log& log);

} // namespace romp
