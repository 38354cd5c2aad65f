// How the devices feel. Only for src/input.
#pragma once

#include "base/math.hpp"

namespace romp {

inline constexpr Vec2 reference_view{1280, 720};

inline constexpr struct InputTuning {
    float dead_zone = 0.2f;
    float ring_pixels_per_second = 900; ///< In the reference view.
    float ring_seconds = 5;
    float ring_fade_seconds = 0.4f;
    float mouse_jitter_window_units = 6;
    float drag_radians_per_view = pi;
    float stick_radians_per_second = 2.4f;
    float slide_pixels_per_second = 1100; ///< In the reference view.
    float zoom_per_wheel_step = 1.15f;
    float zoom_per_trigger_second = 3.5f;
    float faster_pan = 3;
    float captured_radians_per_window_unit = 0.003f;
    float running_thumb = 1.15f; ///< Of the stick's radius.
} input_tuning;

inline float shorter_side(Vec2 size) {
    return std::min(size.x, size.y);
}

} // namespace romp
