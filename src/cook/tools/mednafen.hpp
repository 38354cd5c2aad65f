// Runs a game in Mednafen, with Romp's own boot ROM and settings. The user's own are left alone.
#pragma once

#include "base/os_programs.hpp"
#include "cook/tools/program.hpp"

namespace romp::cook {

/// `game` is a .cue or a .exe. It opens a window, and ends with the `Process`.
Result<std::unique_ptr<os::Process>> launch_mednafen(const std::filesystem::path& game,
                                                     const Larder& larder);

/// With no window and no pads, and as fast as it can go, until it has printed `awaited`. Gives all
/// that it printed. Fails if the game crashes, or takes longer than `patience`.
Result<std::string> run_mednafen(const std::filesystem::path& game, const Larder& larder,
                                 std::string_view awaited,
                                 std::chrono::seconds patience = std::chrono::seconds(60));

} // namespace romp::cook
