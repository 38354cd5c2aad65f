// The cries of the animals, and the whistle that calls them.
#pragma once

#include "audio/sound.hpp"
#include "audio/synth.hpp"

namespace romp {

/// For `Cue::bark` and those after it.
Samples synthesise_animal(Cue cue);

} // namespace romp
