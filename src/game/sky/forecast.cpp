#include "game/sky/forecast.hpp"

#include "game/sky/weathering.hpp"

namespace romp {
namespace {

/// Angles are in degrees. Play's camera starts out looking toward a bearing of 180, so the sun
/// passes behind it and sets in view, and the moon crosses in front.
struct OrbitTuning {
    float noon_height = 62;
    Vec2 sun_bearings{125, -160};
    float moon_height = 36;
    Vec2 moon_bearings{130, 230};
    /// The moon takes over once the glow has gone, this many hours from sunset or sunrise.
    float twilight_hours = 1;
    /// Either gives its whole light from this high up.
    float risen = 6;
};
constexpr OrbitTuning orbit_tuning;

void put_in_orbit(Atmosphere& sky, float hour) {
    const float twilight = orbit_tuning.twilight_hours;
    const float hours_dark = std::max(sunrise_hour - hour, hour - sunset_hour);
    const bool is_night = hours_dark > twilight;
    const float since_moonrise =
        hour - sunset_hour - twilight + (hour < sunrise_hour ? 24.0f : 0.0f);
    const float day_hours = sunset_hour - sunrise_hour;
    const float across = is_night ? since_moonrise / (24 - day_hours - 2 * twilight)
                                  : (hour - sunrise_hour) / day_hours;
    const Vec2 bearings = is_night ? orbit_tuning.moon_bearings : orbit_tuning.sun_bearings;

    sky.sun.height =
        (is_night ? orbit_tuning.moon_height : orbit_tuning.noon_height) * sine(pi * across);
    sky.sun.bearing = glm::mix(bearings.x, bearings.y, across);
    sky.sun.colour *= eased(0, orbit_tuning.risen, sky.sun.height);
    sky.sky.moon = is_night ? 1 : 0;
    sky.sky.disc *= eased(is_night ? 0 : -orbit_tuning.risen, 2, sky.sun.height);
    sky.sky.glow *= eased(twilight, 0.4f * twilight, hours_dark);
}

} // namespace

std::optional<float> Forecast::hour_at(double tick) const {
    if (!hour) {
        return std::nullopt;
    }
    const double seconds = std::max(tick - static_cast<double>(made), 0.0) / ticks_per_second;
    const double days = daylight.day_seconds > 0 ? seconds / daylight.day_seconds : 0;
    const auto now = static_cast<float>(std::fmod(*hour + 24 * days, 24.0));
    return now < 24 ? now : 0;
}

Atmosphere Forecast::at(double tick) const {
    Atmosphere sky = moods.front();
    if (const std::optional<float> now = hour_at(tick)) {
        std::size_t next = 1;
        while (moods_of_the_day.at(next).first <= *now) {
            ++next;
        }
        sky = blend(
            moods[next - 1], moods[next],
            progress(moods_of_the_day.at(next - 1).first, moods_of_the_day.at(next).first, *now));
        put_in_orbit(sky, *now);
    }
    sky = overruled(sky, daylight);
    const auto age = static_cast<float>(tick - static_cast<double>(made));
    // It sets off at once, or a sky that is changed in every tick would never get anywhere.
    return blend_ticks > 0 ? blend(earlier, sky, progress(0, static_cast<float>(blend_ticks), age))
                           : sky;
}

} // namespace romp
