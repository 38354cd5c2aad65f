// The rigid shape of a soft lump: three copies of its true shape, one inside another.
//
// - The outside is found by queries and by the nodes of other soft bodies.
// - The rind, just under it, meets the rinds of other lumps, so that they stack.
// - The core stops hard bodies, so that none is too quick, small or heavy for the nodes.
#pragma once

#include "physics/jolt/shape_cache.hpp"

#include <Jolt/Jolt.h>

#include <Jolt/Physics/PhysicsSystem.h>

namespace romp::jolt {

/// The inner copies are shrunk toward `middle`.
JPH::RefConst<JPH::Shape> padded(const Shape& shape, Vec3 middle, ShapeCache& shapes);

/// Has `system` treat padded shapes that way, which slows every collision a little, or stop.
void heed_padding(JPH::PhysicsSystem& system, bool heeds);

} // namespace romp::jolt
