// A creature's way to a place, and going along it.
#pragma once

#include "play/actors.hpp"

namespace romp::console {

struct Creature;

struct Journey {
    enum class Status : std::uint8_t { idle, planning, moving, arrived, failed };

    /// A link that is taken at the route's end.
    struct Hop {
        format::Link::Way way = format::Link::none;
        Vec from;
        Vec to;
        Number arc;
        Tick began = 0;
        Tick ticks = 0; ///< 0 until it takes off.
    };

    Status status = Status::idle;
    bool runs = false;
    bool is_a_whim = false; ///< Its mind chose it, so scripts hear nothing.
    /// The route stops short, at a link or for want of room, and another is planned from there.
    bool is_partial = false;
    Vec goal;
    ShortList<std::uint16_t, 96> route; ///< Footholds.
    int aim = 0;
    Hop hop;
    Tick checked_at = 0;
    Vec checked_place;
    int setbacks = 0;

    bool is_under_way() const { return status == Status::planning || status == Status::moving; }
    bool is_hopping() const { return status == Status::moving && hop.ticks > 0; }
    /// For a creature that has been taken off its route.
    void start_again() { status = is_under_way() ? Status::planning : status; }
};

Number pace_of(bool runs);
/// Sets its wish. True while it is on a link, where its legs have no say.
bool travel(Creature& creature);
/// With no reason, it has arrived.
void end_journey(Creature& creature, Text reason = {});

} // namespace romp::console
