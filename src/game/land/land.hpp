// The terrain as it is now, and the bodies that things collide with.
#pragma once

#include "game/dynamics.hpp"
#include "game/mover.hpp"

namespace romp {

class Land final : public SystemWith<Landscape> {
public:
    Land(Things&, Mover&, Dynamics&, Physics&) {}

    const Landscape& now() const { return state_; }
    /// Of the terrain, or else of the lawn, whatever stands on it.
    float height_at(Vec3 /*point*/) const { return 0; }
    /// Where the ground's bodies have come, gone or changed during the last tick and since.
    std::span<const Bounds> touched() const { return {}; }
};

} // namespace romp
