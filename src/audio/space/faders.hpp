// How loud each bus is: the player's volume times the game's, and ducked. Music and ambience make
// way at once for a voice, a ping or a loud effect, and creep back afterwards.
#pragma once

#include "audio/sound_list.hpp"

namespace romp {

Bus bus_of(const Sound& sound);
/// How hard a sound of full level ducks others. Footsteps and the interface don't.
float urgency_of(const Sound& sound);

class Faders {
public:
    /// `urgency` is that of the most urgent sound that is playing.
    void follow(const SoundList& list, float urgency);
    float gain(Bus bus) const { return gains_.at(std::to_underlying(bus)); }

private:
    std::optional<BusGains> games_; ///< On their way to the list's.
    float duck_ = 0;
    std::array<float, bus_names.size() + 1> gains_{};
};

} // namespace romp
