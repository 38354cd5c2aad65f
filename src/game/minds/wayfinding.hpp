// When a mind asks for a route, and how that changes what it wishes.
#pragma once

#include "game/creatures/creature.hpp"
#include "game/minds/lawn.hpp"
#include "game/nav/journey.hpp"
#include "minds/conduct.hpp"

namespace romp::minds {

/// One that was sent by `nav.moveTo` always has a route. One that has any other order, or is
/// keeping up with a friend, asks only once something is in its way. The rest never do.
nav::Heading find_heading(const Lawn& lawn, const Scene& scene, const Minded& minded,
                          const Wish& wish, ThingId target);

/// `wish`, by way of where it is to head next.
Wish by_way_of(const nav::Heading& heading, Wish wish);

/// `intent`, with what no wish can ask for: to turn on the spot, or to walk backward.
Intent carried_out(const nav::Heading& heading, const Figure& self, Intent intent);

} // namespace romp::minds
