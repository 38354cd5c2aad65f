// What has changed in a shared world, besides how things move. Every guest is sent the same ones,
// and needs all of them, in order.
#pragma once

#include "game/scripts/console.hpp"
#include "game/sharing/facts.hpp"
#include "game/sharing/motion.hpp"
#include "world/level_changes.hpp"

namespace romp {

struct Bulletin {
    Frame frame = 0;
    Tick now = 0;
    /// Goes up when the world starts again, is rewound or is replaced.
    std::uint32_t era = 0;
    /// Goes up when the host opens another level.
    std::uint32_t openings = 0;
    /// It is for someone who has just come, and tells of all that there is.
    bool is_whole = false;

    LevelChanges level;
    Reshaping land; ///< Of the running world.
    Facts facts;
    /// Of things that have arrived or jumped.
    Table<ThingId, Motion> cuts;
    PooledList<Event> events;
    std::vector<ConsoleLine> console;

    bool empty() const {
        return level.empty() && land.empty() && facts.empty() && cuts.empty() && events.empty() &&
               console.empty();
    }
    void fields(this auto& self, auto&& field) {
        field("frame", self.frame);
        field("now", self.now);
        field("era", self.era);
        field("openings", self.openings);
        field("is_whole", self.is_whole);
        field("level", self.level);
        field("land", self.land);
        field("facts", self.facts);
        field("cuts", self.cuts);
        field("events", self.events);
        field("console", self.console);
    }
};

} // namespace romp
