// From where a creature wishes to go, to a velocity that gets it there past everything else.
#pragma once

#include "game/minds/lawn.hpp"
#include "minds/conduct.hpp"

namespace romp::minds {

/// `seconds` have passed since it was last asked. It doesn't go round its `target`.
Intent intent_for(const Lawn& lawn, const Scene& scene, Way& way, const Wish& wish, ThingId target,
                  float seconds);

} // namespace romp::minds
