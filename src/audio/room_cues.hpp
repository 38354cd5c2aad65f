// Sounds to hear a place by. Each has a sharp start and some treble, which is what the ear needs to
// tell where it is.
#pragma once

#include "audio/sound.hpp"
#include "audio/synth.hpp"

namespace romp {

inline constexpr float buzz_hertz = 220;

/// For those from `Cue::bell` to `Cue::chime`, but for the buzz.
Samples synthesise_for_rooms(Cue cue);
/// A bee, as a loop.
Samples synthesise_buzz();

} // namespace romp
