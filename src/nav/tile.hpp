// The baked graph. It is a grid seen from above, with a spot for each floor of each cell, and holds
// nothing but small integers.
#pragma once

#include "base/snapshot.hpp"
#include "nav/authored.hpp"

namespace romp::nav {

/// A place on a grid of voxels, cells or tiles.
struct Square {
    std::int32_t x = 0;
    std::int32_t z = 0;

    Square operator+(Square other) const { return {x + other.x, z + other.z}; }
    auto operator<=>(const Square&) const = default;

    void fields(this auto& self, auto&& field) {
        field("x", self.x);
        field("z", self.z);
    }
};

/// In order round a square, so that a side's opposite is two on.
inline constexpr std::array<Square, 4> sides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// Somewhere to stand. A width is 1 where the profile's walker only just fits, and goes up by one
/// for each half voxel of radius.
struct Spot {
    static constexpr int most_layers = 16;
    static constexpr int widest = 13;
    static constexpr float heights_a_metre = 64;
    static constexpr float headrooms_a_metre = 16;
    static constexpr int open_sky = 255;

    struct Exit {
        std::uint8_t layer : 4 = 0; ///< Which of the next cell's spots it leads to.
        std::uint8_t width : 4 = 0; ///< 0 where there is no way.

        bool operator==(const Exit&) const = default;
    };

    std::uint16_t height = 0;   ///< Above its tile's base.
    std::uint8_t voxel : 4 = 0; ///< Where it is in its cell, row by row.
    std::uint8_t width : 4 = 0;
    std::uint8_t headroom = 0;
    std::array<Exit, sides.size()> exits{};

    bool operator==(const Spot&) const = default;
};
static_assert(sizeof(Spot) == 8);

struct Tile {
    static constexpr int cells = 16; ///< Along a side.
    static constexpr int area = cells * cells;

    std::int32_t base = 0;
    /// Where each cell's spots start, row by row, and then their end. With none, every cell has the
    /// same spots, as on open lawn, and they are kept just once.
    std::vector<std::uint16_t> starts;
    std::vector<Spot> spots;

    /// Of a cell that is in this tile.
    std::span<const Spot> spots_in(Square cell) const {
        if (starts.empty()) {
            return spots;
        }
        const int index = (cell.z & (cells - 1)) * cells + (cell.x & (cells - 1));
        return {spots.data() + starts[index], spots.data() + starts[index + 1]};
    }
    std::size_t spot_count() const { return spots.size() * (starts.empty() ? area : 1); }
    std::size_t bytes() const {
        return sizeof base + std::span(starts).size_bytes() + std::span(spots).size_bytes();
    }

    bool operator==(const Tile&) const = default;

    void save(SnapshotWriter& out) const;
    void load(SnapshotReader& in);
};

/// How big a walker is.
struct Gauge {
    float radius = 0;
    float height = 0;

    void fields(this auto& self, auto&& field) {
        field("radius", self.radius);
        field("height", self.height);
    }
};

/// The least that a spot must have for a walker to fit.
struct Fit {
    int width = 1;
    int headroom = 0;
};

/// Turns a profile's metres into voxels, cells and tiles. Voxels have their middles on round
/// numbers, where walls tend to be.
class Grid {
public:
    static constexpr int voxels = 4; ///< Along a side of a cell.

    explicit Grid(const NavProfile& profile);

    const NavProfile& profile() const { return profile_; }
    float voxel() const { return voxel_; }
    /// The half voxels of room that a width of 1 stands for.
    int least_room() const { return least_room_; }
    /// How many voxels beyond its edge can make a difference to a tile.
    int margin() const { return (least_room_ + Spot::widest) / 2 + 2; }
    Fit fit_for(Gauge gauge) const;
    /// The radius that fits there.
    float room_of(int width) const {
        return static_cast<float>(least_room_ + width - 1) * voxel_ / 2;
    }

    /// In cells, of which the whole part is the one that the point is in.
    Vec2 in_cells(Vec3 point) const {
        return (Vec2(point.x, point.z) / voxel_ + 0.5f) / static_cast<float>(voxels);
    }
    Square cell_at(Vec3 point) const;
    static Square tile_of(Square cell) { return {cell.x >> 4, cell.z >> 4}; }
    /// With its margin, and from any depth to any height.
    Bounds reach_of(Square tile) const;

private:
    NavProfile profile_;
    float voxel_;
    int least_room_;
};

/// For a list of plain structs that have no padding, which is much quicker than one by one.
template <class T>
void write_packed(SnapshotWriter& out, const std::vector<T>& items) {
    out.write(static_cast<std::uint32_t>(items.size()));
    if (!items.empty()) {
        out.write_bytes(items.data(), std::span(items).size_bytes());
    }
}

template <class T>
void read_packed(SnapshotReader& in, std::vector<T>& items) {
    items.resize(in.read<std::uint32_t>());
    if (!items.empty()) {
        in.read_bytes(items.data(), std::span(items).size_bytes());
    }
}

} // namespace romp::nav
