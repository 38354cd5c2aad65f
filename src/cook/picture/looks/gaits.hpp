// The clips of console/play/sight.hpp, sampled from the gaits that a creature has on a PC.
#pragma once

#include "cook/picture/looks/subject.hpp"
#include "motion/rig.hpp"

namespace romp::cook::picture {

/// The first is its rest. `nowhere` has no bodies, so the ground is level.
std::vector<Sequence<BonePoses>> gaits_of(const Rig& rig, const Physics& nowhere);

/// With its limbs well apart, so that none is carved as one with the next.
BonePoses spread_pose(const Rig& rig);

} // namespace romp::cook::picture
