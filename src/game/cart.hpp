// Wheels, and the motors that drive them.
#pragma once

#include "game/systems.hpp"

namespace romp {

/// Where a wheel can go. Its frame is in world space, with the axle along Z.
using Hub = Pose;

/// The low corners of a prop that have no wheel of this shape yet, nearest to `point` first. The
/// first wheel's axle is along `normal`, and the rest follow it, so that all roll the same way.
std::vector<Hub> free_hubs(const Systems& systems, ThingId chassis, const Bounds& wheel, Vec3 point,
                           Vec3 normal);

/// What a wheel is fitted to. Any other thing is its own chassis.
ThingId chassis_of(const Systems& systems, ThingId part);

/// The hinges with motors in all that is glued or hinged to a thing.
std::vector<JointId> motors_of(const Systems& systems, ThingId part);

} // namespace romp
