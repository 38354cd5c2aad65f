// What a placement comes to, given its block: how big it is, where, of what shape and how heavy.
#pragma once

#include "world/blocks.hpp"
#include "world/level.hpp"

namespace romp {

/// People have one size.
float size_of(const Placement& placement, const Block& block);
/// Such that its size times this is within the limits.
Vec3 stretch_of(const Placement& placement, const Block& block);
Vec3 scale_of(const Placement& placement, const Block& block);

/// Of the bottom centre of its model.
Pose pose_of(const Placement& placement, const Block& block);
/// Scaled, and in the space of that pose.
Bounds own_bounds(const Placement& placement, const Block& block);

/// Scaled. `Collision::mesh` is as near as can be to what is drawn. Any other is never a mesh.
Shape shape_of(const Placement& placement, const Block& block, Body::Collision collision);
bool is_trigger(const Placement& placement, const Block& block);
/// In Play, where `loose_props` is the level's setting.
bool is_loose(const Placement& placement, const Block& block, bool loose_props);
float mass_of(const Placement& placement, const Block& block);
/// A weight is in kilograms for a cubic metre of a thing's bounds, since most things are hollow.
float mass_of(const Placement& placement, const Block& block, float weight);
float weight_of(Substance substance);

} // namespace romp
