// The ways of being in a level.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace romp {

enum class Mode : std::uint8_t { play, build };

inline constexpr auto mode_names = std::to_array<std::string_view>({"play", "build"});

} // namespace romp
