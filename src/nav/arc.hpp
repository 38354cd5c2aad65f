// The line that a walker's feet follow through a jump or a climb.
#pragma once

#include "nav/authored.hpp"

namespace romp::nav {

struct Arc {
    NavLink::Kind kind = NavLink::Kind::jump;
    Vec3 from{};
    Vec3 to{};
    float rise = 0; ///< Of a jump, above its higher end.

    /// A jump is a fall under gravity. A climb goes straight up from its lower end, and then
    /// across.
    Vec3 at(float share) const;
    float seconds() const;
    /// Points along it, both ends included, between which it is all but straight.
    std::vector<Vec3> outline() const;
    /// How far a walk it is worth.
    float cost() const;

    void fields(this auto& self, auto&& field) {
        field("kind", self.kind);
        field("from", self.from);
        field("to", self.to);
        field("rise", self.rise);
    }
};

} // namespace romp::nav
