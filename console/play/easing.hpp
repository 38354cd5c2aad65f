// The curves of tweens and shots. They are those of the PC.
#pragma once

#include "play/sight.hpp"

namespace romp::console {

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

inline constexpr auto easing_names =
    std::to_array<Text>({"linear", "smooth", "inQuad", "outQuad", "inOutQuad", "inCubic",
                         "outCubic", "inOutCubic", "inSine", "outSine", "inOutSine", "inExpo",
                         "outExpo", "inBack", "outBack", "outElastic", "outBounce"});

/// Exactly 0 up to a `time` of 0, and exactly 1 from 1.
Number ease(Easing easing, Number time);

/// From 0 to 1. What takes no time is done at once.
constexpr Number share_of(Tick gone, Tick ticks) {
    return gone >= ticks ? 1 : gone <= 0 ? 0 : Number::from_raw(gone) / Number::from_raw(ticks);
}

template <class T>
constexpr T mixed(const T& from, const T& to, Number share) {
    return from + (to - from) * share;
}

} // namespace romp::console
