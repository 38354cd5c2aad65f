// How a person sits: astride an animal, or with their legs out in front.
#pragma once

#include "motion/rig.hpp"

namespace romp {

struct Sitting {
    Pose seat;
    float girth = 0;  ///< Half the width of what is between their knees.
    float amount = 1; ///< From 0, standing on the seat.
};

/// The legs and the place of a person who stands over the origin in `standing`.
BonePoses sit(const Rig& rig, const Sitting& sitting, const BonePoses& standing);

} // namespace romp
