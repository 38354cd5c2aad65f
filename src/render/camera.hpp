// A perspective view, and the way between the world and its pixels.
#pragma once

#include "base/math.hpp"

namespace romp {

struct Camera {
    Vec3 eye{0, 3, 7};
    Vec3 target{0, 0.9f, 0};
    /// Across the shorter side of the picture, so that a portrait window isn't a keyhole.
    float field_of_view = from_degrees(45);
    /// Where in the picture the target appears, from -1 to 1 rightward and downward.
    Vec2 shift{};

    Mat4 view() const;
    /// The tangents of half the horizontal and vertical angles, for a picture of `size`.
    Vec2 spread(Vec2 size) const;
    /// Pixels count from the top left.
    Ray ray_through(Vec2 pixel, Vec2 size) const;
    /// Nothing for a point behind the eye.
    std::optional<Vec2> pixel_of(Vec3 point, Vec2 size) const;
};

} // namespace romp
