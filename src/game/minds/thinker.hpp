// One creature's tick: now and then it looks about and chooses, and more often it steers.
#pragma once

#include "game/minds/lawn.hpp"

namespace romp::minds {

/// Spreads work that each does once in a `period` evenly over the ticks.
constexpr bool is_turn_of(ThingId id, Tick now, Tick period) {
    return (now + std::to_underlying(id)) % period == 0;
}

Scene scene_for(const Lawn& lawn, State& state, const Figure& self, const Minded& minded);
void live(const Lawn& lawn, State& state, ThingId id, Minded& minded);

// Each of these raises the events for the change.
void take_up(Journal& journal, ThingId id, Mind& mind, const Order& order);
void stand_by(Journal& journal, ThingId id, Mind& mind, float seconds);
/// Call once `mind.bout` has changed.
void announce(Journal& journal, ThingId id, const Mind& mind, Action before, Vec3 point = {});

bool is_same(const Gaze& first, const Gaze& second);

} // namespace romp::minds
