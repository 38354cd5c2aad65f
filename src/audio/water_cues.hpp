// The sounds of water, which are mostly those of the bubbles in it, and of a boat.
#pragma once

#include "audio/sound.hpp"
#include "audio/synth.hpp"

namespace romp {

/// For `Cue::splash`, `glug` and `putt`.
Samples synthesise_water(Cue cue);
/// For the last two.
Samples synthesise_water_loop(Cue cue);

} // namespace romp
