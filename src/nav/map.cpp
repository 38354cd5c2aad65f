#include "nav/map.hpp"

namespace romp::nav {

void Map::drop(Square tile) {
    sheets_.erase(tile);
    recent_ = {};
}

const Tile* Map::tile_with(Square cell) const {
    const Square key = Grid::tile_of(cell);
    auto& recent = recent_[(key.z & 3) << 2 | (key.x & 3)];
    if (recent.second == nullptr || recent.first != key) {
        const Sheet* found = sheets_.find(key);
        recent = {key, found != nullptr ? &found->tile : nullptr};
    }
    return recent.second;
}

std::optional<Place> Map::at(Square cell, int layer) const {
    const Tile* tile = tile_with(cell);
    const std::span<const Spot> spots = tile != nullptr ? tile->spots_in(cell) : std::span<Spot>();
    if (layer >= std::ssize(spots)) {
        return std::nullopt;
    }
    const Spot& spot = spots[layer];
    const int row = spot.voxel / Grid::voxels;
    const Vec3 position(static_cast<float>(cell.x * Grid::voxels + spot.voxel % Grid::voxels) *
                            grid_.voxel(),
                        static_cast<float>(tile->base + spot.height) / Spot::heights_a_metre,
                        static_cast<float>(cell.z * Grid::voxels + row) * grid_.voxel());
    return Place{cell, layer, position, spot};
}

std::optional<Place> Map::under(Vec3 point, Fit fit, float within) const {
    const Square cell = grid_.cell_at(point);
    std::optional<Place> best;
    for (int layer = 0; const std::optional<Place> place = at(cell, layer); ++layer) {
        if (const float off = std::abs(place->position.y - point.y);
            place->fits(fit) && off <= within) {
            best = place;
            within = off;
        }
    }
    return best;
}

std::optional<Place> Map::nearest(Vec3 point, Fit fit, float reach) const {
    constexpr Vec3 weights{1, 2, 1};
    const Square low = grid_.cell_at(point - reach);
    const Square high = grid_.cell_at(point + reach);
    std::optional<Place> best;
    for (int z = low.z; z <= high.z; ++z) {
        for (int x = low.x; x <= high.x; ++x) {
            for (int layer = 0; const std::optional<Place> place = at({x, z}, layer); ++layer) {
                if (const float off = glm::length((place->position - point) * weights);
                    place->fits(fit) && off < reach) {
                    best = place;
                    reach = off;
                }
            }
        }
    }
    return best;
}

std::optional<Place> Map::beside(const Place& place, std::size_t side, Fit fit) const {
    const Spot::Exit exit = place.spot.exits[side];
    if (exit.width < fit.width) {
        return std::nullopt;
    }
    const std::optional<Place> next = at(place.cell + sides[side], exit.layer);
    if (!next || !next->fits(fit)) {
        return std::nullopt;
    }
    const Spot::Exit back = next->spot.exits[(side + 2) % sides.size()];
    return back.layer == place.layer && back.width >= fit.width ? next : std::nullopt;
}

// Amanatides and Woo's walk across a grid. Room changes by no more than the distance moved, so a
// spot's room, less its distance from the line, is room that the line is sure to have.
std::optional<Place> Map::walk(const Place& start, Vec3 from, Vec3 to, Fit fit, Care care) const {
    const Square last = grid_.cell_at(to);
    const Vec2 origin = grid_.in_cells(from);
    const Vec2 travel = grid_.in_cells(to) - origin;
    const Vec3 across = normalized_or({-travel.y, 0, travel.x}, x_axis);
    const float radius = grid_.room_of(fit.width) - 1e-3f;
    std::optional<Place> place = start;
    while (place && place->cell != last) {
        const Square cell = place->cell;
        const bool east = cell.x < last.x;
        const bool south = cell.z < last.z;
        const Vec2 to_edge =
            glm::abs(Vec2(cell.x + (east ? 1 : 0), cell.z + (south ? 1 : 0)) - origin);
        const bool along_x =
            cell.z == last.z ||
            (cell.x != last.x && to_edge.x * std::abs(travel.y) < to_edge.y * std::abs(travel.x));
        place = beside(*place, (along_x ? 0 : 1) + ((along_x ? east : south) ? 0 : 2), fit);
        if (place && care == Care::room && place->spot.width < Spot::widest &&
            grid_.room_of(place->spot.width) - std::abs(glm::dot(place->position - from, across)) <
                radius) {
            return std::nullopt;
        }
    }
    return place;
}

void Map::save(SnapshotWriter& out) const {
    out.write(grid_.profile());
    out.write(sheets_);
}

void Map::load(SnapshotReader& in) {
    *this = Map(in.read<NavProfile>());
    in.read(sheets_);
}

} // namespace romp::nav
