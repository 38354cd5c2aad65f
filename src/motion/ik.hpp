// Inverse kinematics: turning a chain of bones so that its end reaches a point.
#pragma once

#include "motion/rig.hpp"

#include <span>

namespace romp {

/// Bends an arm or a leg from where its upper bone's joint is, so that its tip is at `target`, or
/// as near as it goes. A leg's foot goes along, turned as the lower leg is.
void reach_for(const Rig& rig, const Rig::Limb& limb, Vec3 target, BonePoses& poses);

/// FABRIK (Aristidou and Lasenby, 2011). The first point stays, and the gaps keep their lengths.
void pull_chain(std::span<Vec3> points, Vec3 target);

} // namespace romp
