// A mood as the shaders read it.
#pragma once

#include "render/draw_list.hpp"

namespace romp {

/// `Day` in shaders/frame.glsl. shaders/daylight.glsl repeats a sunny day's as constants.
struct DayColours {
    Vec4 sun_light;
    Vec4 sky_light;
    Vec4 lawn_light;
    Vec4 haze;
    Vec4 low_sky;
    Vec4 high_sky;
    Vec4 clouds;
    Vec4 sun_disc;
    Vec4 ground; ///< Its last part is 1 if it takes the place of the grass.
    Vec3 glow;
    float clearing; ///< How quickly the horizon's colour gives way to the sky's.
    float puffs;
    float cover;
    float stars;
    float moon;
    float haze_squared;
    float fog_start;
    float fog_rate;
    float pool_rate;
    Vec3 shadows;
    float saturation;
    Vec3 highlights;
    float contrast;
    Vec2 sun_bearing;
    Vec2 wind;
    float rain;
    float bloom;
    float bloom_threshold;
    float vignette;

    bool operator==(const DayColours&) const = default;
};

DayColours colours_of(const DrawList& list);

} // namespace romp
