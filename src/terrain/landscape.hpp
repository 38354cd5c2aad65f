// Terrains, and the patches in which their heights and tiles are kept. Only a patch that has been
// changed is stored, so an edit costs the same on any size of terrain, and an endless one is no
// different from the rest.
#pragma once

#include "base/math.hpp"
#include "base/table.hpp"

#include <array>
#include <string>

namespace romp {

enum class TerrainId : std::uint32_t { none = 0 };
using Height = std::int16_t;
inline constexpr float height_step = 1.0f / 256;
/// What a cell is made of: its place in the atlas, counting along the rows.
using Tile = std::uint8_t;

/// What an endless terrain is grown from.
struct Wilds {
    static constexpr float highest_hills = 100;
    static constexpr float most_props = 4;
    static constexpr float deepest = 100;

    std::uint32_t seed = 0;
    float hills = 40; ///< About how many metres high the highest are.
    float props = 1;  ///< Times the usual number of trees and rocks.
    /// With one, it is a sea bed that many metres down, with islands far from its middle.
    float depth = 0;

    bool operator==(const Wilds&) const = default;

    void fields(this auto& self, auto&& field) {
        field("seed", self.seed);
        field("hills", self.hills);
        field("props", self.props);
        field("depth", self.depth);
    }
};

/// A picture of tiles, in place of the built-in ones.
struct Atlas {
    static constexpr int most_across = 8;

    std::string picture; ///< From the folder of the game, or else of the level.
    int columns = 1;
    int rows = 1;

    bool operator==(const Atlas&) const = default;

    void fields(this auto& self, auto&& field) {
        field("picture", self.picture);
        field("columns", self.columns);
        field("rows", self.rows);
    }
};

struct Terrain {
    static constexpr std::size_t most = 64;
    static constexpr int most_cells = 256;
    static constexpr float smallest_cell = 0.25f;
    static constexpr float biggest_cell = 15;

    Vec2 middle{}; ///< In X and Z.
    int columns = 32;
    int rows = 32;
    float cell = 4;
    std::optional<Atlas> atlas;
    /// With these it is endless, and its columns and rows only say where its cells line up.
    std::optional<Wilds> wilds;
    /// Members of its file that this Romp has no use for, as JSON without brackets.
    std::string unknown;

    bool operator==(const Terrain&) const = default;

    void fields(this auto& self, auto&& field) {
        field("middle", self.middle);
        field("columns", self.columns);
        field("rows", self.rows);
        field("cell", self.cell);
        field("atlas", self.atlas);
        field("wilds", self.wilds);
        field("unknown", self.unknown);
    }
};

/// Counted in patches, from the terrain's corner with the least X and Z.
struct PatchKey {
    TerrainId terrain = TerrainId::none;
    int x = 0;
    int z = 0;

    auto operator<=>(const PatchKey&) const = default;

    void fields(this auto& self, auto&& field) {
        field("terrain", self.terrain);
        field("x", self.x);
        field("z", self.z);
    }
};

/// A square of cells, row by row, and the first corner of each. Every corner is in just one patch,
/// so neighbours can't disagree.
struct Patch {
    static constexpr int side = 16;
    static constexpr std::size_t area = std::size_t{side} * side;
    static constexpr std::size_t most = 20'000;

    std::array<Height, area> heights{};
    std::array<Tile, area> tiles{};

    bool operator==(const Patch&) const = default;

    void save(SnapshotWriter& out) const { out.write_bytes(this, sizeof *this); }
    void load(SnapshotReader& in) { in.read_bytes(this, sizeof *this); }
};

/// What a landscape is to have in place of what it has. Nothing removes an entry, and a terrain
/// takes its patches with it.
struct Reshaping {
    Table<TerrainId, std::optional<Terrain>> terrains;
    Table<PatchKey, std::optional<Patch>> patches;

    bool empty() const { return terrains.empty() && patches.empty(); }
    void fields(this auto& self, auto&& field) {
        field("terrains", self.terrains);
        field("patches", self.patches);
    }
};

struct Landscape {
    Table<TerrainId, Terrain> terrains;
    Table<PatchKey, Patch> patches;

    bool operator==(const Landscape&) const = default;

    void fields(this auto& self, auto&& field) {
        field("terrains", self.terrains);
        field("patches", self.patches);
    }
};

/// One touch of a sculpting or painting brush.
struct Brush {
    enum class Kind : std::uint8_t { raise, lower, smooth, flatten, ramp, noise, paint };
    static constexpr float biggest = 128;

    Kind kind = Kind::raise;
    Vec3 at{};
    /// Paint and a ramp run from here. `flatten` levels the ground to this height.
    Vec3 from{};
    float radius = 4;
    /// Metres, at its middle. For `smooth`, `flatten` and `ramp`, the share of the way to go.
    float strength = 0.25f;
    Tile tile = 0;
    std::uint32_t seed = 0;

    void fields(this auto& self, auto&& field) {
        field("kind", self.kind);
        field("at", self.at);
        field("from", self.from);
        field("radius", self.radius);
        field("strength", self.strength);
        field("tile", self.tile);
        field("seed", self.seed);
    }
};

} // namespace romp
