// What a rollback costs, beside the ticks that it runs again.
#pragma once

namespace romp {

/// Means over a minute of Bat Duel between two, in milliseconds.
struct RollbackCost {
    static constexpr int ticks = 8;

    /// A restore, those ticks, and the snapshot that is taken on the way.
    double rollback_ms = 0;
    /// `World::tick` and nothing else, in a world that is given the same inputs on time.
    double tick_ms = 0;
    /// What hashing adds to one rollback in 32.
    double check_ms = 0;
    /// Both worlds came to the same hash.
    bool agrees = false;

    double in_ticks() const { return rollback_ms / tick_ms; }
};

RollbackCost measure_rollback(int threads);

} // namespace romp
