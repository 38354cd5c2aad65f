// The sound of a thing being struck: the modes of its substance, and the noise of the contact.
// See van den Doel and Pai, "The Sounds of Physical Shapes" (1998), for the method.
#pragma once

#include "assets/substance.hpp"
#include "audio/synth.hpp"

namespace romp {

struct Knock {
    Substance substance = Substance::wood;
    float size = 0.8f; ///< Metres across.
    float speed = 4;   ///< Metres a second.
};

/// How many times higher a thing of `size` sounds than a crate does.
float impact_pitch(float size);
/// The peak of an impact, from 0 to 1.
float impact_level(const Knock& impact);

/// How a crate-sized thing of it rings, at an everyday speed.
std::vector<Partial> modes_of(Substance substance);
/// The middle of the noise that it makes where it touches.
float contact_hertz(Substance substance);

/// Each seed strikes the thing in a different place.
Samples synthesise(const Knock& impact, std::uint64_t seed);

} // namespace romp
