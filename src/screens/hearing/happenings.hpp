// Which sounds the events and the bumps of a tick make.
#pragma once

#include "audio/sound.hpp"

namespace romp {

class World;
struct Listener;

/// What `play.sound` plays. An unknown name is a knock on wood.
Sound sound_named(std::string_view name, Vec3 point);
/// Adds the sounds of the world's last tick. Those that have no place are put at the ears.
void add_sounds_of(const World& world, const Listener& listener, std::vector<Sound>& sounds);

} // namespace romp
