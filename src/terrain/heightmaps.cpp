#include "terrain/heightmaps.hpp"

#include "terrain/reshaping.hpp"

namespace romp {
namespace {

constexpr double white_grey = 65'535;

/// From 0 to 1, between the four pixels round `at`.
double grey_at(const Heightmap& map, glm::dvec2 at) {
    const glm::ivec2 low = glm::floor(at);
    const auto row = [&](int y) {
        const auto pixel = [&](int x) -> double {
            return map.greys.at(static_cast<std::size_t>(std::min(y, map.height - 1)) * map.width +
                                std::min(x, map.width - 1));
        };
        return std::lerp(pixel(low.x), pixel(low.x + 1), at.x - low.x);
    };
    return std::lerp(row(low.y), row(low.y + 1), at.y - low.y) / white_grey;
}

} // namespace

Heightmap heightmap_of(const Landscape& land, TerrainId id) {
    const Terrain& terrain = land.terrains.at(id);
    std::vector<int> heights;
    GridRange{{0, 0}, {terrain.columns, terrain.rows}}.each(
        [&](glm::ivec2 corner) { heights.push_back(height_of(land, id, corner)); });
    const int low = std::ranges::min(heights);
    const int high = std::max(std::ranges::max(heights), low + 1);
    Heightmap map{terrain.columns + 1, terrain.rows + 1, {}, Vec2(low, high) * height_step};
    for (const int height : heights) {
        map.greys.push_back(
            static_cast<std::uint16_t>(std::lround(white_grey * (height - low) / (high - low))));
    }
    return map;
}

Reshaping with_heightmap(const Landscape& land, TerrainId id, const Heightmap& map, Vec2 range) {
    const glm::dvec2 span{map.width - 1, map.height - 1};
    const double shrink = std::max(std::max(span.x, span.y) / Terrain::most_cells, 1.0);
    const glm::ivec2 cells = glm::max(glm::round(span / shrink), 1.0);
    range = map.range.value_or(range);
    Reshaper reshaper(land);
    GridRange{{0, 0}, cells}.each([&](glm::ivec2 corner) {
        const double grey = grey_at(map, glm::dvec2(corner) * span / glm::dvec2(cells));
        reshaper.set_height(id, corner,
                            to_steps(static_cast<float>(std::lerp(range.x, range.y, grey))));
    });
    Terrain terrain = land.terrains.at(id);
    terrain.columns = cells.x;
    terrain.rows = cells.y;
    Reshaping reshaping = std::move(reshaper).done();
    reshaping.terrains.set(id, std::move(terrain));
    return reshaping;
}

} // namespace romp
