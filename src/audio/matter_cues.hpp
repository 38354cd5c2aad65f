// The sounds of things that break and burn.
#pragma once

#include "audio/sound.hpp"
#include "audio/synth.hpp"

namespace romp {

/// For `Cue::crack` and those after it.
Samples synthesise_matter(Cue cue);
/// One of `lasting_cues`, as a stretch whose end runs on into its start.
Samples synthesise_loop(Cue cue);

} // namespace romp
