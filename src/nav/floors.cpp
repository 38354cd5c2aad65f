#include "nav/floors.hpp"

#include <numeric>

namespace romp::nav {
namespace {

constexpr struct {
    float tolerance = 0.005f;
    /// A walker's head is this far to either side of its feet.
    float shoulders = 0.375f;
    /// Half voxels to the next column, and to the one across a corner.
    int straight = 2;
    int diagonal = 3;
} floor_tuning;

} // namespace

Floors::Floors(const Voxels& voxels)
    : grid_(voxels.grid()), side_(voxels.side()), origin_(voxels.origin()),
      starts_(static_cast<std::size_t>(side_) * side_ + 1) {
    find_tops(voxels);
    connect();
    measure_room();
    spread_headroom();
}

Vec3 Floors::point_at(int x, int z, float height) const {
    return {static_cast<float>(origin_.x + x) * grid_.voxel(), height,
            static_cast<float>(origin_.z + z) * grid_.voxel()};
}

void Floors::find_tops(const Voxels& voxels) {
    const NavProfile& profile = grid_.profile();
    const std::vector<Voxels::Span> spans = voxels.merged();
    floors_.reserve(spans.size());
    for (std::size_t index = 0; index < spans.size(); ++index) {
        const Voxels::Span& span = spans[index];
        const bool is_roofed = index + 1 < spans.size() && spans[index + 1].column == span.column;
        const float ceiling = is_roofed ? spans[index + 1].low : std::numeric_limits<float>::max();
        const auto x = static_cast<std::uint16_t>(span.column % side_);
        const auto z = static_cast<std::uint16_t>(span.column / side_);
        // A bevel is steep, but it is only the edge of a step if there is floor just below it.
        const bool is_steep = span.floor < span.top - profile.step - floor_tuning.tolerance;
        if (is_steep || ceiling - span.top < profile.clearance - floor_tuning.tolerance) {
            if (x % Grid::voxels == 0 && z % Grid::voxels == 0) {
                rejects_.push_back(
                    {is_steep ? Reject::Why::steep : Reject::Why::low, point_at(x, z, span.top)});
            }
            continue;
        }
        const float headroom = std::min(ceiling - span.top + floor_tuning.tolerance,
                                        Spot::open_sky / Spot::headrooms_a_metre) *
                               Spot::headrooms_a_metre;
        floors_.push_back({.height = span.top,
                           .rise = span.rise,
                           .ceiling = ceiling,
                           .x = x,
                           .z = z,
                           .headroom = static_cast<std::uint8_t>(headroom)});
        ++starts_[span.column + 1];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
}

void Floors::connect() {
    const float step = grid_.profile().step + floor_tuning.tolerance;
    const float clearance = grid_.profile().clearance - floor_tuning.tolerance;
    for (std::uint32_t index = 0; index < floors_.size(); ++index) {
        Floor& floor = floors_[index];
        for (const std::size_t side : {0u, 1u}) {
            const int x = floor.x + sides[side].x;
            const int z = floor.z + sides[side].z;
            if (x == side_ || z == side_) {
                continue;
            }
            for (auto [each, end] = in_column(x, z); each < end; ++each) {
                Floor& other = floors_[each];
                // What a slope gains from one column to the next is no step.
                const float riser =
                    std::abs(other.height - floor.height) - std::max(floor.rise, other.rise);
                const float opening =
                    std::min(floor.ceiling, other.ceiling) - std::max(floor.height, other.height);
                if (riser <= step && opening >= clearance) {
                    floor.next[side] = each;
                    other.next[side + 2] = index;
                    break;
                }
            }
        }
    }
}

// Borgefors' chamfer distance: one sweep forward and one back. The margin's own edge counts as a
// wall, and is too far out to matter.
void Floors::measure_room() {
    const int most = grid_.least_room() + Spot::widest - 1;
    for (Floor& floor : floors_) {
        const bool is_edge = std::ranges::contains(floor.next, Floor::none);
        floor.room = static_cast<std::uint8_t>(is_edge ? floor_tuning.straight : most);
    }
    const auto relax = [this](Floor& floor, std::size_t side) {
        if (floor.next[side] == Floor::none) {
            return;
        }
        const Floor& beside = floors_[floor.next[side]];
        const std::uint32_t corner = beside.next[(side + 1) % sides.size()];
        const int across =
            floor_tuning.diagonal + (corner != Floor::none ? floors_[corner].room : 0);
        floor.room = static_cast<std::uint8_t>(
            std::min<int>(floor.room, std::min(beside.room + floor_tuning.straight, across)));
    };
    for (Floor& floor : floors_) {
        relax(floor, 2);
        relax(floor, 3);
    }
    for (Floor& floor : floors_ | std::views::reverse) {
        relax(floor, 0);
        relax(floor, 1);
    }
}

void Floors::spread_headroom() {
    const int voxels = std::clamp(
        static_cast<int>(std::round(floor_tuning.shoulders / grid_.voxel())), 1, Grid::voxels);
    std::vector<std::pair<std::uint32_t, std::uint8_t>> roofed;
    for (int pass = 0; pass < voxels; ++pass) {
        roofed.clear();
        for (std::uint32_t index = 0; index < floors_.size(); ++index) {
            if (floors_[index].headroom < Spot::open_sky) {
                roofed.emplace_back(index, floors_[index].headroom);
            }
        }
        for (const auto& [index, headroom] : roofed) {
            for (const std::uint32_t next : floors_[index].next) {
                if (next != Floor::none) {
                    floors_[next].headroom = std::min(floors_[next].headroom, headroom);
                }
            }
        }
    }
}

} // namespace romp::nav
