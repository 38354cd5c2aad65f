// Measuring, naming and changing one thing of the level, whether or not the world has it yet.
#pragma once

#include "game/world.hpp"

namespace romp::build {

const Block& block_of(const World& world, const Placement& placement);
/// In the world's space.
Bounds bounds_of(const World& world, const Placement& placement);
/// Its own name, or else its model's or its block's.
std::string name_of(const World& world, const Placement& placement);

/// As `move_to`, for the point that its position stands for, be that its pivot.
void put(Placement& placement, const Pose& pose);
/// Its size times its stretch.
Vec3 scale_of(const World& world, const Placement& placement);
/// Keeps within the limits. An even scale goes in its size, so that files stay plain.
void set_scale(const World& world, Placement& placement, Vec3 scale);
/// As the space around it grows. `rotation` is its own, within that space.
void stretch_with(const World& world, Placement& placement, Quat rotation, Vec3 growth);
void swing_round(Placement& placement, Vec3 point, Quat turn);

} // namespace romp::build
