// What happens to cloth besides its threads and collisions: air, and being stood on.
#pragma once

#include "physics/jolt/soft/nodes.hpp"

#include <Jolt/Physics/Body/Body.h>

namespace romp::jolt {

/// On a still day a flag has a breeze of its own, the way that it was made to fly.
Vec3 wind_for(const Softness& cloth, const Air& air, Quat turn);

/// One tick of drag and flutter.
void blow(Nodes nodes, const Weave& weave, const Air& air);

/// One tick of calming. A sheet in the hand spreads out too, ready to be laid over something.
void smooth(Nodes nodes, const Weave& weave, JPH::Mat44Arg placed, bool is_gripped);

/// For this tick, holds still the nodes that lie under `body`. Each node collides with only one
/// thing, so between that and the floor they would be squeezed out.
void tread(Nodes nodes, JPH::Vec3Arg origin, const JPH::Body& body);

} // namespace romp::jolt
