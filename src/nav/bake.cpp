// The floors of a cell that are joined within it make a patch, and each patch gives one spot, on
// its roomiest floor. So a doorway is found wherever it lies on the grid.
#include "nav/bake.hpp"

#include "nav/floors.hpp"

namespace romp::nav {
namespace {

class Baker {
public:
    Baker(const Voxels& voxels, std::optional<std::span<const Volume>> volumes)
        : grid_(voxels.grid()), floors_(voxels), all_(floors_.all()), volumes_(volumes),
          layers_(all_.size(), no_layer), passage_(all_.size()) {}

    Baked bake() {
        // The ring of cells round the tile is numbered too, as its own tiles will number it.
        for (int z = -1; z <= Tile::cells; ++z) {
            for (int x = -1; x <= Tile::cells; ++x) {
                find_patches({x, z});
            }
        }
        for (const Reject& reject : floors_.rejects()) {
            int& count = reject.why == Reject::Why::steep ? waste_.steep : waste_.low;
            count += is_wanted(reject.point) ? 1 : 0;
        }
        return {make_tile(), waste_};
    }

private:
    static constexpr std::uint8_t no_layer = 255;

    struct Patch {
        int cell = 0;
        std::size_t first = 0; ///< Its floors, in `members_`.
        std::size_t end = 0;
        std::uint32_t best = 0;
    };

    bool is_wanted(Vec3 point) const {
        return !volumes_ || std::ranges::any_of(*volumes_, [point](const Volume& volume) {
            return volume.contains(point);
        });
    }

    bool is_free(std::uint32_t index) const {
        return layers_[index] == no_layer && all_[index].room >= grid_.least_room() &&
               (!volumes_ || is_wanted(floors_.position_of(all_[index])));
    }

    /// Its place within its cell.
    Square voxel_of(const Floor& floor) const {
        return {(floor.x - grid_.margin()) & (Grid::voxels - 1),
                (floor.z - grid_.margin()) & (Grid::voxels - 1)};
    }

    bool leaves_cell(const Floor& floor, std::size_t side) const {
        const Square next = voxel_of(floor) + sides[side];
        return std::min(next.x, next.z) < 0 || std::max(next.x, next.z) >= Grid::voxels;
    }

    void find_patches(Square cell) {
        const bool is_own = std::min(cell.x, cell.z) >= 0 && std::max(cell.x, cell.z) < Tile::cells;
        const int left = grid_.margin() + cell.x * Grid::voxels;
        const int top = grid_.margin() + cell.z * Grid::voxels;
        std::uint8_t layer = 0;
        for (int z = top; z < top + Grid::voxels; ++z) {
            const std::uint32_t end = floors_.in_column(left + Grid::voxels - 1, z).second;
            for (std::uint32_t index = floors_.in_column(left, z).first; index < end; ++index) {
                if (layer < Spot::most_layers && is_free(index)) {
                    const Patch patch = flood(index, layer++, cell.z * Tile::cells + cell.x);
                    is_own ? patches_.push_back(patch) : void();
                }
            }
        }
        const auto [first, end] = floors_.in_column(left, top);
        if (is_own && layer == 0 && first < end && is_wanted(floors_.position_of(all_[end - 1]))) {
            ++waste_.narrow;
        }
    }

    Patch flood(std::uint32_t seed, std::uint8_t layer, int cell) {
        Patch patch{.cell = cell, .first = members_.size(), .best = seed};
        layers_[seed] = layer;
        members_.push_back(seed);
        for (std::size_t at = patch.first; at < members_.size(); ++at) {
            const Floor& floor = all_[members_[at]];
            patch.best = merit_of(floor) > merit_of(all_[patch.best]) ? members_[at] : patch.best;
            for (std::size_t side = 0; side < sides.size(); ++side) {
                const std::uint32_t next = floor.next[side];
                if (next != Floor::none && !leaves_cell(floor, side) && is_free(next)) {
                    layers_[next] = layer;
                    members_.push_back(next);
                }
            }
        }
        patch.end = members_.size();
        return patch;
    }

    /// The most room, then the most headroom, then the nearest to the middle.
    int merit_of(const Floor& floor) const {
        const Square off = voxel_of(floor) + Square{-Grid::voxels / 2, -Grid::voxels / 2};
        return (floor.room << 16) + (floor.headroom << 8) - off.x * off.x - off.z * off.z;
    }

    /// How wide the widest way is from the patch's spot to each of its floors.
    void measure_passages(const Patch& patch) {
        passage_[patch.best] = all_[patch.best].room;
        waiting_.assign(1, patch.best);
        for (std::size_t at = 0; at < waiting_.size(); ++at) {
            const std::uint32_t index = waiting_[at];
            for (std::size_t side = 0; side < sides.size(); ++side) {
                const std::uint32_t next = all_[index].next[side];
                if (next == Floor::none || leaves_cell(all_[index], side) ||
                    layers_[next] != layers_[index]) {
                    continue;
                }
                if (const auto room = std::min(passage_[index], all_[next].room);
                    room > passage_[next]) {
                    passage_[next] = room;
                    waiting_.push_back(next);
                }
            }
        }
    }

    Spot spot_for(const Patch& patch) {
        constexpr int nibble = 15;
        const Floor& best = all_[patch.best];
        const Square voxel = voxel_of(best);
        Spot spot{.headroom = best.headroom};
        spot.voxel = (voxel.z * Grid::voxels + voxel.x) & nibble;
        spot.width = (best.room - grid_.least_room() + 1) & nibble;
        measure_passages(patch);
        for (std::size_t at = patch.first; at < patch.end; ++at) {
            const std::uint32_t index = members_[at];
            for (std::size_t side = 0; side < sides.size(); ++side) {
                const std::uint32_t next = all_[index].next[side];
                if (next == Floor::none || !leaves_cell(all_[index], side) ||
                    layers_[next] == no_layer) {
                    continue;
                }
                const int width =
                    std::min(passage_[index], all_[next].room) - grid_.least_room() + 1;
                if (Spot::Exit& exit = spot.exits[side]; width > exit.width) {
                    exit.layer = layers_[next] & nibble;
                    exit.width = width & nibble;
                }
            }
        }
        return spot;
    }

    std::int32_t height_of(const Patch& patch) const {
        const Floor& floor = all_[patch.best];
        return static_cast<std::int32_t>(
            std::lround((floor.height - floor.rise / 2) * Spot::heights_a_metre));
    }

    Tile make_tile() {
        Tile tile;
        if (patches_.empty()) {
            return tile;
        }
        tile.base = std::ranges::min(patches_ | std::views::transform([this](const Patch& each) {
                                         return height_of(each);
                                     }));
        tile.starts.resize(Tile::area + 1);
        for (const Patch& patch : patches_) {
            // One that is too far above the rest keeps its layer, and nothing fits on it.
            const std::int32_t height = height_of(patch) - tile.base;
            Spot& spot = tile.spots.emplace_back();
            if (std::in_range<std::uint16_t>(height)) {
                spot = spot_for(patch);
                spot.height = static_cast<std::uint16_t>(height);
            }
            ++tile.starts[patch.cell + 1];
        }
        const bool is_plain = std::ranges::count(tile.starts, 1) == Tile::area &&
                              std::ranges::count(tile.spots, tile.spots.front()) == Tile::area;
        if (is_plain) {
            return {.base = tile.base, .spots = {tile.spots.front()}};
        }
        for (int cell = 0; cell < Tile::area; ++cell) {
            tile.starts[cell + 1] += tile.starts[cell];
        }
        return tile;
    }

    Grid grid_;
    Floors floors_;
    std::span<const Floor> all_;
    std::optional<std::span<const Volume>> volumes_;
    /// Of each floor: its patch's number within its cell, and the room on the way to it.
    std::vector<std::uint8_t> layers_;
    std::vector<std::uint8_t> passage_;
    std::vector<std::uint32_t> members_;
    std::vector<std::uint32_t> waiting_;
    std::vector<Patch> patches_;
    Waste waste_;
};

} // namespace

bool Volume::contains(Vec3 point) const {
    // So that one which stands on a floor takes that in.
    constexpr float grace = 0.02f;
    const Vec3 inside = glm::conjugate(pose.rotation) * (point - pose.position);
    return glm::all(glm::lessThanEqual(glm::abs(inside), size / 2.0f + grace));
}

Baked bake(const Voxels& voxels, std::optional<std::span<const Volume>> volumes) {
    return Baker(voxels, volumes).bake();
}

} // namespace romp::nav
