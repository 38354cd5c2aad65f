#include "game/sky/weathering.hpp"

#include "world/field_lookup.hpp"

namespace romp {
namespace {

struct WeatherTuning {
    /// The sines of the heights between which the sun sets, and between which it turns golden.
    Vec2 setting{0.08f, -0.05f};
    Vec2 golden{0.45f, 0.05f};
    Vec3 golden_light{1.1f, 0.78f, 0.55f};
    Vec3 golden_haze{1.05f, 0.55f, 0.3f};
    Vec3 golden_sky{0.42f, 0.4f, 0.66f};
    /// What is left of a day's light at night.
    Vec3 night_sky{0.018f, 0.022f, 0.055f};
    Vec3 night_light{0.1f, 0.12f, 0.22f};
    /// This much more rain than a mood has brings all the cloud that there is.
    float clouding_rain = 0.7f;
    Vec3 rain_grey{0.62f, 0.72f, 0.88f};
    float sun_in_rain = 0.22f;
    float haze_in_rain = 130;
};
constexpr WeatherTuning weather_tuning;

float brightness_of(Vec3 light) {
    return glm::dot(light, Vec3(0.3f, 0.55f, 0.15f));
}

template <class T>
void blend_into(T& value, const T& to, float amount) {
    if constexpr (std::same_as<T, float> || std::same_as<T, Vec3>) {
        value += (to - value) * amount;
    } else if constexpr (std::same_as<T, Ambience>) {
        for (const auto& [each, goal] : std::views::zip(value, to)) {
            blend_into(each, goal, amount);
        }
    } else {
        value.fields([&]<class Each>(const Field& field, Each& member) {
            blend_into(member, member_of<const Each>(to, field), amount);
        });
    }
}

/// What is seen goes with one over a distance.
float blend_metres(float from, float to, float amount) {
    return 1 / glm::mix(1 / from, 1 / to, amount);
}

Atmosphere clouded_over(const Atmosphere& clear) {
    Atmosphere wet = clear;
    const Vec3 grey = weather_tuning.rain_grey * brightness_of(clear.sky.horizon);
    wet.sun.colour *= weather_tuning.sun_in_rain;
    wet.sky = {.high = 0.45f * grey,
               .low = 0.6f * grey,
               .horizon = glm::mix(0.8f * grey, 0.7f * clear.sky.horizon, 0.2f),
               .glow = 0.25f * clear.sky.glow,
               .disc = {},
               .clouds = 0.66f * grey,
               .puffs = 1.25f * clear.sky.puffs,
               .cover = 0.85f,
               .moon = clear.sky.moon};
    // Clouds scatter most of the moon's light, or a wet night would be too dark to play in.
    wet.ambient.above += glm::mix(0.08f, 0.3f, clear.sky.stars) * clear.sun.colour;
    wet.fog.haze = std::min(clear.fog.haze, weather_tuning.haze_in_rain);
    wet.grade.saturation *= 0.92f;
    for (const Ambient hushed : {Ambient::birds, Ambient::crickets}) {
        wet.ambience.at(std::to_underlying(hushed)) = 0;
    }
    return wet;
}

} // namespace

Atmosphere blend(const Atmosphere& from, const Atmosphere& to, float amount) {
    if (amount <= 0 || amount >= 1) {
        return amount <= 0 ? from : to;
    }
    Atmosphere mixed = from;
    blend_into(mixed, to, amount);
    mixed.sun.bearing =
        from.sun.bearing +
        amount * to_degrees(wrap_angle(from_degrees(to.sun.bearing - from.sun.bearing)));
    Atmosphere::Air& air = mixed.fog;
    air.haze = blend_metres(from.fog.haze, to.fog.haze, amount);
    air.pool = blend_metres(from.fog.pool, to.fog.pool, amount);
    air.fog_end = blend_metres(from.fog.fog_end, to.fog.fog_end, amount);
    air.fog_start = air.fog_end * glm::mix(from.fog.fog_start / from.fog.fog_end,
                                           to.fog.fog_start / to.fog.fog_end, amount);
    return mixed;
}

Atmosphere following_the_sun(const Daylight& daylight) {
    Atmosphere day;
    if (!daylight.sun_direction && !daylight.sun_colour && !daylight.sun_strength) {
        return day;
    }
    const float height =
        normalized_or(-daylight.sun_direction.value_or(-way_to(day.sun)), y_axis).y;
    const float golden = eased(weather_tuning.golden.x, weather_tuning.golden.y, height);
    const Vec3 warmth = glm::mix(Vec3(1), weather_tuning.golden_light, golden);
    const float strength = daylight.sun_strength.value_or(1);
    // The sky dims more slowly than the sun does, and glows on after it has set.
    const float light =
        eased(0, 0.8f, strength * brightness_of(daylight.sun_colour.value_or(warmth))) *
        glm::mix(1.0f, 0.7f, golden) * eased(-0.25f, 0.1f, height);
    const Vec3 sky = glm::mix(weather_tuning.night_sky, Vec3(1), light);
    const Vec3 shade = glm::mix(weather_tuning.night_light, Vec3(1), light);
    const float night = eased(0.3f, 0.1f, light);

    day.sun.colour *= warmth;
    day.sky.horizon =
        glm::mix(day.sky.horizon, weather_tuning.golden_haze, golden * std::sqrt(light)) * sky;
    day.sky.low = glm::mix(day.sky.low, weather_tuning.golden_sky, golden * light) * sky;
    day.sky.high *= sky;
    day.sky.clouds = warmth * sky;
    day.sky.disc = glm::mix(daylight.sun_colour.value_or(warmth), Vec3(1), night);
    day.sky.stars = day.sky.moon = night;
    day.ambient = {day.ambient.above * shade, day.ambient.below * shade};
    return day;
}

Atmosphere overruled(Atmosphere mood, const Daylight& daylight) {
    if (daylight.sun_colour) {
        mood.sun.colour = *daylight.sun_colour * brightness_of(Atmosphere::Sun{}.colour);
    }
    mood.sun.colour *= daylight.sun_strength.value_or(1);
    if (daylight.sun_direction) {
        const Vec3 way = normalized_or(-*daylight.sun_direction, y_axis);
        mood.sun.height = to_degrees(arc_tangent(way.y, glm::length(flat(way))));
        mood.sun.bearing = to_degrees(yaw_of(way));
        mood.sun.colour *= eased(weather_tuning.setting.y, weather_tuning.setting.x, way.y);
    }
    if (daylight.ambient) {
        mood.ambient = {*daylight.ambient, 0.8f * *daylight.ambient};
    }
    if (const std::optional<float> rain = daylight.rain) {
        mood = blend(mood, clouded_over(mood),
                     std::sqrt(progress(0, weather_tuning.clouding_rain, *rain - mood.rain)));
        mood.rain = mood.ambience.at(std::to_underlying(Ambient::rain)) = *rain;
    }
    if (const std::optional<Fog>& fog = daylight.fog) {
        mood.fog.fog_start = fog->start;
        mood.fog.fog_end = std::max(fog->end, 0.1f);
        // The fog gives the distance, and haze on top of it would wash out what is near.
        mood.fog.haze = std::max(mood.fog.haze, 2.5f * fog->end);
        mood.sky.horizon = fog->colour.value_or(mood.sky.horizon);
        mood.sky.glow *= fog->colour ? 0.0f : 1.0f;
    }
    return mood;
}

Vec3 way_to(const Atmosphere::Sun& sun) {
    const float height = from_degrees(sun.height);
    return turn_by_yaw(from_degrees(sun.bearing)) * Vec3(0, sine(height), cosine(height));
}

} // namespace romp
