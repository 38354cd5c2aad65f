// The baseline for benchmarks: bodies on a floor in Jolt alone, with the same solver settings and
// threads as `Physics` but none of its records, listeners or ordering.
#pragma once

#include "physics/physics.hpp"

namespace romp {

class BareJolt {
public:
    explicit BareJolt(const PhysicsOptions& options);
    ~BareJolt();
    BareJolt(const BareJolt&) = delete;
    BareJolt& operator=(const BareJolt&) = delete;

    /// Adds a body at each of `positions`. Of the traits, only motion, mass and friction count.
    void add(const Shape& shape, const BodyTraits& traits, std::span<const Vec3> positions);
    /// Adds the same bodies and joints as `physics` has, moving as they are.
    void copy(const Physics& physics);
    void step();
    /// Of each body, in the order they were added.
    std::vector<Vec3> centres() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace romp
