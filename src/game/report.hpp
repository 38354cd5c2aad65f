// The JSON account of a run that `--report` writes, for people and programs to check.
#pragma once

#include "base/error.hpp"
#include "game/world.hpp"

namespace romp {

class Report {
public:
    /// Call after each tick.
    void note_events(const World& world);
    /// For when the world has gone back to `tick`.
    void forget_from(Tick tick);
    /// For when another world takes the place of one that ran for so long. The ticks count on.
    void go_on_after(Tick ticks) { earlier_ += ticks; }
    Tick earlier_ticks() const { return earlier_; }
    std::string to_text(const World& world, std::span<const Error> errors) const;

private:
    struct Entry {
        Tick tick = 0;
        Event event;
    };
    std::vector<Entry> entries_;
    Tick earlier_ = 0;
};

/// "standing", "down", "getting_up", "staggering" or "whole".
std::string_view state_name(const Systems& systems, ThingId id);
inline std::string_view state_name(const World& world, ThingId id) {
    return state_name(world.systems(), id);
}

} // namespace romp
