// Collects impacts from Jolt's threads, and puts them in an order that doesn't depend on them.
#pragma once

#include "physics/body.hpp"

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Collision/ContactListener.h>

#include <mutex>
#include <span>
#include <vector>

namespace romp::jolt {

class ImpactListener final : public JPH::ContactListener {
public:
    void clear() { impacts_.clear(); }
    /// Call after a step. Leaves the hardest impact of each pair of bodies.
    void sort();
    std::span<const Impact> impacts() const { return impacts_; }

    void OnContactAdded(const JPH::Body& first, const JPH::Body& second,
                        const JPH::ContactManifold& manifold,
                        JPH::ContactSettings& settings) override;

private:
    std::mutex mutex_;
    std::vector<Impact> impacts_;
};

} // namespace romp::jolt
