#include "terrain/shores.hpp"

#include "terrain/noise.hpp"
#include "terrain/tiles.hpp"

namespace romp {
namespace {

constexpr struct {
    // In a pond's radii.
    float pond_depth = 0.42f;
    float pond_floor = 0.2f;
    float pond_shore = 0.92f;
    float pond_wobble = 0.16f;
    // In metres.
    float deepest_pond = 4;
    float sea_depth = 6;
    float isle_height = 7;
    float beach_width = 4;
    float beach_drop = 1.1f;
    float slope_width = 10;
    float coast_wobble = 2.2f;
} shore_tuning;

/// Calls `shape` with the place of each corner in `box` of each terrain that `is_wanted`, and with
/// its height to change. It says whether the ground there is sand.
Reshaping reshaped_shore(const Landscape& land, const Bounds& box, const auto& is_wanted,
                         const auto& shape) {
    Reshaper reshaper(land);
    for (const auto& [id, terrain] : land.terrains) {
        if (!is_wanted(terrain)) {
            continue;
        }
        corners_in(terrain, box).each([&](glm::ivec2 corner) {
            const float before = to_metres(height_of(land, id, corner));
            float height = before;
            shape(place_of(terrain, corner), height);
            reshaper.set_height(id, corner, to_steps(height));
            height = before;
            if (shape(place_of(terrain, Vec2(corner) + 0.5f), height) && !terrain.atlas &&
                cells_of(terrain).contains(corner)) {
                reshaper.set_tile(id, corner, tiles::sand);
            }
        });
    }
    return std::move(reshaper).done();
}

} // namespace

Reshaping dug_for_pond(const Landscape& land, Vec3 middle, float radius) {
    const float depth = std::min(shore_tuning.pond_depth * radius, shore_tuning.deepest_pond);
    const auto dig = [&](Vec2 place, float& height) {
        const float wobble = 0.5f + 0.5f * noise_at(place / radius, 0);
        const float out = glm::distance(place, from_above(middle)) / radius *
                          (0.96f + shore_tuning.pond_wobble * wobble);
        const float bed =
            middle.y - depth * eased(shore_tuning.pond_shore, shore_tuning.pond_floor, out);
        height = std::min(height, glm::mix(height, bed, eased(1.15f, 0.7f, out)));
        return out < 1.04f;
    };
    const Bounds box{middle - 1.25f * radius, middle + 1.25f * radius};
    return reshaped_shore(land, box, [](const Terrain&) { return true; }, dig);
}

Reshaping with_sea_bed(const Landscape& land, std::uint32_t seed) {
    Reshaping reshaping;
    reshaping.terrains.set(next_terrain_id(land),
                           Terrain{.wilds = Wilds{.seed = seed,
                                                  .hills = shore_tuning.isle_height,
                                                  .props = Wilds::most_props,
                                                  .depth = shore_tuning.sea_depth}});
    return reshaping;
}

float foot_of_island(float radius) {
    return radius + shore_tuning.slope_width;
}

Reshaping sunk_around_island(const Landscape& land, float radius, std::uint32_t seed) {
    const auto sink = [&](Vec2 place, float& height) {
        const float bays = 0.5f + 0.5f * noise_at(place / 5.0f, seed);
        const float out = glm::length(place) - radius + shore_tuning.coast_wobble * bays - 1;
        // It ends a little under the sea bed, so that the two don't flicker.
        const float foot = -shore_tuning.sea_depth - 0.25f;
        height -= shore_tuning.beach_drop * eased(0, 1.3f * shore_tuning.beach_width, out);
        height =
            glm::mix(height, foot,
                     eased(0.7f * shore_tuning.beach_width, shore_tuning.slope_width - 1, out));
        return out > 0;
    };
    const Bounds everywhere{Vec3(-1e6f), Vec3(1e6f)};
    return reshaped_shore(
        land, everywhere, [](const Terrain& terrain) { return !terrain.wilds; }, sink);
}

} // namespace romp
