// The sounds of moving over the ground: footsteps, rolling and scraping.
#pragma once

#include "audio/sound.hpp"
#include "audio/synth.hpp"

namespace romp {

inline constexpr int underfoot_count = static_cast<int>(Underfoot::water) + 1;

/// A heel and then a toe. Each seed is another step.
Samples synthesise_step(Underfoot ground, std::uint64_t seed);

/// These two are loops, for a crate-sized thing at a walking pace. A rough surface shakes the
/// thing's own modes, as in van den Doel, Kry and Pai, "FoleyAutomatic" (2001).
Samples synthesise_rolling(Substance substance);
Samples synthesise_scraping(Substance substance);

} // namespace romp
