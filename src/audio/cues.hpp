// The sounds that answer what a player does. Those with a pitch use notes of C major, so that any
// two heard together are in tune.
#pragma once

#include "audio/sound_list.hpp"
#include "audio/synth.hpp"

namespace romp {

/// At the level it should be heard. `Cue::impact` gives a crate's; see impact.hpp for the rest.
Samples synthesise(Cue cue);

} // namespace romp
