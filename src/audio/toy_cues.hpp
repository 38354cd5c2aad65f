// The noises that toys make.
#pragma once

#include "audio/sound.hpp"
#include "audio/synth.hpp"

namespace romp {

/// For those from `Cue::boing` to `Cue::splat`.
Samples synthesise_toy(Cue cue);

} // namespace romp
