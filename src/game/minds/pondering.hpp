// The slow half of a creature's tick: needs, senses and choosing what to do.
#pragma once

#include "game/minds/lawn.hpp"

namespace romp::minds {

/// `seconds` have passed since it last did.
void ponder(const Lawn& lawn, State& state, const Scene& scene, Minded& minded, float seconds);

} // namespace romp::minds
