// A person's posture, written the way an animator would say it: a few angles in degrees.
#pragma once

#include "motion/rig.hpp"

namespace romp {

struct Figure {
    struct Limb {
        float forward = 0; ///< At the shoulder or hip.
        float out = 0;
        float bend = 0; ///< At the elbow or knee.
    };

    float lean = 0; ///< Of the whole body: 90 is face down, and -90 on the back.
    float sway = 0; ///< Of the whole body, to its right.
    float roll = 0; ///< Of the whole body about its spine, to its left.
    float stoop = 0;
    float twist = 0; ///< Of the torso, to its left.
    float bend = 0;  ///< Of the torso, to its right.
    float nod = 0;   ///< Downward.
    float look_left = 0;
    float tilt = 0;
    Limb left_arm;
    Limb right_arm;
    Limb left_leg;
    Limb right_leg;

    Posture posture() const;
};

Posture blend(const Posture& from, const Posture& to, float amount);

} // namespace romp
