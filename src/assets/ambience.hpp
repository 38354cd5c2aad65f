// The sounds of a place, which go on behind everything else.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace romp {

enum class Ambient : std::uint8_t { birds, breeze, crickets, rain, thunder, drips, crowd };

inline constexpr auto ambient_names = std::to_array<std::string_view>(
    {"birds", "breeze", "crickets", "rain", "thunder", "drips", "crowd"});

/// How loud each is, from 0 to 1.
using Ambience = std::array<float, ambient_names.size()>;

} // namespace romp
