// The flames, drips, chips and noises that go with breaking, burning and melting.
#pragma once

#include "base/pool.hpp"
#include "screens/effects/effects_view.hpp"

#include <vector>

namespace romp {

/// Call after every tick.
void show_matter(const World& world, EffectsView& effects);
void add_sounds_of_matter(const World& world, PooledList<Sound>& sounds);

} // namespace romp
