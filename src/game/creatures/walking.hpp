// The controller that moves a standing creature's one body the way that it intends: over slopes, up
// and down steps, and along with whatever it stands on.
#pragma once

#include "game/creatures/creature.hpp"
#include "world/things.hpp"

namespace romp {

struct Walker {
    Physics& physics;
    const Things& things;
    ThingId id = ThingId::none;
    const Thing& thing;
    Creature& creature;
};

/// It turns through this many times the angle that is left, each second.
inline constexpr float turning_rate = 7;

/// A person's one body, with only this share of its height.
Shape lowered(const Shape& standing, float share);

/// The highest step that it takes in its stride.
float step_height(const Rig& rig);

/// Call after each step of the physics. Its feet and its stance follow. `sight` runs from its eyes.
void walk(const Walker& walker, Vec3 sight);
/// The same in a mirror, for one whose body has been moved and turned for it.
void walk_along(const Walker& walker, Vec3 sight);

} // namespace romp
