// What a thing is made of, which decides how it sounds and what its inside looks like.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace romp {

enum class Substance : std::uint8_t {
    wood,
    stone,
    metal,
    glass,
    rubber,
    dirt,
    plastic,
    ceramic,
    ice,
    straw,
    cloth,
};

inline constexpr auto substance_names =
    std::to_array<std::string_view>({"wood", "stone", "metal", "glass", "rubber", "dirt", "plastic",
                                     "ceramic", "ice", "straw", "cloth"});

constexpr std::string_view substance_name(Substance substance) {
    return substance_names.at(static_cast<std::size_t>(substance));
}

} // namespace romp
