// Finds the loose things that roll or scrape near the ears. What tells the two apart is how fast a
// thing slips where it touches.
#pragma once

#include "audio/sound.hpp"
#include "base/pool.hpp"
#include "game/hearing/listener.hpp"

namespace romp {

struct Rubbing {
    ThingId thing = ThingId::none;
    LastingSound sound;
};

/// Of the few that are most to be heard.
PooledList<Rubbing> find_rubbing(const Systems& systems, const Listener& listener);

} // namespace romp
