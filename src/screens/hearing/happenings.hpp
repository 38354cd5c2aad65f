// Which sounds the events and the bumps of a tick make.
#pragma once

#include "audio/named_sounds.hpp"

namespace romp {

class World;
struct Listener;

/// Adds the sounds of the world's last tick. Those that have no place are put at the ears.
void add_sounds_of(const World& world, const Listener& listener, std::vector<Sound>& sounds);

} // namespace romp
