// The few tins of paint that the toys share, so that they look like one set. All are for `rgb`.
#pragma once

#include "assets/model.hpp"
#include "base/colour.hpp"

namespace romp::paints {

inline constexpr std::uint32_t cream = 0xfff6e3;
inline constexpr std::uint32_t red = 0xe8402f;
inline constexpr std::uint32_t orange = 0xff7a1f;
inline constexpr std::uint32_t yellow = 0xffc829;
inline constexpr std::uint32_t green = 0x3fb56a;
inline constexpr std::uint32_t lime = 0xc8f55a;
inline constexpr std::uint32_t blue = 0x2b86e0;
inline constexpr std::uint32_t navy = 0x2f4694;
inline constexpr std::uint32_t pink = 0xff9db8;
inline constexpr std::uint32_t purple = 0x9660dc;
inline constexpr std::uint32_t teal = 0x1fb8c4;
inline constexpr std::uint32_t ink = 0x2a2d4a;
inline constexpr std::uint32_t steel = 0xdde3ea;
inline constexpr std::uint32_t gold = 0xf5a81c;
inline constexpr std::uint32_t hemp = 0xf0cf94;
inline constexpr std::uint32_t pine = 0xfacb80;
inline constexpr std::uint32_t oak = 0xe0934a;
inline constexpr std::uint32_t walnut = 0x96562b;

inline Material matt() {
    return {.roughness = 0.8f};
}

inline Material varnish() {
    return {.roughness = 0.5f};
}

inline Material gloss() {
    return {.roughness = 0.28f};
}

} // namespace romp::paints
