// Postures that come from outside the gait: a bone turned by its name, or another creature's pose.
#pragma once

#include "motion/rig.hpp"

#include <string>

namespace romp {

/// Such as "chest", "left_forearm", "right_hind_foot" and "tail_2". They are the same for every
/// creature of a kind, whatever its model calls them.
std::vector<std::string> bone_names(const Rig& rig);

/// `poses` of `from` over the origin, as the other creature would hold them. Bones are matched by
/// their roles, and whatever is lowest is as far off the ground for its size.
BonePoses retarget(const Anatomy& from, const BonePoses& poses, const Rig& to);

} // namespace romp
