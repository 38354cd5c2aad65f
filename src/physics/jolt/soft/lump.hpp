// What happens to a lump besides its springs and collisions: it keeps its volume and its shape.
#pragma once

#include "physics/jolt/soft/nodes.hpp"

namespace romp::jolt {

/// One tick of that, for a lump whose frame is at `placed`. It leaves the common motion alone.
/// One that `is_loaded` has something loose on it, and so a reason to be out of shape.
void plump_up(Nodes nodes, const Weave& weave, JPH::Mat44Arg placed, float bounce, bool is_loaded);

} // namespace romp::jolt
