// What makes the lawn a garden: flowers underfoot and, far off, a fence, trees, a cottage and
// hills. None of it collides.
#pragma once

#include "assets/model.hpp"

namespace romp {

struct Scenery {
    ModelRef model;
    Mat4 transform{1};
    Vec3 tint{1};
    bool casts_shadow = true;
    Vec3 night_glow{};
};

/// Inside this radius nothing is taller than an ankle.
inline constexpr float open_lawn_metres = 35;

/// The same every time. Each call sculpts new models, so keep the result.
std::vector<Scenery> garden();

} // namespace romp
