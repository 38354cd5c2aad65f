// The curves that take a tween or a camera from its start to its end.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace romp {

enum class Easing : std::uint8_t {
    linear,
    smooth,
    in_quad,
    out_quad,
    in_out_quad,
    in_cubic,
    out_cubic,
    in_out_cubic,
    in_sine,
    out_sine,
    in_out_sine,
    in_expo,
    out_expo,
    in_back,
    out_back,
    out_elastic,
    out_bounce,
};

inline constexpr auto easing_names = std::to_array<std::string_view>(
    {"linear", "smooth", "inQuad", "outQuad", "inOutQuad", "inCubic", "outCubic", "inOutCubic",
     "inSine", "outSine", "inOutSine", "inExpo", "outExpo", "inBack", "outBack", "outElastic",
     "outBounce"});

/// Exactly 0 up to a `time` of 0, and exactly 1 from 1 on. In between, some overshoot.
double ease(Easing easing, double time);

} // namespace romp
