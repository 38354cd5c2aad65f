// Jolt, set up the one way Romp uses it: its layers, limits, threads and scratch memory.
#pragma once

#include "physics/jolt/layers.hpp"
#include "physics/physics.hpp"

#include <Jolt/Jolt.h>

#include <Jolt/Core/JobSystemThreadPool.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/PhysicsSystem.h>

namespace romp::jolt {

/// Jolt can't allocate until one of these has been made.
struct Registration {
    Registration();
};

class Engine {
public:
    explicit Engine(const PhysicsOptions& options);

    /// Starts again with no bodies.
    void reset();
    bool step();
    /// Rebuilds only the parts of the search trees that have changed. Nothing moves.
    void mend_trees();

    Layers& layers() { return layers_; }
    JPH::PhysicsSystem& system() const { return *system_; }
    /// Only one thread calls in between steps, so no locks are needed.
    JPH::BodyInterface& bodies() const { return system_->GetBodyInterfaceNoLock(); }

private:
    Registration registration_; ///< Comes first.
    bool allow_sleep_;
    JPH::TempAllocatorImplWithMallocFallback scratch_;
    JPH::JobSystemThreadPool jobs_;
    Layers layers_;
    std::unique_ptr<JPH::PhysicsSystem> system_;
};

} // namespace romp::jolt
