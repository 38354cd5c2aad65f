// Birds, wind, rain and the rest, each as a few seconds that go round with no seam.
#pragma once

#include "assets/ambience.hpp"
#include "audio/synth.hpp"

namespace romp {

Samples synthesise_ambient(Ambient kind);

} // namespace romp
