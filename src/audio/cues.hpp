// The sounds that answer what a player does. Those with a pitch use notes of C major, so that any
// two heard together are in tune.
#pragma once

#include "audio/sound.hpp"
#include "audio/synth.hpp"

namespace romp {

namespace note {
inline constexpr float c3 = 130.8f;
inline constexpr float c4 = 261.6f;
inline constexpr float g4 = 392.0f;
inline constexpr float c5 = 523.3f;
inline constexpr float e5 = 659.3f;
inline constexpr float g5 = 784.0f;
inline constexpr float c6 = 1046.5f;
inline constexpr float e6 = 1318.5f;
} // namespace note

/// At the level it should be heard. `Cue::impact` gives a crate's; see impact.hpp for the rest.
Samples synthesise(Cue cue);
/// One of `lasting_cues`, as a stretch whose end runs on into its start.
Samples synthesise_loop(Cue cue, Substance substance = Substance::wood);

} // namespace romp
