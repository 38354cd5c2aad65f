// Reading a landscape: where its terrains lie, and how high the ground is. A `Vec2` is X and Z.
#pragma once

#include "terrain/landscape.hpp"

namespace romp {

constexpr Vec2 from_above(Vec3 point) {
    return {point.x, point.z};
}

constexpr Vec3 at_height(Vec2 point, float height) {
    return {point.x, height, point.y};
}

constexpr float to_metres(Height height) {
    return static_cast<float>(height) * height_step;
}

/// To the nearest that there is.
Height to_steps(float metres);

/// Whole numbers from `low` to `high`, both included.
struct GridRange {
    glm::ivec2 low{0};
    glm::ivec2 high{-1};

    bool contains(glm::ivec2 at) const { return at == glm::min(glm::max(at, low), high); }
    GridRange within(const GridRange& other) const {
        return {glm::max(low, other.low), glm::min(high, other.high)};
    }
    void each(const auto& visit) const {
        for (int z = low.y; z <= high.y; ++z) {
            for (int x = low.x; x <= high.x; ++x) {
                visit(glm::ivec2(x, z));
            }
        }
    }
};

/// An endless one that was any finer would take too many chunks to reach the horizon.
constexpr float smallest_cell_of(const Terrain& terrain) {
    return terrain.wilds ? 2 : Terrain::smallest_cell;
}

/// Its first corner, from which cells and patches are counted.
Vec2 origin_of(const Terrain& terrain);
Vec2 place_of(const Terrain& terrain, Vec2 in_cells);
/// As high and as deep as it could be.
Bounds extent_of(const Terrain& terrain);
GridRange cells_of(const Terrain& terrain);
GridRange corners_of(const Terrain& terrain);
/// A chunk is the cells of one patch, with all four corners of each.
GridRange chunks_of(const Terrain& terrain);
/// The corners, or else the chunks, that are within a box as seen from above.
GridRange corners_in(const Terrain& terrain, const Bounds& box);
GridRange chunks_in(const Terrain& terrain, const Bounds& box);
Bounds extent_of(const Terrain& terrain, PatchKey chunk);

/// The patch that holds a cell or a corner, and its place there.
std::pair<PatchKey, std::size_t> home_of(TerrainId id, glm::ivec2 at);
/// As it is stored, or else as it starts out.
Patch patch_of(const Landscape& land, PatchKey key);
Height height_of(const Landscape& land, TerrainId id, glm::ivec2 corner);
Tile tile_of(const Landscape& land, TerrainId id, glm::ivec2 cell);

struct GroundSpot {
    TerrainId terrain = TerrainId::none; ///< None on the lawn.
    glm::ivec2 cell{};
    float height = 0;
    Vec2 slope{};

    Vec3 normal() const { return glm::normalize(at_height(-slope, 1)); }
};

/// On the very triangle that is drawn and collided with. Where terrains overlap, on the highest.
GroundSpot ground_at(const Landscape& land, Vec2 at);
/// `point`, moved up or down onto the ground.
Vec3 on_ground(const Landscape& land, Vec3 point);
/// Where a ray from above the ground first meets it, within a kilometre.
std::optional<Vec3> cast_at_ground(const Landscape& land, const Ray& ray);
/// None if no terrain is endless.
TerrainId endless_terrain(const Landscape& land);

} // namespace romp
