// The ways of being in a level.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace romp {

/// Walk is Play seen from the ground, so the two share a screen.
enum class Mode : std::uint8_t { play, build, walk };

inline constexpr auto mode_names = std::to_array<std::string_view>({"play", "build", "walk"});

} // namespace romp
