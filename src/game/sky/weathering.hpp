// How moods mix, and what a level's own daylight does to one.
#pragma once

#include "assets/atmosphere.hpp"
#include "world/settings.hpp"

namespace romp {

/// The sun takes the short way round, and fog rolls in evenly to the eye.
Atmosphere blend(const Atmosphere& from, const Atmosphere& to, float amount);

/// For a level with no mood: the sky turns golden as its sun sinks, and dark as that dims.
Atmosphere following_the_sun(const Daylight& daylight);
/// With whatever the level says of the sun, the shade, the rain and the fog.
Atmosphere overruled(Atmosphere mood, const Daylight& daylight);

/// Of unit length.
Vec3 way_to(const Atmosphere::Sun& sun);

} // namespace romp
