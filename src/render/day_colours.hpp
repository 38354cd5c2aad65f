// The colours of the light and the sky in any weather.
#pragma once

#include "render/draw_list.hpp"

namespace romp {

/// `Day` in shaders/frame.glsl. These are a sunny day's, which shaders/daylight.glsl repeats as
/// constants.
struct DayColours {
    Vec4 sun_light{0.92f, 0.81f, 0.6f, 0};
    Vec4 sky_light{0.42f, 0.49f, 0.64f, 0};
    Vec4 lawn_light{0.46f, 0.42f, 0.26f, 0};
    Vec4 haze{0.6f, 0.78f, 0.88f, 0};
    Vec4 low_sky{0.2f, 0.52f, 0.95f, 0};
    Vec4 high_sky{0.06f, 0.27f, 0.82f, 0};
    Vec4 clouds{1};
    Vec4 sun_disc{1};
    Vec4 ground{0}; ///< Its last part is 1 if it takes the place of the grass.
};

} // namespace romp
