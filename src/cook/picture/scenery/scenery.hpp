// Cooks all that never moves: the things that are scenery, the terrains, the lawn and its garden.
#pragma once

#include "cook/picture/looks/looks.hpp"

namespace romp::cook::picture {

inline constexpr int scenery_steps = 4;

void add_scenery(Studio& studio, Subjects& subjects, std::span<const ThingId> things,
                 CookedPicture& cooked);

} // namespace romp::cook::picture
