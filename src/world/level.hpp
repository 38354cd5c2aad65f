// The level is a document: what was placed, and where. The world is its running copy.
#pragma once

#include "base/ids.hpp"
#include "base/table.hpp"
#include "world/joint.hpp"
#include "world/script.hpp"

#include <string>

namespace romp {

struct Placement {
    static constexpr float smallest = 0.05f;
    static constexpr float biggest = 20;

    std::string block;
    std::string asset; ///< "pack/model", or empty for the built-in toy.
    Vec3 position{};   ///< Of the bottom centre.
    float yaw_degrees = 0;
    /// Chooses among a block's looks: each person's face, clothes and build.
    std::uint32_t variant = 0;
    /// How it leans, before it is turned by its yaw. Only parts of machines do.
    Quat tilt = unturned;
    /// Without these, it has its block's.
    std::optional<Vec3> paint;
    std::optional<float> size;
    /// Members of the file that this Romp has no use for, as JSON, to be written back.
    std::string unknown;

    Pose pose() const;
    /// Rounds to a millimetre and a tenth of a degree, which keeps files readable.
    void move_to(Vec3 to, float yaw);
    void move_to(const Pose& to);

    bool operator==(const Placement&) const = default;

    void fields(this auto& self, auto&& field) {
        field("block", self.block);
        field("asset", self.asset);
        field("position", self.position);
        field("yaw", self.yaw_degrees);
        field("variant", self.variant);
        field("tilt", self.tilt);
        field("paint", self.paint);
        field("size", self.size);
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
    JointSet joints;
    ScriptSet scripts;
    std::string unknown; ///< As in `Placement`.

    bool operator==(const Level&) const = default;

    void fields(this auto& self, auto&& field) {
        field("name", self.name);
        field("seed", self.seed);
        field("things", self.things);
        field("joints", self.joints);
        field("scripts", self.scripts);
        field("unknown", self.unknown);
    }
};

/// To a tenth of a millimetre and about a thousandth of a degree, which keeps files readable.
Pose rounded(const Pose& pose);

/// False for a point that is too far out, or not a number.
bool within_level(Vec3 point);

} // namespace romp
