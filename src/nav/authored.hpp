// What a level says about getting around it: who the walkable space is for, where it is, and where
// it can be left by a jump or a climb.
#pragma once

#include "base/field.hpp"
#include "base/math.hpp"

#include <array>

namespace romp {

/// The smallest walker that the level is baked for. Bigger ones share the same graph.
struct NavProfile {
    float spacing = 0.5f;
    float radius = 0.18f;
    float clearance = 0.5f;
    float step = 0.4f;
    float slope = 45; ///< Degrees.

    bool operator==(const NavProfile&) const = default;

    void fields(this auto& self, auto&& field) {
        field(Field{"spacing", "Spacing", 0.25f, 4, 0.25f}, self.spacing);
        field(Field{"radius", "Radius", 0, 2, 0.02f}, self.radius);
        field(Field{"clearance", "Clearance", 0.1f, 10, 0.1f}, self.clearance);
        field(Field{"step", "Step", 0, 2, 0.05f}, self.step);
        field(Field{"slope", "Slope", 0, 80, 5}, self.slope);
    }
};

/// A box about a thing's origin, which turns with it. Once a level has any, only the floors inside
/// them are walkable.
struct NavVolume {
    Vec3 size{20, 10, 20};

    bool operator==(const NavVolume&) const = default;

    void fields(this auto& self, auto&& field) {
        field(Field{"size", "Size", 0.5f, 2000, 1}, self.size);
    }
};

/// A way from a thing's origin to somewhere that can't be walked to.
struct NavLink {
    enum class Kind : std::uint8_t { jump, climb };
    static constexpr auto kind_names = std::to_array<std::string_view>({"jump", "climb"});
    static constexpr float longest = 30;

    Kind kind = Kind::jump;
    Vec3 to{0, 0, 3}; ///< Along the thing's own axes.
    bool both_ways = true;
    float arc = 0.6f; ///< How far a jump rises above its higher end.

    bool operator==(const NavLink&) const = default;

    void fields(this auto& self, auto&& field) {
        field(Field{.key = "kind", .label = "Kind", .choices = kind_names}, self.kind);
        field(Field{"to", "To", -longest, longest, 0.25f}, self.to);
        field(Field{"both_ways", "Both ways"}, self.both_ways);
        field(Field{"arc", "Arc", 0.1f, 10, 0.1f}, self.arc);
    }
};

} // namespace romp
