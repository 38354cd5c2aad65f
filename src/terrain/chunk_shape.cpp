#include "terrain/chunk_shape.hpp"

#include "terrain/relief.hpp"

namespace romp {
namespace {

/// The wall under a raised edge stops this far short of it, so that nothing trips on it.
constexpr float wall_gap = 0.1f;

/// A ray can slip between two triangles, so chunks overlap and keep their edges off round numbers.
constexpr float chunk_overlap = 0.002f;

/// A wedge under the edge between two corners, that keeps things from walking in beneath it.
void add_wall(Shape& shape, Vec3 from, Vec3 to, Vec3 inward) {
    if (std::max(from.y, to.y) < 2 * wall_gap) {
        return;
    }
    std::vector<Vec3> points;
    for (const Vec3 top : {from, to}) {
        const Vec3 foot = flat(top) + y_axis * (std::min(top.y, 0.0f) - 2 * wall_gap);
        points.append_range(std::array{top - y_axis * wall_gap, foot, foot + inward});
    }
    shape.push_back(Solid::hull(std::move(points)));
}

} // namespace

Shape chunk_shape(const Landscape& land, PatchKey chunk) {
    const Terrain& terrain = land.terrains.at(chunk.terrain);
    const GridRange corners = corners_of(terrain);
    const glm::ivec2 first = glm::ivec2(chunk.x, chunk.z) * Patch::side;
    const GridRange own{first, first + Patch::side};
    std::vector<float> heights;
    own.each([&](glm::ivec2 corner) {
        heights.push_back(
            corners.contains(corner) ? to_metres(height_of(land, chunk.terrain, corner)) : NAN);
    });
    const auto point_at = [&](glm::ivec2 corner) {
        const glm::ivec2 inside = corner - first;
        return at_height(Vec2(inside) * terrain.cell,
                         heights.at(inside.y * (Patch::side + 1) + inside.x));
    };
    Shape shape{Solid::height_field(heights, terrain.cell + chunk_overlap / Patch::side)};
    shape.front().pose.position = Vec3(-0.33f, 0, -0.6f) * chunk_overlap;
    const GridRange there = own.within(corners);
    there.each([&](glm::ivec2 corner) {
        for (const int across : {0, 1}) {
            const glm::ivec2 next = corner + glm::ivec2(across, 1 - across);
            const int inward = int{corner[across] == corners.low[across]} -
                               int{corner[across] == corners.high[across]};
            if (inward != 0 && there.contains(next)) {
                add_wall(shape, point_at(corner), point_at(next),
                         (across == 0 ? x_axis : z_axis) *
                             (0.3f * terrain.cell * static_cast<float>(inward)));
            }
        }
    });
    return shape;
}

} // namespace romp
