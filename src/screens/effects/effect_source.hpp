// Where an effect comes from, and in what manner.
#pragma once

#include "base/math.hpp"

namespace romp {

struct EffectSource {
    Vec3 position{};
    Vec3 direction = y_axis; ///< For the layers that are aimed.
    float size = 1;
    std::optional<Vec3> tint;
    /// The size of a box round `position`. Particles start all over it, and grow in size and number
    /// to suit it.
    Vec3 box{};
    Quat turn = unturned;
    float strength =
        1; ///< With less there are fewer and smaller particles, and less light and sound.
};

} // namespace romp
