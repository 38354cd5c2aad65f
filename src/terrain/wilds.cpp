#include "terrain/wilds.hpp"

#include "base/random.hpp"
#include "terrain/noise.hpp"
#include "terrain/relief.hpp"
#include "terrain/tiles.hpp"

namespace romp {
namespace {

/// Heights are shares of `Wilds::hills`, and the rest is metres.
constexpr struct {
    float meadow = 14;
    float foothills = 75;
    float region = 620;
    float hill = 125;
    float ridge = 230;
    float grove = 90;
    float water_level = -0.1f;
    float beach = 0.03f;
    float tree_line = 0.72f;
    float steepest_grass = 0.85f;
    /// The room that one prop has, in the thick of a grove.
    float square_metres_a_prop = 120;
} wilds_tuning;

/// In metres. A sea bed's islands lie in a ring that is all in sight from its middle.
constexpr struct {
    float nearest = 38;
    float farthest = 330;
    float fading = 45;
    float across = 75;
    float beach = 0.15f;
} isle_tuning;

Vec2 from_middle(const Terrain& terrain, Vec2 in_cells) {
    return origin_of(terrain) + in_cells * terrain.cell - terrain.middle;
}

Height water_level_of(const Wilds& wilds) {
    return to_steps(wilds_tuning.water_level * wilds.hills);
}

Height sea_bed_height(const Wilds& wilds, Vec2 at) {
    const float out = glm::length(at);
    const float room = eased(isle_tuning.nearest, isle_tuning.nearest + isle_tuning.fading, out) *
                       eased(isle_tuning.farthest, isle_tuning.farthest - isle_tuning.fading, out);
    const float rise =
        room > 0 ? eased(0.12f, 0.8f, layered_noise(at / isle_tuning.across, wilds.seed, 2)) : 0;
    return to_steps(room * rise * (wilds.depth + wilds.hills) - wilds.depth);
}

std::string_view prop_for(Tile tile, float share_of_hills, Random& random) {
    if (tile != tiles::grass || random.chance(0.06f)) {
        return "boulder";
    }
    if (random.chance(progress(0.05f, 0.4f, share_of_hills) + 0.1f)) {
        return "fir";
    }
    return random.chance(0.75f) ? "tree" : "bush";
}

} // namespace

Height wild_height(const Terrain& terrain, const Wilds& wilds, glm::ivec2 corner) {
    const Vec2 at = from_middle(terrain, corner);
    if (wilds.depth > 0) {
        return sea_bed_height(wilds, at);
    }
    const float region = noise_at(at / wilds_tuning.region + 0.5f, wilds.seed);
    const float rolling = layered_noise(at / wilds_tuning.hill, wilds.seed + 1, 3);
    // Folding the noise about 0 makes ridges, which rise only in the high regions.
    const float fold = layered_noise(at / wilds_tuning.ridge, wilds.seed + 2, 3);
    const float ridge = 1 - std::sqrt(fold * fold + 0.01f);
    const float share = 0.08f + 0.2f * region + 0.3f * rolling +
                        0.95f * eased(-0.05f, 0.6f, region) * ridge * ridge;
    const float wildness = eased(wilds_tuning.meadow, wilds_tuning.foothills, glm::length(at));
    return std::max(to_steps(share * wildness * wilds.hills), water_level_of(wilds));
}

Tile wild_tile(const Terrain& terrain, const Wilds& wilds, glm::ivec2 cell) {
    Height low = std::numeric_limits<Height>::max();
    Height high = std::numeric_limits<Height>::min();
    for (int corner = 0; corner < 4; ++corner) {
        const Height height =
            wild_height(terrain, wilds, cell + glm::ivec2(corner % 2, corner / 2));
        low = std::min(low, height);
        high = std::max(high, height);
    }
    if (wilds.depth > 0) {
        return to_metres(low) > isle_tuning.beach ? tiles::grass : tiles::sand;
    }
    if (low == 0 && high == 0) {
        return tiles::grass;
    }
    if (high == water_level_of(wilds)) {
        return tiles::water;
    }
    const float share = to_metres(low) / wilds.hills;
    if (share < wilds_tuning.water_level + wilds_tuning.beach) {
        return tiles::sand;
    }
    const float patchiness = noise_at(from_middle(terrain, cell) / 40.0f, wilds.seed + 3);
    const bool is_steep =
        to_metres(high) - to_metres(low) > wilds_tuning.steepest_grass * 1.4f * terrain.cell;
    return is_steep || share > wilds_tuning.tree_line + 0.15f * patchiness ? tiles::stone
                                                                           : tiles::grass;
}

std::vector<WildProp> wild_props(const Landscape& land, PatchKey key) {
    const Terrain& terrain = land.terrains.at(key.terrain);
    const Wilds wilds = terrain.wilds.value_or(Wilds{.props = 0});
    const glm::ivec2 chunk{key.x, key.z};
    const float side = Patch::side * terrain.cell;
    const float room = side * side / wilds_tuning.square_metres_a_prop * wilds.props;
    Random random(luck_at(chunk, wilds.seed + 4));
    std::vector<WildProp> props;
    for (int left = static_cast<int>(room); left > 0 && props.size() < WildProp::most_in_a_chunk;
         --left) {
        const Vec2 in_cells = Vec2(chunk * Patch::side) +
                              Vec2{random.between(0, Patch::side), random.between(0, Patch::side)};
        const Vec2 at = from_middle(terrain, in_cells);
        const float grove = eased(0, 0.35f, noise_at(at / wilds_tuning.grove, wilds.seed + 5));
        if (!random.chance(0.07f + 0.93f * grove) || glm::length(at) < 2 * wilds_tuning.meadow) {
            continue;
        }
        const glm::ivec2 cell = glm::floor(in_cells);
        const Tile tile = wild_tile(terrain, wilds, cell);
        const bool is_wet = tile == tiles::water || (wilds.depth > 0 && tile != tiles::grass);
        if (tile == tiles::grass || (!is_wet && random.chance(0.15f))) {
            const float share =
                to_metres(wild_height(terrain, wilds, cell)) / std::max(wilds.hills, 1.0f);
            props.push_back({prop_for(tile, share, random), at + terrain.middle,
                             random.between(-pi, pi),
                             1 + 0.25f * static_cast<float>(random.below(4))});
            props.back().block = tile_of(land, key.terrain, cell) == tile ? props.back().block : "";
        }
    }
    return props;
}

} // namespace romp
