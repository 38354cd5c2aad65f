// What happens to any prop that loses its form, whether it breaks, burns down or melts.
#pragma once

#include "game/family.hpp"

namespace romp {

/// The first time, it also lets go of all that it held, stops shining and stops floating.
inline void ruin(Things& things, Joints& joints, Family& family, ThingId id, Wear wear,
                 Remains remains) {
    if (const Thing& thing = things.at(id); !thing.is_ruined()) {
        family.forget(id);
        joints.forget(id);
        things.set_riding(id, false);
        things.set_light(id, thing.look.light_colour, 0);
        things.set_conduct(id, {.layer = thing.conduct.layer, .listens = thing.conduct.listens});
    }
    things.set_wear(id, std::move(wear));
    things.set_remains(id, std::move(remains));
}

} // namespace romp
