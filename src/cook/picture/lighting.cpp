#include "cook/picture/lighting.hpp"

#include "base/colour.hpp"
#include "game/sky/forecast.hpp"
#include "game/sky/weathering.hpp"
#include "world/embodiment.hpp"
#include "world/moods/mood_file.hpp"

namespace romp::cook::picture {
namespace {

constexpr struct {
    Vec3 grass{0.21f, 0.46f, 0.042f};
    float usual_paleness = 0.35f;
    float lamp_gain = 0.5f;
    float bounce = 0.05f;        ///< Of the sun, onto whatever is upright.
    float fill = 0.32f;          ///< Of the sun, from the eye, onto figures.
    float deepest_shade = 0.45f; ///< What is left of the sky's light, with none of it in sight.
    /// Fog costs a second coat on every texture, so what starts beyond this is left out.
    float farthest_fog = 45;
    float dim = 0.7f; ///< Figures get no lamplight, so in less light than this they are helped.
} lighting_tuning;

Atmosphere mood_of(const LevelIngredients& level) {
    const Daylight& daylight = level.level.settings.daylight;
    Forecast forecast{.daylight = daylight, .hour = daylight.hour};
    if (daylight.hour) {
        for (const auto& [hour, name] : moods_of_the_day) {
            forecast.moods.push_back(*built_in_mood(name));
        }
    } else {
        const Atmosphere* named = level.mood ? level.mood.get() : built_in_mood(daylight.mood);
        forecast.moods = {named != nullptr ? *named : following_the_sun(daylight)};
    }
    return forecast.at(0);
}

format::Rgb packed(Vec3 levels) {
    const glm::uvec3 bytes = glm::clamp(glm::round(levels), 0.0f, 255.0f);
    return bytes.x | bytes.y << 8 | bytes.z << 16;
}

std::array<std::int32_t, 3> in_shares(Vec3 vector) {
    const glm::ivec3 whole =
        glm::round(glm::clamp(vector, -7.0f, 7.0f) * float{format::unit_share});
    return {whole.x, whole.y, whole.z};
}

} // namespace

Lighting::Lighting(const LevelIngredients& level)
    : mood_(mood_of(level)), to_sun_(way_to(mood_.sun)),
      lawn_(level.level.settings.grounds.colour.value_or(lighting_tuning.grass)) {
    for (const auto& [id, thing] : level.level.things) {
        if (thing.light) {
            const Block& block = level.block_of(thing);
            const Pose pose = pose_of(thing, block);
            const Bounds bounds = own_bounds(thing, block);
            lanterns_.push_back({pose * (bounds.empty() ? Vec3() : bounds.centre()),
                                 pose.rotation * -y_axis, *thing.light});
        }
    }
}

Vec3 Lighting::daylight_on(Vec3 normal, Exposure exposure) const {
    const Vec3 sky = glm::mix(mood_.ambient.below, mood_.ambient.above, 0.5f + 0.5f * normal.y) +
                     mood_.sun.colour * (lighting_tuning.bounce * (1 - std::abs(normal.y)));
    return sky * glm::mix(lighting_tuning.deepest_shade, 1.0f, exposure.y) +
           mood_.sun.colour * (exposure.x * std::max(glm::dot(normal, to_sun_), 0.0f));
}

Vec3 Lighting::light_on(Vec3 position, Vec3 normal, Exposure exposure) const {
    const float from_middle = glm::length(flat(position)) / mood_.fog.pool;
    exposure.x *= eased(0, 1, 2.2f - 2.2f * from_middle * from_middle);
    Vec3 light = daylight_on(normal, exposure);
    for (const auto& [place, down, lamp] : lanterns_) {
        const float distance = glm::distance(place, position) / lamp.reach;
        if (distance < 1) {
            const Vec3 to_lamp = normalized_or(place - position, y_axis);
            const float rim = cosine(from_degrees(lamp.cone) / 2);
            const float left = (1 - distance * distance) *
                               (lamp.cone < 360 ? progress(rim, glm::mix(rim, 1.0f, 0.4f),
                                                           -glm::dot(down, to_lamp))
                                                : 1);
            light +=
                lamp.colour * (lighting_tuning.lamp_gain * lamp.strength * left * left *
                               std::clamp(0.2f + 0.8f * glm::dot(normal, to_lamp), 0.0f, 1.0f));
        }
    }
    return light;
}

Vec3 Lighting::sky_toward(Vec3 way) const {
    const Atmosphere::Dome& sky = mood_.sky;
    const float clearing = 1 + 16 * way.y;
    const Vec3 blue = glm::mix(glm::mix(sky.low, sky.high, progress(0, 1, 1.6f * way.y)),
                               0.75f * sky.clouds, 0.85f * sky.cover);
    const float sunward = std::pow(0.5f + 0.5f * glm::dot(normalized_or(flat(way), x_axis),
                                                          normalized_or(flat(to_sun_), x_axis)),
                                   4.0f);
    return glm::mix(blue, sky.horizon, 1 / (clearing * clearing)) +
           sky.glow * (sunward * (0.4f + 0.6f * sunward * sunward) / (1 + 90 * way.y * way.y));
}

Vec3 Lighting::through_haze(Vec3 light, float metres) const {
    return glm::mix(light, mood_.sky.horizon,
                    metres * metres / (metres * metres + mood_.fog.haze * mood_.fog.haze));
}

Vec3 Lighting::developed(Vec3 light) const {
    constexpr float knee = 0.8f;
    const Atmosphere::Grade& grade = mood_.grade;
    light *= grade.exposure;
    const float grey = glm::dot(light, Vec3(0.25f, 0.65f, 0.1f));
    const float tone = std::sqrt(std::clamp(grey, 0.0f, 1.0f));
    light = glm::max(glm::mix(Vec3(grey), light, grade.saturation), 0.0f) *
            glm::mix(grade.shadows, grade.highlights, progress(0, 1, 2 * tone - 0.45f)) *
            std::max(glm::mix(1.0f, 2 * tone, grade.contrast - 1), 0.1f);
    const float peak = std::max({light.x, light.y, light.z, knee});
    light *= (1 - (1 - knee) * (1 - knee) / (peak + 1 - 2 * knee)) / peak;
    return {srgb_from_linear(light.x), srgb_from_linear(light.y), srgb_from_linear(light.z)};
}

format::Rgb Lighting::pixel_of(Vec3 light) const {
    return packed(developed(light) * 255.0f);
}

Vec3 Lighting::gain_of(Vec3 light, float paleness) const {
    return developed(light * paleness) / srgb_from_linear(paleness);
}

// A palette's colours are rounded down to five bits, so this is a little more than 128.
format::Rgb Lighting::tint_of(Vec3 light, float paleness) const {
    return packed(gain_of(light, paleness) * 131.0f);
}

format::Rgb Lighting::portrait_tint(Vec3 tint, Vec3 position) const {
    const Atmosphere day;
    const Vec3 sunny = day.ambient.above + day.sun.colour * way_to(day.sun).y;
    return tint_of(tint * light_on(position, y_axis) / sunny, lighting_tuning.usual_paleness);
}

format::Air Lighting::air() const {
    format::Air air;
    for (std::size_t row = 0; row < air.sky.size(); ++row) {
        const float height = 2 * pi * static_cast<float>(format::Air::heights.at(row)) / 65'536;
        for (int bearing = 0; bearing < format::Air::bearings; ++bearing) {
            const Quat turn =
                turn_by_yaw(2 * pi * static_cast<float>(bearing) / format::Air::bearings);
            air.sky.at(row).at(bearing) =
                pixel_of(sky_toward(turn * Vec3(0, sine(height), cosine(height))));
        }
    }
    // The GPU rounds down as it clears the screen.
    const Vec3 lawn = 1.08f * lawn_ * light_on({60, 0, 0}, y_axis);
    air.lawn = pixel_of(lawn);
    air.far_lawn = pixel_of(glm::mix(lawn, mood_.sky.horizon, 0.08f));
    air.fog = pixel_of(mood_.sky.horizon);
    const float start =
        std::min(mood_.fog.fog_start + 0.15f * (mood_.fog.fog_end - mood_.fog.fog_start),
                 0.25f * mood_.fog.haze);
    if (start < lighting_tuning.farthest_fog) {
        air.fog_start = static_cast<std::int32_t>(start * format::units_a_metre);
        air.fog_end = static_cast<std::int32_t>(std::min(mood_.fog.fog_end, 2 * mood_.fog.haze) *
                                                format::units_a_metre);
    }

    // The GTE adds lights as they look, and not as they are, so each is fitted where it is
    // strongest.
    const auto gain = [this](Vec3 light) {
        return gain_of(light, lighting_tuning.usual_paleness) * 1.02f;
    };
    const Vec3 shade = daylight_on(x_axis, {0, 1});
    const Vec3 sun = gain(shade + mood_.sun.colour) - gain(shade);
    const Vec3 overhead = gain(daylight_on(y_axis, {0, 1})) - gain(shade);
    air.to_sun = in_shares(to_sun_);
    air.ambient =
        in_shares(gain(shade) * 0.9f + 0.35f * std::max(lighting_tuning.dim - gain(shade).y, 0.0f));
    for (int channel = 0; channel < 3; ++channel) {
        const float lift = 0.05f * gain(shade)[channel];
        std::ranges::copy(in_shares({sun[channel], overhead[channel] + lift,
                                     lighting_tuning.fill * sun[channel] + lift}),
                          &air.lights.at(3 * channel));
    }
    return air;
}

} // namespace romp::cook::picture
