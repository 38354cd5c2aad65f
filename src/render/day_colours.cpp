#include "render/day_colours.hpp"

namespace romp {
namespace {

struct DayTuning {
    /// In air that is clear this far, the horizon's colour keeps to a narrow band of the sky.
    float clear_metres = 300;
    Vec2 clearing{1.5f, 16};
    /// Light blooms once it is this many times what the day itself gives a white thing.
    float blooming = 1.1f;
    Vec2 bloom_threshold{0.5f, 1};
    /// Haze lies low. Each so many metres that the eye rises above it, it sees that far again.
    float haze_height = 10;
    float thinning_metres = 30;
    Vec2 slant{1.2f, 0.5f}; ///< Of rain in still air, in metres a second.
};

constexpr DayTuning day_tuning;

} // namespace

DayColours colours_of(const DrawList& list) {
    const Weather weather = list.weather.value_or(Weather{});
    const Atmosphere& all = weather.atmosphere;
    const Atmosphere::Dome& sky = all.sky;
    const Atmosphere::Grade& grade = all.grade;
    // An onlooker is there to see what fog would hide.
    Atmosphere::Air air =
        list.onlooker ? Atmosphere::Air{.haze = Atmosphere::Air::farthest, .pool = all.fog.pool}
                      : all.fog;
    air.haze *=
        1 + std::max(list.camera.eye.y - day_tuning.haze_height, 0.0f) / day_tuning.thinning_metres;
    const float clearness = std::min(air.haze, air.fog_end) / day_tuning.clear_metres;
    const Vec3 white = (all.sun.colour + all.ambient.above) * grade.exposure * day_tuning.blooming;
    const Vec3 bearing = normalized_or(flat(list.to_sun), z_axis);
    return {.sun_light = {all.sun.colour, 0},
            .sky_light = {all.ambient.above, 0},
            .lawn_light = {all.ambient.below, 0},
            .haze = {sky.horizon, 0},
            .low_sky = {sky.low, 0},
            .high_sky = {sky.high, 0},
            .clouds = {sky.clouds, 0},
            .sun_disc = {sky.disc, 0},
            .ground = weather.ground ? Vec4(*weather.ground, 1) : Vec4(0),
            .glow = sky.glow,
            .clearing = std::clamp(clearness * day_tuning.clearing.y, day_tuning.clearing.x,
                                   day_tuning.clearing.y),
            .puffs = sky.puffs,
            .cover = sky.cover,
            .stars = sky.stars,
            .moon = sky.moon,
            .haze_squared = air.haze * air.haze,
            .fog_start = air.fog_start,
            .fog_rate = 1 / std::max(air.fog_end - air.fog_start, 1e-3f),
            .pool_rate = 1 / (air.pool * air.pool),
            .shadows = grade.shadows * grade.exposure,
            .saturation = grade.saturation,
            .highlights = grade.highlights * grade.exposure,
            .contrast = 2 * (grade.contrast - 1),
            .sun_bearing = {bearing.x, bearing.z},
            .wind = Vec2(weather.wind.x, weather.wind.z) + day_tuning.slant,
            .rain = all.rain,
            .bloom = grade.bloom,
            .bloom_threshold =
                std::clamp(std::max({white.x, white.y, white.z}), day_tuning.bloom_threshold.x,
                           day_tuning.bloom_threshold.y) *
                std::max(list.brightness, 1.0f),
            .vignette = grade.vignette};
}

} // namespace romp
