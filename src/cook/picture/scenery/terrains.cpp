// `add_terrains`: a quad for each cell, with a small texture for each way in which tiles meet.
#include "assets/sculpt.hpp"
#include "cook/picture/carving/carving.hpp"
#include "cook/picture/scenery/parcel.hpp"
#include "terrain/noise.hpp"
#include "terrain/relief.hpp"
#include "terrain/tiles.hpp"

namespace romp::cook::picture {
namespace {

constexpr struct {
    float texels_a_metre = 24;
    /// For each cell, the video memory that borders may take before they are made coarser.
    int border_bytes = 36;
    float cliff = 0.62f; ///< The upward part of a normal, below which grass can't cling.
    float hollow_shade = 0.55f;
    Vec2 until{12, 9}; ///< Metres, and so many cells more.
    std::int16_t bias = 150;
} terrain_tuning;

class TerrainCook {
public:
    TerrainCook(Studio& studio, TerrainId id)
        : studio_(studio), land_(studio.level.level.land), terrain_(land_.terrains.at(id)),
          layout_(terrain_.atlas.value_or(tiles::built_in_layout)) {
        corners_of(terrain_).each(
            [&](glm::ivec2 at) { heights_.push_back(to_metres(height_of(land_, id, at))); });
        cells_of(terrain_).each([&](glm::ivec2 at) {
            const Tile tile = tile_of(land_, id, at);
            const bool is_cliff =
                glm::normalize(normal_at(at) + normal_at(at + 1)).y < terrain_tuning.cliff;
            tiles_.push_back(!terrain_.atlas && tile == tiles::grass && is_cliff ? tiles::dirt
                                                                                 : tile);
        });
        if (terrain_.atlas) {
            const Image picture = or_throw(load_image(studio.options.folder / layout_.picture));
            atlas_ = tiles::padded_atlas(picture, layout_.columns, layout_.rows);
        }
    }

    void paint_tiles() {
        cells_of(terrain_).each([&](glm::ivec2 cell) { patterns_[pattern_of(cell)]; });
        const int side = std::clamp(
            static_cast<int>(terrain_.cell * terrain_tuning.texels_a_metre * studio_.sharpness) /
                8 * 8,
            16, 64);
        int border_side = side;
        while (border_side > 16 &&
               std::ssize(patterns_) * border_side * border_side / 2 >
                   std::ptrdiff_t{terrain_tuning.border_bytes} * terrain_.columns * terrain_.rows) {
            border_side -= 8;
        }
        const std::uint64_t setting =
            hash_of_all(std::array{Vec4(studio_.lighting.lawn_colour(), terrain_.cell)},
                        hash_of_all(atlas_.rgba, atlas_.width));
        for (auto& [bits, pattern] : patterns_) {
            const auto transition = std::bit_cast<tiles::Transition>(bits);
            const int texels = transition.sides == tiles::all_sides && transition.open_corners == 0
                                   ? side
                                   : border_side;
            const Indexed picture = from_larder(
                studio_.larder, "tiles", hash_of_all(std::array{bits}, setting + texels), [&] {
                    return quantised(painted(texels, texels,
                                             [&](Vec2 at) {
                                                 return Vec4(
                                                     colour_in(transition,
                                                               at / static_cast<float>(texels - 1),
                                                               texels),
                                                     1);
                                             }),
                                     Indexed::few_colours);
                });
            pattern = {studio_.video.add(picture), mean_of(picture)};
        }
    }

    void add_to(Parcels& parcels, CookedPicture::Cost& cost) const {
        const int side = terrain_.cell <= 1.6f ? 8 : terrain_.cell <= 3 ? 6 : 4;
        const GridRange cells = cells_of(terrain_);
        GridRange{{}, cells.high / side}.each([&](glm::ivec2 square) {
            Facets facets;
            GridRange{square * side, square * side + side - 1}.within(cells).each(
                [&](glm::ivec2 cell) {
                    facets.push_back(facet_of(cell));
                    add_skirts(facets, cell);
                });
            cost.triangles += triangle_count(facets);
            parcels.push_back(
                {.versions = {{std::move(facets),
                               terrain_tuning.until.x + terrain_tuning.until.y * terrain_.cell}},
                 .gets_plainer = true,
                 .blocks_the_view = true,
                 .cost = &cost});
        });
    }

private:
    struct Pattern {
        format::Texture texture;
        Vec3 mean{};
    };

    static Vec3 mean_of(const Indexed& picture) {
        Vec3 sum{};
        for (const std::byte texel : picture.texels) {
            const int entry = picture.palette[std::to_integer<std::size_t>(texel)];
            const glm::u8vec4 bytes =
                glm::ivec4(entry & 31, entry >> 5 & 31, entry >> 10 & 31, 0) * 8 + 3;
            sum += Vec3(linear_colour(&bytes.x));
        }
        return sum / static_cast<float>(picture.texels.size());
    }

    float height_at(glm::ivec2 corner) const {
        const glm::ivec2 at = glm::clamp(corner, glm::ivec2(0), corners_of(terrain_).high);
        return heights_[at.y * (terrain_.columns + 1) + at.x];
    }

    Tile tile_at(glm::ivec2 cell) const {
        const glm::ivec2 at = glm::clamp(cell, glm::ivec2(0), cells_of(terrain_).high);
        return tiles_[at.y * terrain_.columns + at.x];
    }

    Vec3 normal_at(glm::ivec2 at) const {
        const auto rise = [&](glm::ivec2 step) {
            return (height_at(at + step) - height_at(at - step)) / terrain_.cell;
        };
        return glm::normalize(Vec3(-rise({1, 0}), 2, -rise({0, 1})));
    }

    std::uint32_t pattern_of(glm::ivec2 cell) const {
        std::array<Tile, 9> around{};
        Tile* next = around.data();
        GridRange{cell - 1, cell + 1}.each([&](glm::ivec2 at) { *next++ = tile_at(at); });
        return std::bit_cast<std::uint32_t>(tiles::transition_in(around));
    }

    /// The average over one texel, of a tile that is `texels` across.
    Vec3 tile_colour(Tile tile, Vec2 within, int texels) {
        constexpr int square = 256;
        constexpr int picture = 192;
        if (!terrain_.atlas && tile == tiles::grass) {
            return grass_at(studio_, within, std::min(terrain_.cell, 2.6f));
        }
        atlas_ = atlas_.rgba.empty() ? tiles::built_in_atlas() : std::move(atlas_);
        const glm::ivec2 home =
            glm::ivec2(tile % layout_.columns, tile / layout_.columns % layout_.rows) * square +
            (square - picture) / 2;
        const int reach = picture / texels / 2;
        const glm::ivec2 middle =
            glm::mix(Vec2(glm::ivec2(terrain_.atlas ? reach : 0)),
                     Vec2(glm::ivec2(picture - (terrain_.atlas ? reach + 1 : 0))), within);
        Vec4 sum{};
        GridRange{home + middle - reach, home + middle + reach}.each([&](glm::ivec2 at) {
            sum +=
                Vec4(Vec3(linear_colour(
                         &atlas_.rgba[4 * (static_cast<std::size_t>(at.y) * atlas_.width + at.x)])),
                     1);
        });
        return Vec3(sum) / sum.w;
    }

    /// As shaders/terrain.frag.
    Vec3 colour_in(const tiles::Transition& transition, Vec2 within, int texels) {
        float depth = tiles::depth_in_border(transition.sides, within);
        const Vec2 corner = glm::step(0.5f, within);
        if ((transition.open_corners >> static_cast<int>(corner.x + 2 * corner.y) & 1) != 0) {
            depth = std::min(depth, 0.85f * glm::distance(within, corner));
        }
        Vec3 own = tile_colour(transition.tile, within, texels);
        if (!terrain_.atlas) {
            depth += 0.035f * noise_at(within * 4.0f, 9, 4) - 0.03f;
            const float rim = progress(1, 0, depth * std::max(2 * terrain_.cell, 4.0f));
            own = transition.tile == tiles::water
                      ? glm::mix(own, Vec3(0.8f, 0.9f, 0.92f), progress(0, 0.7f, rim))
                      : own * (1 - 0.3f * rim);
        }
        return depth > 0.04f ? own
                             : glm::mix(tile_colour(transition.under, within, texels), own,
                                        progress(0, 0.04f, depth));
    }

    Corner corner_at(glm::ivec2 at) const {
        Corner corner{at_height(place_of(terrain_, at), height_at(at)), normal_at(at), {}, {}};
        float hollow = 0;
        float grassiness = 0;
        for (const glm::ivec2 step : {glm::ivec2(-1, 0), {1, 0}, {0, -1}, {0, 1}}) {
            hollow += (height_at(at + step) - corner.position.y) / terrain_.cell / 2;
        }
        GridRange{at - 1, at}.each([&](glm::ivec2 cell) {
            corner.colour +=
                patterns_.at(pattern_of(glm::clamp(cell, glm::ivec2(0), cells_of(terrain_).high)))
                    .mean /
                4.0f;
            grassiness += !terrain_.atlas && tile_at(cell) == tiles::grass ? 0.25f : 0;
        });
        // High ground is drier, and a slope lusher, which shows the lie of the land.
        const float dryness = 0.55f * progress(0, 1.2f, corner.position.y) +
                              0.45f * progress(0, 24, corner.position.y);
        const Vec3 grass =
            glm::mix(Vec3(1), Vec3(1.6f, 1.2f, 0.9f), dryness) *
            glm::mix(Vec3(1), Vec3(0.6f, 0.78f, 0.9f), progress(1, 0.8f, corner.normal.y)) *
            (1.0f + Vec3(0.14f, 0.08f, 0) * noise_at(from_above(corner.position) / 5.0f, 4));
        corner.tint = glm::mix(Vec3(1), grass, grassiness) *
                      (1 - std::clamp(terrain_tuning.hollow_shade * hollow, 0.0f, 0.3f));
        corner.colour *= corner.tint;
        return corner;
    }

    /// It folds from its first corner to its last, as it does underfoot.
    Facet facet_of(glm::ivec2 cell) const {
        Facet facet{.texture = patterns_.at(pattern_of(cell)).texture,
                    .treatment = {.traits = format::Batch::textured,
                                  .bias = terrain_tuning.bias,
                                  .fussiness = 5}};
        const bool is_turned =
            !terrain_.atlas && tile_at(cell) == tiles::grass && luck_at(cell, 1) % 2 == 0;
        for (const glm::ivec2 step : {glm::ivec2(1, 0), {0, 0}, {0, 1}, {1, 1}}) {
            facet.corners.push_back(corner_at(cell + step));
            facet.corners.back().uv = (is_turned ? Vec2(step.y, step.x) : Vec2(step)) *
                                      (static_cast<float>(facet.texture.width) - 1);
        }
        return facet;
    }

    /// Where its edge is above or below what is next to it, a wall closes the gap.
    void add_skirts(Facets& facets, glm::ivec2 cell) const {
        const Facet top = facets.back();
        constexpr std::array<glm::ivec2, 4> outward{{{0, -1}, {-1, 0}, {0, 1}, {1, 0}}};
        for (std::size_t side = 0; side < 4; ++side) {
            if (cells_of(terrain_).contains(cell + outward.at(side))) {
                continue;
            }
            Facet skirt = top;
            skirt.corners = {top.corners[side], top.corners[side], top.corners[(side + 1) % 4],
                             top.corners[(side + 1) % 4]};
            float gap = 0;
            for (const std::size_t foot : {1UZ, 2UZ}) {
                Corner& corner = skirt.corners[foot];
                const float beside =
                    ground_at(land_, from_above(corner.position) + 0.01f * Vec2(outward.at(side)))
                        .height;
                gap += std::abs(std::exchange(corner.position.y, beside) - beside);
                corner.uv = top.corners[(side + 4 - foot) % 4].uv;
            }
            for (Corner& corner : skirt.corners) {
                corner.normal = normalized_or(skirt.area(), y_axis);
            }
            if (gap > 0.02f) {
                facets.push_back(std::move(skirt));
            }
        }
    }

    Studio& studio_;
    const Landscape& land_;
    const Terrain& terrain_;
    Atlas layout_;
    std::vector<float> heights_;
    std::vector<Tile> tiles_;
    Image atlas_;
    std::map<std::uint32_t, Pattern> patterns_; ///< By the bits of a transition.
};

} // namespace

void add_terrains(Studio& studio, Parcels& parcels, CookedPicture& cooked) {
    for (const auto& [id, terrain] : studio.level.level.land.terrains) {
        if (!terrain.wilds) {
            TerrainCook cook(studio, id);
            studio.charge(cooked.terrain, [&] { cook.paint_tiles(); });
            cook.add_to(parcels, cooked.terrain);
            cooked.terrain_cells += terrain.columns * terrain.rows;
        }
    }
}

} // namespace romp::cook::picture
