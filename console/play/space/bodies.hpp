// How loose things and creatures fall, slide, roll and shove one another. Each is an upright
// cylinder that never tips: it moves, is pushed out of the walls, and is then stood on the floor.
#pragma once

#include "play/actors.hpp"

namespace romp::console {

inline constexpr Number gravity = 9.81;

/// One tick of all that are awake.
void move_bodies();
/// Does nothing to what is fixed.
void set_velocity(Actor& actor, const Vec& velocity);

} // namespace romp::console
