// What happens to any prop that loses its form, whether it breaks, burns down or melts, and how
// that is undone.
#pragma once

#include "game/family.hpp"
#include "game/mover.hpp"

namespace romp {

struct Ruin {
    /// The first time, it also stops gliding, and lets go of its joints and its family.
    void befall(ThingId id, Wear wear, Remains remains) const;
    /// It takes hold of them again, back where it was.
    void undo(ThingId id) const;

    Things& things;
    Physics& physics;
    Joints& joints;
    Family& family;
    Mover& mover;
};

} // namespace romp
