#include "terrain/brushes.hpp"

#include "terrain/noise.hpp"

namespace romp {
namespace {

constexpr struct {
    /// In cells. Paint that is this wide leaves no cell that touches the rest only by a corner.
    float narrowest_paint = 0.71f;
    float narrowest_sculpting = 1.5f;
    /// Flattening has its whole strength out to this share of the radius.
    float plateau = 0.55f;
    /// A ramp's banks reach this far beyond it.
    float bank = 1.7f;
    float bumps_across = 2.5f;
    /// A bigger brush lays plots only this far round its middle.
    float widest_plots = 24;
} brush_tuning;

bool is_a_line(const Brush& brush) {
    return brush.kind == Brush::Kind::ramp || brush.kind == Brush::Kind::paint;
}

/// The point of the brush's line, or else its middle, that is nearest to `place`.
Vec3 nearest_of(const Brush& brush, Vec2 place) {
    const Vec2 way = from_above(brush.at - brush.from);
    if (!is_a_line(brush) || way == Vec2()) {
        return brush.at;
    }
    const float along = glm::dot(place - from_above(brush.from), way) / glm::dot(way, way);
    return glm::mix(brush.from, brush.at, std::clamp(along, 0.0f, 1.0f));
}

Bounds reach_within(const Brush& brush, float radius) {
    Bounds box;
    box.add(brush.at);
    box.add(is_a_line(brush) ? brush.from : brush.at);
    radius *= brush.kind == Brush::Kind::ramp ? brush_tuning.bank : 1;
    return {box.low - radius, box.high + radius};
}

/// It looks across the edge, at the next terrain or the lawn.
float mean_height_around(const Landscape& land, TerrainId id, glm::ivec2 corner) {
    const Terrain& terrain = land.terrains.at(id);
    const GridRange corners = corners_of(terrain);
    float sum = 0;
    GridRange{corner - 1, corner + 1}.each([&](glm::ivec2 at) {
        sum += corners.contains(at) ? to_metres(height_of(land, id, at))
                                    : ground_at(land, place_of(terrain, at)).height;
    });
    return sum / 9;
}

float sculpted(const Landscape& land, TerrainId id, glm::ivec2 corner, const Brush& brush) {
    using enum Brush::Kind;
    const Terrain& terrain = land.terrains.at(id);
    const Vec2 place = place_of(terrain, corner);
    const float height = to_metres(height_of(land, id, corner));
    const float radius = radius_on(terrain, brush);
    const Vec3 nearest = nearest_of(brush, place);
    const float out = glm::distance(place, from_above(nearest)) / radius;
    const float weight = eased(1, 0, out);
    const float share = std::min(brush.strength, 1.0f);
    if (brush.kind == ramp) {
        return glm::mix(height, nearest.y, share * eased(brush_tuning.bank, 1, out));
    }
    if (weight == 0) {
        return height;
    }
    switch (brush.kind) {
    case smooth:
        return glm::mix(height, mean_height_around(land, id, corner),
                        share * eased(1, brush_tuning.plateau, out));
    case flatten:
        return glm::mix(height, brush.from.y, share * eased(1, brush_tuning.plateau, out));
    case noise:
        return height +
               brush.strength * weight *
                   layered_noise(place * (brush_tuning.bumps_across / radius), brush.seed, 2);
    default:
        return height + brush.strength * (brush.kind == lower ? -weight : weight);
    }
}

void paint_terrain(Reshaper& reshaper, TerrainId id, const Terrain& terrain, const Brush& brush) {
    const float radius = radius_on(terrain, brush);
    corners_in(terrain, reach_within(brush, radius + terrain.cell))
        .within(cells_of(terrain))
        .each([&](glm::ivec2 cell) {
            const Vec2 middle = place_of(terrain, Vec2(cell) + 0.5f);
            if (glm::distance(middle, from_above(nearest_of(brush, middle))) <= radius) {
                reshaper.set_tile(id, cell, brush.tile);
            }
        });
}

} // namespace

Bounds reach_of(const Brush& brush) {
    return reach_within(brush, brush.radius);
}

float radius_on(const Terrain& terrain, const Brush& brush) {
    const float least = brush.kind == Brush::Kind::paint  ? brush_tuning.narrowest_paint
                        : brush.kind == Brush::Kind::ramp ? 1
                                                          : brush_tuning.narrowest_sculpting;
    return std::max(brush.radius, least * terrain.cell);
}

std::size_t corners_reached(const Landscape& land, const Brush& brush) {
    std::size_t count = 0;
    for (const auto& [id, terrain] : land.terrains) {
        const auto [low, high] =
            corners_in(terrain, reach_within(brush, radius_on(terrain, brush)));
        const glm::ivec2 size = glm::max(high - low + 1, 0);
        count += static_cast<std::size_t>(size.x) * size.y;
    }
    return count;
}

Reshaping plots_for(const Landscape& land, const Brush& brush) {
    const Terrain* under = land.terrains.find(ground_at(land, from_above(brush.at)).terrain);
    if (under != nullptr && !is_a_plot(*under)) {
        return {};
    }
    const Bounds box = reach_of(brush);
    return plots_under(land, {glm::max(box.low, brush.at - brush_tuning.widest_plots),
                              glm::min(box.high, brush.at + brush_tuning.widest_plots)});
}

Reshaping brushed(const Landscape& land, const Brush& brush) {
    Reshaper reshaper(land);
    for (const auto& [id, terrain] : land.terrains) {
        if (brush.kind == Brush::Kind::paint) {
            paint_terrain(reshaper, id, terrain, brush);
            continue;
        }
        corners_in(terrain, reach_within(brush, radius_on(terrain, brush)))
            .each([&](glm::ivec2 corner) {
                reshaper.set_height(id, corner, to_steps(sculpted(land, id, corner, brush)));
            });
    }
    return std::move(reshaper).done();
}

Reshaping paved(const Landscape& land, std::span<const Bounds> boxes, Tile tile) {
    Reshaper reshaper(land);
    for (const auto& [id, terrain] : land.terrains) {
        const Vec3 margin(terrain.cell);
        for (const Bounds& box : boxes) {
            corners_in(terrain, {box.low - margin, box.high + margin}).each([&](glm::ivec2 corner) {
                reshaper.set_height(id, corner, to_steps(box.low.y));
            });
            corners_in(terrain, {box.low - margin / 2.0f, box.high - margin / 2.0f})
                .within(cells_of(terrain))
                .each([&](glm::ivec2 cell) { reshaper.set_tile(id, cell, tile); });
        }
    }
    return std::move(reshaper).done();
}

} // namespace romp
