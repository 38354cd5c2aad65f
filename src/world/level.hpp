// The level is a document: what was placed, and where. The world is its running copy.
#pragma once

#include "base/ids.hpp"
#include "base/table.hpp"
#include "world/script.hpp"

#include <string>

namespace romp {

struct Placement {
    std::string block;
    std::string asset; ///< "pack/model", or empty for the built-in toy.
    Vec3 position{};   ///< Of the bottom centre.
    float yaw_degrees = 0;
    /// Chooses among a block's looks: each person's face, clothes and build.
    std::uint32_t variant = 0;
    /// Members of the file that this Romp has no use for, as JSON, to be written back.
    std::string unknown;

    Pose pose() const { return {position, turn_by_yaw(from_degrees(yaw_degrees))}; }
    /// Rounds to a millimetre and a tenth of a degree, which keeps files readable.
    void move_to(Vec3 to, float yaw);

    bool operator==(const Placement&) const = default;

    void fields(this auto& self, auto&& field) {
        field("block", self.block);
        field("asset", self.asset);
        field("position", self.position);
        field("yaw", self.yaw_degrees);
        field("variant", self.variant);
        field("unknown", self.unknown);
    }
};

struct Level {
    static constexpr std::size_t most_things = 100'000;
    static constexpr std::uint32_t largest_id = 1'000'000'000;
    /// Metres from the origin, along any axis.
    static constexpr float reach = 5'000;

    std::string name;
    std::uint32_t seed = 0;
    Table<ThingId, Placement> things;
    ScriptSet scripts;
    std::string unknown; ///< As in `Placement`.

    bool operator==(const Level&) const = default;

    void fields(this auto& self, auto&& field) {
        field("name", self.name);
        field("seed", self.seed);
        field("things", self.things);
        field("scripts", self.scripts);
        field("unknown", self.unknown);
    }
};

/// False for a point that is too far out, or not a number.
bool within_level(Vec3 point);

} // namespace romp
