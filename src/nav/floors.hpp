// The tops of the voxels that can be stood on: which lead to which, and how much room each has.
#pragma once

#include "nav/voxels.hpp"

namespace romp::nav {

struct Floor {
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

    float height = 0;
    float rise = 0;
    float ceiling = 0;
    std::array<std::uint32_t, sides.size()> next{none, none, none, none};
    std::uint16_t x = 0;
    std::uint16_t z = 0;
    std::uint8_t room = 0;     ///< Half voxels to the nearest wall or drop.
    std::uint8_t headroom = 0; ///< The least that there is within a shoulder's width.
};

/// A top that can't be stood on.
struct Reject {
    enum class Why : std::uint8_t { steep, low };

    Why why = Why::steep;
    Vec3 point{};
};

class Floors {
public:
    explicit Floors(const Voxels& voxels);

    std::span<const Floor> all() const { return floors_; }
    /// The first index in a column, and one past its last.
    std::pair<std::uint32_t, std::uint32_t> in_column(int x, int z) const {
        return {starts_[z * side_ + x], starts_[z * side_ + x + 1]};
    }
    Vec3 position_of(const Floor& floor) const { return point_at(floor.x, floor.z, floor.height); }
    /// A sample: those in the middles of cells.
    std::span<const Reject> rejects() const { return rejects_; }

private:
    Vec3 point_at(int x, int z, float height) const;
    void find_tops(const Voxels& voxels);
    void connect();
    void measure_room();
    void spread_headroom();

    Grid grid_;
    int side_;
    Square origin_;
    std::vector<Floor> floors_;
    std::vector<std::uint32_t> starts_;
    std::vector<Reject> rejects_;
};

} // namespace romp::nav
