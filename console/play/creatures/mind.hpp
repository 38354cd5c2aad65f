// A small mind. It obeys an order, or runs from what it fears, or goes to what it likes, or else
// wanders and grazes.
#pragma once

#include "play/actors.hpp"

namespace romp::console {

struct Creature;

enum class Attitude : std::uint8_t { friendly, curious, fear, hostile, hunt, ignore };

struct Order {
    enum class Kind : std::uint8_t { none, go_to, follow, hold, flee };

    Kind kind = Kind::none;
    bool runs = false;
    Thing thing;
    Vec point;
    Number distance = 1;
};

struct Mind {
    struct Feeling {
        Name about = 0; ///< A species, a block, "you", "noise" or "anyone".
        Attitude attitude = Attitude::ignore;
    };

    Name species = 0; ///< With none, there is no mind.
    ShortList<Feeling, 6> feelings;
    Number boldness = 0.3;
    Order order;
    Vec home;
    Vec stroll; ///< Where it is wandering to, or running from.
    bool is_strolling = false;
    Tick until = 0; ///< Of its stroll or its rest.
    Tick scared_until = 0;

    Attitude attitude_to(Name name) const;
    void feel(Name about, Attitude attitude);
};

/// Sets its wish, once every few ticks.
void think(Creature& creature);
void scare(Creature& creature, const Vec& from, Thing of);

} // namespace romp::console
