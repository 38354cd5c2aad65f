// `add_garden`: its hills are a skyline, its fence is pictures on quads, and the rest are cutouts.
#include "assets/toys/garden.hpp"

#include "cook/picture/carving/carving.hpp"
#include "cook/picture/scenery/parcel.hpp"
#include "terrain/relief.hpp"
#include "terrain/reshaping.hpp"
#include "terrain/tiles.hpp"

namespace romp::cook::picture {
namespace {

constexpr struct {
    float smallest_hill = 20;
    float far_hills = 200; ///< Those beyond this are a second range.
    float skyline_distance = 100;
    int skyline_steps = 64;
    int steps_a_chunk = 8;
    float flowers_until = 15;
    float flower_square = 8;
    float tree_square = 32;
} garden_tuning;

/// The tangent of the angle at which the middle of the lawn sees the top of them.
float skyline_toward(Vec3 way, std::span<const Scenery> hills) {
    constexpr int looks = 12;
    float steepest = 0.004f;
    for (const Scenery& hill : hills) {
        const Vec3 middle = hill.transform[3];
        const float radius = glm::length(hill.transform[0]);
        for (int look = 0; look < looks; ++look) {
            const float metres =
                glm::length(middle) + radius * (static_cast<float>(look) / looks - 0.7f);
            const float out = std::min(glm::distance(way * metres, middle) / radius, 1.0f);
            steepest = std::max(steepest, hill.transform[1].y * (1 - out * out) *
                                              (1 - 0.6f * out * out) / metres);
        }
    }
    return steepest;
}

void add_skyline(Studio& studio, const std::array<std::vector<Scenery>, 2>& ranges) {
    const Lighting& lighting = studio.lighting;
    std::vector<format::Chunk> chunks;
    for (int first = 0; first < garden_tuning.skyline_steps; first += garden_tuning.steps_a_chunk) {
        Facets facets;
        for (const std::vector<Scenery>& hills : ranges) {
            const auto corner = [&](int step, bool is_top) {
                const Vec3 way = turn_by_yaw(2 * pi * static_cast<float>(step) /
                                             static_cast<float>(garden_tuning.skyline_steps)) *
                                 z_axis;
                const float rise = skyline_toward(way, hills);
                const Vec3 paint =
                    hills[0].tint *
                    (is_top ? glm::mix(0.75f, 1.0f, progress(0, 0.06f, rise)) : 0.66f);
                const Vec3 light =
                    lighting.through_haze(paint * lighting.light_on(way * 200.0f, y_axis),
                                          0.85f * glm::length(Vec3(hills[0].transform[3])));
                return Corner{.position = (way + y_axis * (is_top ? rise : -0.01f)) *
                                          garden_tuning.skyline_distance,
                              .shade = lighting.pixel_of(light)};
            };
            const auto layer =
                static_cast<std::uint16_t>(&hills == ranges.data() ? hills_layer : hills_layer - 1);
            for (int step = first; step < first + garden_tuning.steps_a_chunk && !hills.empty();
                 ++step) {
                facets.push_back({.corners = {corner(step + 1, false), corner(step, false),
                                              corner(step, true), corner(step + 1, true)},
                                  .treatment = {.layer = layer, .fussiness = 0}});
            }
        }
        const Bounds box = bounds_of(facets);
        chunks.push_back(
            {triple_of(box.centre()), in_units(glm::length(box.size()) / 2),
             studio.add(std::vector{format::Detail{INT32_MAX, studio.add_batches(facets, {})}})});
    }
    studio.part().hills = studio.add(chunks);
}

/// The height at which it stands. Nothing where a terrain has taken its place, as on a PC.
std::optional<float> footing(const Landscape& land, Vec3 place, bool is_underfoot) {
    const GroundSpot spot = ground_at(land, from_above(place));
    const Terrain* terrain = land.terrains.find(spot.terrain);
    const bool grows =
        terrain == nullptr ||
        ((is_a_plot(*terrain) || (is_underfoot && !terrain->atlas)) &&
         glm::length(spot.slope) < 0.6f && tile_of(land, spot.terrain, spot.cell) == tiles::grass);
    return grows ? std::optional(spot.height) : std::nullopt;
}

Facet fence_run(const Portrait& portrait, const format::Texture& texture, const Mat4& place) {
    Facet facet{.texture = texture,
                .treatment = {format::Batch::textured | format::Batch::has_holes}};
    for (const Vec2 step : {Vec2(0, 0), Vec2(1, 0), Vec2(1, 1), Vec2(0, 1)}) {
        const Vec3 offset((step - 0.5f) * portrait.size, 0);
        facet.corners.push_back(
            {place * Vec4(portrait.middle + offset, 1), y_axis,
             Vec2(step.x, 1 - step.y) * (Vec2(texture.width, texture.height) - 1.0f)});
        facet.corners.back().tint = Vec3(0.95f);
    }
    return facet;
}

} // namespace

void add_garden(Studio& studio, Parcels& parcels, const std::function<bool(Vec3)>& is_covered) {
    std::array<std::vector<Scenery>, 2> ranges;
    std::map<ModelRef, std::pair<Portrait, format::Texture>> portraits;
    std::map<std::array<int, 3>, Parcel> squares;
    for (Scenery each : garden()) {
        const Vec3 size = each.model->bounds.size();
        const Vec3 place = each.transform[3];
        const float scale = glm::length(each.transform[0]);
        const bool is_underfoot = !each.casts_shadow;
        const bool is_fence = size.x > 6 * size.z;
        if (scale > garden_tuning.smallest_hill) {
            ranges.at(glm::length(place) > garden_tuning.far_hills ? 1 : 0).push_back(each);
            continue;
        }
        const std::optional<float> height = footing(studio.level.level.land, place, is_underfoot);
        // A tuft of grass would be only a pixel or two.
        if (!height || size.x < 0.3f || is_covered(place + y_axis * (*height + 0.03f))) {
            continue;
        }
        each.transform[3].y = *height;
        const auto [known, is_new] = portraits.try_emplace(each.model);
        auto& [portrait, texture] = known->second;
        if (is_new) {
            Sculpture sculpture;
            sculpture.add(each.model->parts, {});
            portrait = portray(sculpture, is_underfoot ? 0.45f : 0,
                               is_underfoot    ? 40
                               : is_fence      ? 32
                               : size.y > 2.5f ? 48
                                               : 24,
                               studio.larder);
            texture = studio.video.add(portrait.picture);
        }
        const glm::ivec2 square =
            glm::floor(from_above(place) /
                       (is_underfoot ? garden_tuning.flower_square : garden_tuning.tree_square));
        Parcel& parcel = squares[{square.x, square.y, is_underfoot ? 0 : is_fence ? 1 : 2}];
        parcel.versions.resize(
            1, {{}, is_underfoot ? garden_tuning.flowers_until : format::farthest_drawn});
        if (is_fence) {
            Facets& facets = parcel.versions[0].facets;
            facets.push_back(fence_run(portrait, texture, each.transform));
            facets.push_back(facets.back());
            std::ranges::reverse(facets.back().corners);
        } else {
            parcel.standees.push_back({each.transform * Vec4(portrait.middle, 1),
                                       portrait.size * scale, texture,
                                       studio.lighting.portrait_tint(each.tint, place)});
        }
    }
    for (auto& [square, parcel] : squares) {
        parcels.push_back(std::move(parcel));
    }
    add_skyline(studio, ranges);
}

} // namespace romp::cook::picture
