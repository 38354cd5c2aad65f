// How a lump answers the bodies that touch it. Its light nodes soak up nearly all of a blow, and
// hardly any of a slow rocking, so both are put right between the body and the lump's frame.
#pragma once

#include "physics/jolt/engine.hpp"

namespace romp::jolt {

/// A body that is touching a soft one.
struct Caller {
    BodyId body = BodyId::none;
    bool is_loose = false;
    /// How it came in, until it has been thrown back. The normal is toward it.
    float speed = 0;
    Vec3 normal{};

    void fields(this auto& self, auto&& field) {
        field("body", self.body);
        field("is_loose", self.is_loose);
        field("speed", self.speed);
        field("normal", self.normal);
    }
};

/// One that came in fast sinks in, and is then thrown back as Newton's law of impact says, with the
/// frame's bounce. One that is resting there is steadied.
void receive(const Engine& engine, JPH::Body& frame, std::span<Caller> callers);

} // namespace romp::jolt
