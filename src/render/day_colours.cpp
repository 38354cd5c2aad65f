#include "render/day_colours.hpp"

namespace romp {
namespace {

struct DayTuning {
    /// The sines of the heights between which the sun sets, and between which it turns golden.
    Vec2 setting{0.08f, -0.05f};
    Vec2 golden{0.45f, 0.05f};
    Vec4 golden_light{1.1f, 0.78f, 0.55f, 0};
    Vec4 golden_haze{1.05f, 0.55f, 0.3f, 0};
    Vec4 golden_sky{0.42f, 0.4f, 0.66f, 0};
    /// What is left of a day's light at night.
    Vec4 night_sky{0.018f, 0.022f, 0.055f, 0};
    Vec4 night_light{0.1f, 0.12f, 0.22f, 0};
};

constexpr DayTuning day_tuning;

float brightness_of(Vec3 light) {
    return glm::dot(light, Vec3(0.3f, 0.55f, 0.15f));
}

} // namespace

DayColours colours_of(const Weather& weather, Vec3 to_sun) {
    const DayColours sunny;
    DayColours day;
    const float golden = eased(day_tuning.golden.x, day_tuning.golden.y, to_sun.y);
    const float risen = eased(day_tuning.setting.y, day_tuning.setting.x, to_sun.y);
    const Vec4 sun = weather.sun_colour
                         ? Vec4(*weather.sun_colour * brightness_of(sunny.sun_light), 0)
                         : sunny.sun_light * glm::mix(Vec4(1), day_tuning.golden_light, golden);
    day.sun_light = sun * weather.sun_strength * risen;
    day.sun_disc = glm::min(day.sun_light / sunny.sun_light.x / Vec4(1, 0.88f, 0.65f, 1), 1.0f);

    // The sky dims more slowly than the sun does, and glows on after it has set.
    const float daylight =
        eased(0, 0.8f, weather.sun_strength * brightness_of(sun) / brightness_of(sunny.sun_light)) *
        glm::mix(1.0f, 0.7f, golden) * eased(-0.25f, 0.1f, to_sun.y);
    const Vec4 sky = glm::mix(day_tuning.night_sky, Vec4(1), daylight);
    day.haze = glm::mix(sunny.haze, day_tuning.golden_haze, golden * std::sqrt(daylight)) * sky;
    day.low_sky = glm::mix(sunny.low_sky, day_tuning.golden_sky, golden * daylight) * sky;
    day.high_sky = sunny.high_sky * sky;
    day.clouds = glm::mix(Vec4(1), day_tuning.golden_light, golden) * sky;

    const Vec4 shade = glm::mix(day_tuning.night_light, Vec4(1), daylight);
    day.sky_light = weather.ambient ? Vec4(*weather.ambient, 0) : sunny.sky_light * shade;
    day.lawn_light = weather.ambient ? 0.8f * day.sky_light : sunny.lawn_light * shade;
    day.ground = weather.ground ? Vec4(*weather.ground, 1) : Vec4(0);
    return day;
}

} // namespace romp
