// The path of the bat: a level arc whose sweet spot passes through the point aimed at.
#pragma once

#include "world/commands.hpp"

namespace romp {

struct SwingTuning {
    float from = from_degrees(-80);
    float to = from_degrees(95);
    float seconds = 0.26f;
    float reach = 1.25f;
    float sweet_spot = 1.0f;
    float radius = 0.09f;
    /// Metres a second along the swing, from the handle to the tip, and upward.
    float least_push = 4;
    float most_push = 9;
    float upward_push = 2.5f;
};

inline constexpr SwingTuning swing_tuning;

/// The angle is 0 as the sweet spot meets its mark.
float swing_angle(float seconds);
Vec3 swing_pivot(const command::Swing& swing);
/// From the handle to the tip.
Vec3 bat_direction(const command::Swing& swing, float angle);
/// What the bat gives to whatever it meets at `point`.
Vec3 swing_push(const command::Swing& swing, float angle, Vec3 point);

} // namespace romp
