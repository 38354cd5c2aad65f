// The sounds of things that break and burn.
#pragma once

#include "audio/sound.hpp"
#include "audio/synth.hpp"

namespace romp {

/// For those from `Cue::crack` to `Cue::sizzle`.
Samples synthesise_matter(Cue cue);
/// Crackling or sizzling, as a stretch whose end runs on into its start.
Samples synthesise_matter_loop(Cue cue);

} // namespace romp
