// A rope, glue or hinge between two things, or between a thing and the lawn, as plain data that
// the level and the running world share.
#pragma once

#include "base/ids.hpp"
#include "base/math.hpp"
#include "world/unknown.hpp"

#include <array>
#include <string_view>

namespace romp {

/// Counts up from 1 and is never given to another joint.
enum class JointId : std::uint32_t { none = 0 };

struct JointEnd {
    ThingId thing = ThingId::none; ///< None for the lawn.
    std::uint8_t bone = 0;         ///< Of a creature.
    /// In the space of the bone, or of the thing at size 1. A hinge turns about its X axis.
    Pose frame;

    bool operator==(const JointEnd&) const = default;

    void fields(this auto& self, auto&& field) {
        field("thing", self.thing);
        field("bone", self.bone);
        field("frame", self.frame);
    }
};

/// Turns a hinge's second end, anticlockwise as seen from the tip of the axis.
struct Motor {
    static constexpr float top_speed = 2000;
    static constexpr float most_strength = 100'000;
    /// Four of these drive a crate briskly, and don't tip it over.
    static constexpr float usual_strength = 12;

    float degrees_per_second = 0;
    float strength = 0; ///< Newton metres. With none, the hinge swings freely.

    bool operator==(const Motor&) const = default;

    void fields(this auto& self, auto&& field) {
        field("speed", self.degrees_per_second);
        field("strength", self.strength);
    }
};

struct Joint {
    enum class Kind : std::uint8_t { rope, glue, hinge };
    static constexpr std::array<std::string_view, 3> kind_names{"rope", "glue", "hinge"};

    static constexpr std::size_t most = 2000;
    static constexpr float shortest_rope = 0.05f;
    static constexpr float longest_rope = 200;

    Kind kind = Kind::rope;
    std::array<JointEnd, 2> ends{};
    float length = 0; ///< Of a rope. It is slack while its ends are nearer than this.
    Motor motor;
    /// It holds a child to its loose parent. Such glue is neither drawn nor saved.
    bool by_parent = false;
    Unknown unknown;

    bool is_rigid() const { return kind != Kind::rope; }
    bool holds(ThingId id) const { return ends[0].thing == id || ends[1].thing == id; }
    ThingId other_than(ThingId id) const { return ends[ends[0].thing == id ? 1 : 0].thing; }

    bool operator==(const Joint&) const = default;

    void fields(this auto& self, auto&& field) {
        field("kind", self.kind);
        field("ends", self.ends);
        field("length", self.length);
        field("motor", self.motor);
        field("by_parent", self.by_parent);
        field("unknown", self.unknown);
    }
};

using JointSet = Table<JointId, Joint>;

enum class Through : std::uint8_t { any_joint, rigid_joints };

/// `things`, and after them all that are joined to them, nearest first. The lawn joins nothing.
std::vector<ThingId> joined_to(std::vector<ThingId> things, const JointSet& joints,
                               Through through = Through::any_joint);

} // namespace romp
