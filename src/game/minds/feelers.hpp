// The rays with which a creature finds walls, props and drops ahead of it.
#pragma once

#include "game/minds/minded.hpp"

namespace romp::minds {

class Feelers {
public:
    /// It may walk right up to `target`.
    Feelers(const Surroundings& world, const Figure& self, ThingId target);

    /// Whether its nose can go `reach` that way. Others on their feet don't count.
    bool is_open(Vec3 direction, float reach) const;
    /// Whether the ground falls away, at `reach` beyond its nose, by more than it cares to step.
    bool finds_drop(Vec3 direction, float reach) const;
    /// Whether something loose, or someone who is down, is right ahead.
    bool finds_prop(Vec3 direction, float reach) const;

private:
    bool is_blocked(Vec3 from, Vec3 to) const;
    /// Of whatever is under `point`, within `depth`.
    std::optional<float> height_under(Vec3 point, float depth) const;

    const Surroundings& world_;
    const Figure& self_;
    Ignored ignored_;
    float step_;
};

} // namespace romp::minds
