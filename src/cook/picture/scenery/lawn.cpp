// `add_lawn`: mown stripes, with holes for the terrains.
#include "cook/picture/carving/swatch.hpp"
#include "cook/picture/scenery/parcel.hpp"
#include "terrain/noise.hpp"
#include "terrain/relief.hpp"

namespace romp::cook::picture {
namespace {

constexpr struct {
    float cell = 2;
    float most_cells = 2400;
    float margin = 26;
    std::size_t cells_a_parcel = 5;
    int texels = 48;
    float stripe = 0.075f;
    float until = 19;
    /// With fewer triangles than this in the rest of the scenery, the stripes run on to the fence.
    int bare_level = 1000;
    float bare_until = 38;
} lawn_tuning;

/// Where the lines between cells are, along one axis.
std::vector<float> lines_along(float low, float high, float cell, std::vector<float> edges) {
    for (auto line = static_cast<int>(std::floor(low / cell));
         static_cast<float>(line - 1) * cell < high; ++line) {
        edges.push_back(static_cast<float>(line) * cell);
    }
    std::ranges::sort(edges);
    edges.erase(std::ranges::unique(edges, [](float a, float b) { return b - a < 0.01f; }).begin(),
                edges.end());
    return edges;
}

} // namespace

Vec3 grass_at(const Studio& studio, Vec2 share, float metres) {
    const int tufts = std::max(static_cast<int>(metres * 3), 2);
    const int blades = 4 * tufts;
    const float blade = 0.45f * noise_at(share * static_cast<float>(tufts), 5, tufts) +
                        0.7f * noise_at(share * static_cast<float>(blades), 6, blades);
    return studio.lighting.lawn_colour() *
           (1.0f + blade * (studio.level.level.settings.grounds.colour ? Vec3(0.08f)
                                                                       : Vec3(0.3f, 0.16f, 0.1f)));
}

void add_lawn(Studio& studio, Parcels& parcels, const Bounds& played) {
    const Landscape& land = studio.level.level.land;
    int triangles = 0;
    for (const Parcel& parcel : parcels) {
        triangles += triangle_count(parcel.versions[0].facets);
    }
    const float until =
        triangles < lawn_tuning.bare_level ? lawn_tuning.bare_until : lawn_tuning.until;
    const Vec2 low = from_above(played.low) - std::max(lawn_tuning.margin, until);
    const Vec2 high = from_above(played.high) + std::max(lawn_tuning.margin, until);
    float area = (high.x - low.x) * (high.y - low.y);
    std::array<std::vector<float>, 2> edges;
    for (const auto& [id, terrain] : land.terrains) {
        const Bounds extent = extent_of(terrain);
        edges[0].append_range(std::array{extent.low.x, extent.high.x});
        edges[1].append_range(std::array{extent.low.z, extent.high.z});
        area -= extent.size().x * extent.size().z;
    }
    const float cell =
        std::clamp(std::ceil(std::sqrt(std::max(area, 0.0f) / lawn_tuning.most_cells)),
                   lawn_tuning.cell, 32.0f);
    const std::vector<float> xs = lines_along(low.x, high.x, cell, edges[0]);
    const std::vector<float> zs = lines_along(low.y, high.y, cell, edges[1]);
    const auto last = static_cast<float>(lawn_tuning.texels - 1);
    const float stripe = studio.level.level.settings.grounds.colour ? 0 : lawn_tuning.stripe;
    std::array<format::Texture, 2> stripes;
    for (const int which : {0, 1}) {
        stripes.at(which) = studio.video.add(
            quantised(painted(lawn_tuning.texels, lawn_tuning.texels,
                              [&](Vec2 at) {
                                  return Vec4(grass_at(studio, at / last, lawn_tuning.cell) *
                                                  (1.0f + Vec3(1.5f, 1, 0.5f) *
                                                              (which == 0 ? stripe : -stripe)),
                                              1);
                              }),
                      Indexed::few_colours));
    }

    std::map<std::pair<std::size_t, std::size_t>, Facets> squares;
    for (std::size_t row = 0; row + 1 < zs.size(); ++row) {
        for (std::size_t column = 0; column + 1 < xs.size(); ++column) {
            const Vec2 middle{(xs[column] + xs[column + 1]) / 2, (zs[row] + zs[row + 1]) / 2};
            if (ground_at(land, middle).terrain != TerrainId::none) {
                continue;
            }
            const Vec2 home = glm::floor(middle / cell);
            const bool is_turned = luck_at(home, 1) % 2 == 0;
            Facet facet{.texture = stripes.at(static_cast<int>(home.x) & 1),
                        .treatment = {format::Batch::textured}};
            for (const glm::uvec2 step : {glm::uvec2(0, 0), {0, 1}, {1, 1}, {1, 0}}) {
                const Vec2 at{xs[column + step.x], zs[row + step.y]};
                const Vec2 uv = (at / cell - home) * last;
                facet.corners.push_back({at_height(at, 0), y_axis,
                                         is_turned ? Vec2(uv.y, uv.x) : uv,
                                         studio.lighting.lawn_colour()});
            }
            squares[{row / lawn_tuning.cells_a_parcel, column / lawn_tuning.cells_a_parcel}]
                .push_back(std::move(facet));
        }
    }
    for (auto& [place, facets] : squares) {
        parcels.push_back({.versions = {{std::move(facets), until * cell / lawn_tuning.cell}},
                           .gets_plainer = true,
                           .is_lawn = true});
    }
}

} // namespace romp::cook::picture
