// Builds a game's C++ into a module that Romp can load, in the hidden folder .romp of the game.
#pragma once

#include "ship/game.hpp"

#include <stop_token>

namespace romp {

/// Changes when its sources do, or Romp's headers.
std::uint64_t code_stamp(const Game& game);

/// Gives the module's file, at once and with no tools if it is up to date. A mistake is reported
/// at its line, with all that the compiler said as the detail.
Result<std::filesystem::path> build_code(const Game& game, const std::stop_token& stop = {});

/// The first mistake in what a compiler, a linker or CMake printed. Its file is named from
/// `folder`.
Error first_mistake_in(std::string_view output, const std::filesystem::path& folder);

} // namespace romp
