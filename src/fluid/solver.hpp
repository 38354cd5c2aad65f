// Position-based fluids (Macklin and Müller, 2013), taken in small steps of one iteration each
// (Macklin and others, 2019). Each pass reads only what the one before wrote, so the result is the
// same however the drops are shared among threads.
#pragma once

#include "fluid/liquid.hpp"
#include "physics/body.hpp"

#include <memory>
#include <span>

namespace romp {
class Physics;
}

namespace romp::fluid {

/// A drop was against a body.
struct Contact {
    BodyId body = BodyId::none;
    std::uint32_t drop = 0;
    Vec3 push{}; ///< The velocity that the body gave it over the tick.
};

struct SolverOptions {
    int threads = 1;
    bool is_vectorised = true; ///< It changes no result.
};

/// It holds only scratch space, so it is no part of a snapshot.
class Solver {
public:
    explicit Solver(const SolverOptions& options = {});
    ~Solver();
    Solver(const Solver&) = delete;
    Solver& operator=(const Solver&) = delete;

    /// Moves up to `most_drops` on by a tick, shares out their heat, and sets those that are cold.
    /// It leaves them in another order.
    void step(std::vector<Drop>& drops, std::span<const Liquid> liquids, const Physics& physics);

    /// Those of the last step, in the order of their drops.
    std::span<const Contact> contacts() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace romp::fluid
