// Timing worlds and their baselines tick by tick, turn and turn about.
#pragma once

#include "bench/benchmark.hpp"
#include "game/rewind/timeline.hpp"
#include "game/world.hpp"

#include <functional>

namespace romp {

inline constexpr int timed_ticks = 600;

/// A world's whole tick, recorded for rewinding.
struct Recorded {
    World world;
    Timeline timeline = Timeline();

    void tick() {
        world.tick();
        timeline.record(world, {});
    }
};

/// The mean time of each. They take turns to go first, so that none always finds the caches cold.
template <std::size_t Count>
std::array<double, Count> time_in_turns(const std::array<std::function<void()>, Count>& ticks) {
    std::array<double, Count> ms{};
    for (std::size_t tick = 0; tick < timed_ticks; ++tick) {
        for (std::size_t turn = 0; turn < Count; ++turn) {
            const std::size_t which = (tick + turn) % Count;
            ms.at(which) += milliseconds_for(ticks.at(which)) / timed_ticks;
        }
    }
    return ms;
}

} // namespace romp
