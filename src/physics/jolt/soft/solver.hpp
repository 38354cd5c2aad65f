// One tick of Jolt's soft body solver, for a body that is in no search tree. Left to itself, Jolt
// meets rigid bodies in the order of its tree, which depends on history. Here they are listed.
#pragma once

#include "base/pool.hpp"
#include "physics/jolt/engine.hpp"
#include "physics/jolt/soft/nodes.hpp"

namespace romp::jolt {

struct Meeting {
    const JPH::Body& frame;
    std::span<JPH::Body* const> bodies;
    JPH::AABox around;                 ///< In the world. Each of them reaches into it.
    std::span<const JPH::Vec3> starts; ///< Where the last tick left the nodes.
    float sticking_speed = 0;   ///< A node that slides more slowly than this is held by friction.
    bool wakes_sleepers = true; ///< If not, they are taken to be fixed.
};

/// A body that the nodes touched.
struct Brush {
    const JPH::Body* body = nullptr;
    JPH::Vec3 point;  ///< In the middle of those nodes.
    JPH::Vec3 normal; ///< Toward the body.
    float speed = 0;  ///< At which it and the frame were closing.
};

Nodes nodes_of(JPH::Body& soft);

/// Moves the nodes, and the body's origin to their middle, and changes the velocities of what they
/// touch. Gives that, in the meeting's order.
PooledList<Brush> solve(const Engine& engine, JPH::Body& soft, const Meeting& meeting);

} // namespace romp::jolt
