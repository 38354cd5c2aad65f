// How a creature swims: a person treads water or does the crawl, and an animal paddles.
#pragma once

#include "motion/rig.hpp"

namespace romp {

/// How far under the surface its feet would be, if it stood as deep as it floats.
float swimming_depth(const Rig& rig);

struct Stroke {
    float amount = 0;  ///< From 0, which leaves it standing, to 1.
    float speed = 0;   ///< Ahead, through the water.
    float seconds = 0; ///< Every rhythm fits a whole number of times into 36.
    float look_left = 0;
};

/// Turns the `poses` of one that stands at `place` into a swimmer's, whose head is as high.
void swim(const Rig& rig, const Pose& place, const Stroke& stroke, BonePoses& poses);

} // namespace romp
