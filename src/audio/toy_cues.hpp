// The noises that toys make.
#pragma once

#include "audio/sound_list.hpp"
#include "audio/synth.hpp"

namespace romp {

/// For `Cue::boing` and those after it.
Samples synthesise_toy(Cue cue);

} // namespace romp
