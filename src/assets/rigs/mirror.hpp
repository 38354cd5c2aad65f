// Which way round a skeleton is, from the plane that its two sides mirror each other in.
#pragma once

#include "assets/rigs/armature.hpp"

namespace romp::rigs {

/// Each takes that plane to X = 0, with another way up, the likeliest first. Front and back are
/// still to be told apart. Empty if nothing in it comes in pairs.
std::vector<Pose> ways_to_stand(const Armature& armature);

} // namespace romp::rigs
