#include "terrain/relief.hpp"

#include "terrain/wilds.hpp"

namespace romp {
namespace {

/// An endless terrain goes this many metres each way, which is past the edge of any level.
constexpr float endless_reach = 50'000;
constexpr float highest_ground = 128;

glm::ivec2 in_patches(glm::ivec2 at) {
    static_assert(Patch::side == 1 << 4);
    return at >> 4;
}

/// It stays within what an `int` can hold.
Vec2 in_cells(const Terrain& terrain, Vec2 at) {
    return glm::clamp((at - origin_of(terrain)) / terrain.cell, -1e6f, 1e6f);
}

} // namespace

Height to_steps(float metres) {
    constexpr float most = std::numeric_limits<Height>::max();
    return static_cast<Height>(std::clamp(std::round(metres / height_step), -most, most));
}

Vec2 origin_of(const Terrain& terrain) {
    return terrain.middle - Vec2(terrain.columns, terrain.rows) * (terrain.cell / 2);
}

Vec2 place_of(const Terrain& terrain, Vec2 in_cells) {
    return origin_of(terrain) + in_cells * terrain.cell;
}

GridRange cells_of(const Terrain& terrain) {
    const glm::ivec2 far(static_cast<int>(endless_reach / terrain.cell));
    return terrain.wilds ? GridRange{-far, far}
                         : GridRange{{0, 0}, {terrain.columns - 1, terrain.rows - 1}};
}

GridRange corners_of(const Terrain& terrain) {
    const GridRange cells = cells_of(terrain);
    return {cells.low, cells.high + 1};
}

GridRange chunks_of(const Terrain& terrain) {
    const GridRange cells = cells_of(terrain);
    return {in_patches(cells.low), in_patches(cells.high)};
}

Bounds extent_of(const Terrain& terrain) {
    const GridRange corners = corners_of(terrain);
    return {at_height(place_of(terrain, corners.low), -highest_ground),
            at_height(place_of(terrain, corners.high), highest_ground)};
}

Bounds extent_of(const Terrain& terrain, PatchKey chunk) {
    const Vec2 first = Vec2(chunk.x, chunk.z) * float{Patch::side};
    return {at_height(place_of(terrain, first), -highest_ground),
            at_height(place_of(terrain, first + float{Patch::side}), highest_ground)};
}

GridRange corners_in(const Terrain& terrain, const Bounds& box) {
    return GridRange{glm::ceil(in_cells(terrain, from_above(box.low))),
                     glm::floor(in_cells(terrain, from_above(box.high)))}
        .within(corners_of(terrain));
}

GridRange chunks_in(const Terrain& terrain, const Bounds& box) {
    return GridRange{in_patches(glm::floor(in_cells(terrain, from_above(box.low)))),
                     in_patches(glm::floor(in_cells(terrain, from_above(box.high))))}
        .within(chunks_of(terrain));
}

std::pair<PatchKey, std::size_t> home_of(TerrainId id, glm::ivec2 at) {
    const glm::ivec2 patch = in_patches(at);
    const glm::ivec2 inside = at - patch * Patch::side;
    return {{id, patch.x, patch.y}, inside.y * Patch::side + inside.x};
}

Patch patch_of(const Landscape& land, PatchKey key) {
    if (const Patch* stored = land.patches.find(key)) {
        return *stored;
    }
    Patch patch;
    if (const Terrain& terrain = land.terrains.at(key.terrain); terrain.wilds) {
        const glm::ivec2 first = glm::ivec2(key.x, key.z) * Patch::side;
        GridRange{first, first + Patch::side - 1}.each([&, wilds = *terrain.wilds](glm::ivec2 at) {
            const std::size_t index = home_of(key.terrain, at).second;
            patch.heights.at(index) = wild_height(terrain, wilds, at);
            patch.tiles.at(index) = wild_tile(terrain, wilds, at);
        });
    }
    return patch;
}

Height height_of(const Landscape& land, TerrainId id, glm::ivec2 corner) {
    const auto [key, index] = home_of(id, corner);
    if (const Patch* stored = land.patches.find(key)) {
        return stored->heights[index];
    }
    const Terrain& terrain = land.terrains.at(id);
    return terrain.wilds ? wild_height(terrain, *terrain.wilds, corner) : Height{0};
}

Tile tile_of(const Landscape& land, TerrainId id, glm::ivec2 cell) {
    const auto [key, index] = home_of(id, cell);
    if (const Patch* stored = land.patches.find(key)) {
        return stored->tiles[index];
    }
    const Terrain& terrain = land.terrains.at(id);
    return terrain.wilds ? wild_tile(terrain, *terrain.wilds, cell) : Tile{0};
}

GroundSpot ground_at(const Landscape& land, Vec2 at) {
    GroundSpot highest;
    for (const auto& [id, terrain] : land.terrains) {
        const Vec2 inside = in_cells(terrain, at);
        const GridRange cells = cells_of(terrain);
        if (inside != glm::clamp(inside, Vec2(cells.low), Vec2(cells.high + 1))) {
            continue;
        }
        const glm::ivec2 cell = glm::min(glm::ivec2(glm::floor(inside)), cells.high);
        const Vec2 part = inside - Vec2(cell);
        const bool is_along_x = part.x > part.y;
        const float first = to_metres(height_of(land, id, cell));
        const float side =
            to_metres(height_of(land, id, cell + glm::ivec2(is_along_x, !is_along_x)));
        const float last = to_metres(height_of(land, id, cell + 1));
        const Vec2 rise =
            is_along_x ? Vec2(side - first, last - side) : Vec2(last - side, side - first);
        const float height = first + glm::dot(rise, part);
        if (highest.terrain == TerrainId::none || height > highest.height) {
            highest = {id, cell, height, rise / terrain.cell};
        }
    }
    return highest;
}

Vec3 on_ground(const Landscape& land, Vec3 point) {
    return {point.x, ground_at(land, from_above(point)).height, point.z};
}

std::optional<Vec3> cast_at_ground(const Landscape& land, const Ray& ray) {
    constexpr float reach = 1000;
    const auto clearance = [&](float along) {
        return ray.at(along).y - on_ground(land, ray.at(along)).y;
    };
    float near = 0;
    float far = 0;
    float gap = clearance(0);
    while (gap > 0 || far == 0) {
        if (far > reach) {
            return std::nullopt;
        }
        near = far;
        far += std::max(0.1f + 0.004f * far, gap / 3);
        gap = clearance(far);
    }
    for (int halving = 0; halving < 14; ++halving) {
        const float middle = (near + far) / 2;
        (clearance(middle) > 0 ? near : far) = middle;
    }
    return on_ground(land, ray.at(far));
}

TerrainId endless_terrain(const Landscape& land) {
    for (const auto& [id, terrain] : land.terrains) {
        if (terrain.wilds) {
            return id;
        }
    }
    return TerrainId::none;
}

} // namespace romp
