// The baseline for benchmarks: boxes on a floor in Jolt alone, with the same solver settings and
// threads as `Physics` but none of its records, listeners or ordering.
#pragma once

#include "physics/physics.hpp"

namespace romp {

class BareBoxes {
public:
    explicit BareBoxes(const PhysicsOptions& options);
    ~BareBoxes();
    BareBoxes(const BareBoxes&) = delete;
    BareBoxes& operator=(const BareBoxes&) = delete;

    /// Adds a body at each of `positions`. Of the traits, only motion, mass and friction count.
    void add(const Shape& shape, const BodyTraits& traits, std::span<const Vec3> positions);
    void step();
    /// Of each box, in the order they were added.
    std::vector<Vec3> centres() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace romp
