#include "nav/tile.hpp"

namespace romp::nav {
namespace {

static_assert(Grid::voxels * Grid::voxels == 16 && Tile::cells == 1 << 4);

/// Rounded up, but not by a mere rounding error.
int at_least(float count) {
    return static_cast<int>(std::ceil(count - 1e-3f));
}

} // namespace

void Tile::save(SnapshotWriter& out) const {
    out.write(base);
    write_packed(out, starts);
    write_packed(out, spots);
}

void Tile::load(SnapshotReader& in) {
    in.read(base);
    read_packed(in, starts);
    read_packed(in, spots);
}

// The voxel next to a wall has a whole voxel of room, so none has less.
Grid::Grid(const NavProfile& profile)
    : profile_(profile), voxel_(profile.spacing / voxels),
      least_room_(std::max(at_least(2 * profile.radius / voxel_), 2)) {}

Fit Grid::fit_for(Gauge gauge) const {
    return {std::clamp(at_least(2 * gauge.radius / voxel_) - least_room_ + 1, 1, Spot::widest),
            std::min(at_least(gauge.height * Spot::headrooms_a_metre), Spot::open_sky)};
}

Square Grid::cell_at(Vec3 point) const {
    const Vec2 cell = glm::floor(in_cells(point));
    return {static_cast<std::int32_t>(cell.x), static_cast<std::int32_t>(cell.y)};
}

Bounds Grid::reach_of(Square tile) const {
    constexpr float any_height = 1e5f;
    constexpr int side = Tile::cells * voxels;
    const Vec2 low = (Vec2(tile.x * side - margin(), tile.z * side - margin()) - 0.5f) * voxel_;
    const Vec2 high = low + static_cast<float>(side + 2 * margin()) * voxel_;
    return {{low.x, -any_height, low.y}, {high.x, any_height, high.y}};
}

} // namespace romp::nav
