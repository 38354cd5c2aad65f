// Carrying a thing in the mouth. While it is there, it collides with nothing.
#pragma once

#include "game/minds/minded.hpp"

namespace romp::minds {

/// For a small, loose prop that nobody has hold of and nothing is tied to.
bool can_carry(const Surroundings& world, ThingId thing);
/// Each tick. False if it has been taken away.
bool keep_hold(const Surroundings& world, const Figure& carrier, ThingId thing);
/// Drops whatever its order has it carrying, which it would then have to fetch again.
void let_go(const Surroundings& world, Mind& mind);

} // namespace romp::minds
