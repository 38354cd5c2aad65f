// Sums over the nodes of a soft body, which all weigh the same.
#pragma once

#include "physics/jolt/soft/weave.hpp"

#include <Jolt/Physics/SoftBody/SoftBodyVertex.h>

#include <span>

namespace romp::jolt {

using Nodes = std::span<JPH::SoftBodyVertex>;

/// A rigid motion about a point.
struct Drift {
    JPH::Vec3 centre;
    JPH::Vec3 linear;
    JPH::Vec3 angular;

    JPH::Vec3 at(JPH::Vec3Arg point) const { return linear + angular.Cross(point - centre); }
};

JPH::Vec3 centre_of(Nodes nodes);
JPH::AABox bounds_of(Nodes nodes);
/// The one with the same momentum and angular momentum.
Drift drift_of(Nodes nodes);
/// The rotation that takes the weave nearest to the nodes, found from one that is close.
JPH::Quat best_turn(Nodes nodes, JPH::Vec3Arg centre, const Weave& weave, JPH::Quat guess);
/// For one tick, springs each node toward its place in a frame at `placed`, and takes away a share
/// of all but the common motion. Both are per second.
void draw_home(Nodes nodes, const Weave& weave, JPH::Mat44Arg placed, float stiffness,
               float damping);
/// The turn about `axis` by its length.
JPH::Quat turn_along(JPH::Vec3Arg axis);

} // namespace romp::jolt
