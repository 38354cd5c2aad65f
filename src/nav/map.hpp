// The tiles that have been baked so far, and the ways to get from spot to spot on them.
#pragma once

#include "base/ids.hpp"
#include "base/table.hpp"
#include "nav/tile.hpp"

namespace romp::nav {

/// A spot, and where it is.
struct Place {
    Square cell;
    int layer = 0;
    Vec3 position{};
    Spot spot;

    bool is(const Place& other) const { return cell == other.cell && layer == other.layer; }
    bool fits(Fit fit) const { return spot.width >= fit.width && spot.headroom >= fit.headroom; }
};

class Map {
public:
    struct Sheet {
        Tile tile;
        std::uint64_t fingerprint = 0; ///< Of what it was baked from.
        Tick checked = 0;

        void fields(this auto& self, auto&& field) {
            field("tile", self.tile);
            field("fingerprint", self.fingerprint);
            field("checked", self.checked);
        }
    };

    /// How a straight line is tested.
    enum class Care : std::uint8_t {
        cells, ///< The cells that it crosses must be joined.
        room,  ///< The line itself must also keep its distance from walls and drops.
    };

    Map() = default;
    explicit Map(const NavProfile& profile) : grid_(profile) {}
    Map(const Map&) = delete;
    Map& operator=(const Map&) = delete;
    Map(Map&&) = default;
    Map& operator=(Map&&) = default;
    ~Map() = default;

    const Grid& grid() const { return grid_; }
    const Table<Square, Sheet>& sheets() const { return sheets_; }
    Sheet* sheet(Square tile) { return sheets_.find(tile); }
    void put(Square tile, Sheet sheet) { sheets_.set(tile, std::move(sheet)); }
    void drop(Square tile);

    // What hasn't been baked has no spots.

    std::optional<Place> at(Square cell, int layer) const;
    /// The spot of the point's cell that is nearest its height, and no more than `within` from it.
    std::optional<Place> under(Vec3 point, Fit fit, float within) const;
    /// The same for the cells within `reach`. A difference in height counts for more.
    std::optional<Place> nearest(Vec3 point, Fit fit, float reach) const;
    /// The way back is always there too.
    std::optional<Place> beside(const Place& place, std::size_t side, Fit fit) const;
    /// Where a walk along a line ends up, if it can be made. `from` is in the cell of `start`.
    std::optional<Place> walk(const Place& start, Vec3 from, Vec3 to, Fit fit, Care care) const;

    void save(SnapshotWriter& out) const;
    void load(SnapshotReader& in);

private:
    const Tile* tile_with(Square cell) const;

    Grid grid_{NavProfile{}};
    Table<Square, Sheet> sheets_;
    /// Most questions are about a tile that is near the last.
    mutable std::array<std::pair<Square, const Tile*>, 16> recent_{};
};

} // namespace romp::nav
