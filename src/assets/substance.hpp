// What a thing is made of, which decides how it sounds.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace romp {

enum class Substance : std::uint8_t { wood, stone, metal, glass, rubber, dirt, plastic };

inline constexpr auto substance_names = std::to_array<std::string_view>(
    {"wood", "stone", "metal", "glass", "rubber", "dirt", "plastic"});

} // namespace romp
