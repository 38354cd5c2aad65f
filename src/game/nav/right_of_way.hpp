// Undoes jams. One that is held up presses on, and whoever is in front of it with a higher id backs
// off, taking on its rank so that those behind back off too. The lowest id in a jam therefore
// always gets through (priority inheritance, as in Okumura and others' PIBT, 2019).
#pragma once

#include "minds/crowd.hpp"

namespace romp::nav {

struct Precedence {
    Tick until = 0; ///< It presses on, or backs off, up to here.
    ThingId rank = ThingId::none;
    Vec3 bearing{}; ///< The way that it needs to be clear.
    bool backs_off = false;

    bool lasts(Tick now) const { return now < until; }

    void fields(this auto& self, auto&& field) {
        field("until", self.until);
        field("rank", self.rank);
        field("bearing", self.bearing);
        field("backs_off", self.backs_off);
    }
};

Precedence pressing_on(ThingId id, Vec3 bearing, Tick now);

/// How far off another may be and still matter.
float jam_reach(const minds::Figure& self);

/// What `self`, which is bound along `bearing`, takes on from an `other` that is pressing on or
/// backing off. None unless it is outranked and in the way. It backs off only where `is_open`.
std::optional<Precedence> give_way(const minds::Figure& self, ThingId rank, Vec3 bearing,
                                   const minds::Figure& other, const Precedence& others, Tick now,
                                   const std::function<bool(Vec3)>& is_open);

} // namespace romp::nav
