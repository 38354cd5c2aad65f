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
    /// Set in a body's user data, above its owner, when its contacts are wanted.
    static constexpr std::uint64_t listens = std::uint64_t{1} << 32;

    void listen_to_all(bool all) { everyones_ = all ? listens : 0; }
    void clear();
    /// For a touch that Jolt's rigid step didn't see.
    void add(const JPH::Body& first, const JPH::Body& second, const Impact& touch, bool is_new);
    /// Call after a step. Leaves the hardest impact of each pair of bodies.
    void sort();
    std::span<const Impact> impacts() const { return impacts_; }
    std::span<const Impact> contacts() const { return contacts_; }

    /// Keeps what slides or rolls over the ground from tripping on the seams between its pieces.
    JPH::ValidateResult OnContactValidate(const JPH::Body& first, const JPH::Body& second,
                                          JPH::RVec3Arg origin,
                                          const JPH::CollideShapeResult& touch) override;
    void OnContactAdded(const JPH::Body& first, const JPH::Body& second,
                        const JPH::ContactManifold& manifold,
                        JPH::ContactSettings& settings) override;
    void OnContactPersisted(const JPH::Body& first, const JPH::Body& second,
                            const JPH::ContactManifold& manifold,
                            JPH::ContactSettings& settings) override;

private:
    bool is_wanted(const JPH::Body& first, const JPH::Body& second) const;

    std::uint64_t everyones_ = 0;
    std::mutex mutex_;
    std::vector<Impact> impacts_;
    std::vector<Impact> contacts_;
};

} // namespace romp::jolt
