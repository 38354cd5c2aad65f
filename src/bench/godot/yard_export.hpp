// Describes a frame of Romp for project/bake.gd, so that Godot draws the very same triangles.
#pragma once

#include "game/world.hpp"
#include "render/draw_list.hpp"

namespace romp {

/// Each model is at the level of detail that Romp would choose, and casts its shadow from the
/// simplest that Romp would use for that. What is on a body moves with it.
std::string describe_for_godot(const World& world, const DrawList& list, Vec2 size);

} // namespace romp
