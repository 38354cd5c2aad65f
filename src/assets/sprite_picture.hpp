// The pictures that a sprite can show.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace romp {

/// In the order of shaders/billboard.frag.
enum class SpritePicture : std::uint32_t { star, heart, arrow, dot, ring, cross, tick, drop };

inline constexpr auto sprite_picture_names = std::to_array<std::string_view>(
    {"star", "heart", "arrow", "dot", "ring", "cross", "tick", "drop"});

} // namespace romp
