// What swings on the built-in person. Each link has a joint of its own, after the bones.
#pragma once

#include "assets/jiggle/jiggle_rigger.hpp"

namespace romp {

inline constexpr int person_belly_joint = humanoid::bone_count;
inline constexpr int person_joint_count = humanoid::bone_count + 9;

/// The bone on which any of those joints rides.
humanoid::Bone bearer_of_person_joint(int joint);

/// Someone may have all of the first four, but only one of the rest.
enum class LoosePart : std::uint8_t {
    belly,
    hem,
    scarf,
    beard,
    cowlick,
    mop,
    bun,
    bunches,
    ponytail,
    plaits,
    peak,
    bobble,
    brim,
    stocking,
    rabbit_ears,
};

/// Those on the head are about its centre. Of a pair, the left comes first.
std::vector<JiggleChain> chains_of(LoosePart part);

/// Hats are made upright with their rim at height 0. This sits one on the back of the head.
Pose hat_seat();

} // namespace romp
