// What each substance does to the sound that meets it.
#pragma once

#include "assets/substance.hpp"
#include "base/math.hpp"

namespace romp {

/// Metres a second.
inline constexpr float speed_of_sound = 343;

/// One number each for low, middle and high notes: about 125, 1,000 and 4,000 Hz.
using Bands = Vec3;

/// What is left of a sound, as factors of its amplitude.
struct Muffling {
    float gain = 1;
    float treble = 1; ///< For the high notes, on top of `gain`.

    Muffling operator*(Muffling other) const { return {gain * other.gain, treble * other.treble}; }
    /// How it compares with others, to an ear.
    float strength() const { return gain * std::sqrt(treble); }
};

/// The share of its energy that a sound loses at each bounce.
Bands absorption_of(Substance substance);
/// Of a wall so many metres thick. Real walls stop far more, but a game's must let the player hear
/// that something is behind them.
Muffling muffling_of(Substance substance, float thickness);

} // namespace romp
