// Getting somewhere with no map: giving way to others, and feeling round whatever is in the way.
#pragma once

#include "minds/crowd.hpp"

#include <functional>

namespace romp::minds {

/// How a journey is going.
struct Way {
    /// 1 or -1 while it goes round something. Keeping to one side is what gets it past a wall.
    float side = 0;
    float clear_seconds = 0;
    Vec3 goal{};
    std::optional<float> nearest; ///< That it has been to the goal.
    float stalled_seconds = 0;
    int setbacks = 0;
    Tick waits_until = 0;

    bool is_stalled() const { return stalled_seconds > 1.5f; }

    void fields(this auto& self, auto&& field) {
        field("side", self.side);
        field("clear_seconds", self.clear_seconds);
        field("goal", self.goal);
        field("nearest", self.nearest);
        field("stalled_seconds", self.stalled_seconds);
        field("setbacks", self.setbacks);
        field("waits_until", self.waits_until);
    }
};

void note_progress(Way& way, Vec3 position, Vec3 goal, float seconds);

/// How far off others may be and still matter to `among_others`.
float heeding_range(const Figure& self, float speed);

/// The nearest velocity to `wanted` that bumps into nobody, and is no faster.
Vec3 among_others(const Figure& self, Vec3 wanted, std::span<const Figure* const> others);

/// The nearest direction to `wanted` that `is_open`, on the side that it is keeping to.
std::optional<Vec3> find_way(Way& way, Vec3 wanted, Vec3 forward, float seconds,
                             const std::function<bool(Vec3)>& is_open);

} // namespace romp::minds
