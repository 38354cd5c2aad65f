// Which events the player should see and hear, when ticks are run more than once: each one once,
// whether it first came in a guess or only in its correction.
#pragma once

#include "world/events.hpp"

namespace romp::net::rollback {

class Retelling {
public:
    /// That tick and those after it are about to be run again.
    void doubt_from(Tick tick);
    /// Call after every tick, new or not, with its number and its events.
    void note(Tick tick, std::span<const Event> events);
    /// Those that haven't been told yet.
    PooledList<Event> take_news() { return std::exchange(news_, {}); }
    /// No tick before this will be run again.
    void settle(Tick tick);

private:
    struct Told {
        Event event;
        Tick tick = 0;
        bool is_doubted = false;
    };

    std::vector<Told> told_;
    PooledList<Event> news_;
};

} // namespace romp::net::rollback
