#include "physics/jolt/impact_listener.hpp"

#include "physics/jolt/convert.hpp"

#include <Jolt/Physics/Body/Body.h>

#include <tuple>

namespace romp::jolt {
namespace {

/// Anything gentler is settling, not hitting.
constexpr float slowest_impact = 0.7f;

Impact impact_of(const JPH::Body& first, const JPH::Body& second,
                 const JPH::ContactManifold& manifold) {
    const JPH::Vec3 point = manifold.GetWorldSpaceContactPointOn1(0);
    const float speed = (first.GetPointVelocity(point) - second.GetPointVelocity(point))
                            .Dot(manifold.mWorldSpaceNormal);
    return {from(first.GetID()),
            from(second.GetID()),
            from(point),
            from(manifold.mWorldSpaceNormal),
            speed,
            first.GetLinearVelocity().Dot(manifold.mWorldSpaceNormal)};
}

void keep_hardest_of_each_pair(std::vector<Impact>& impacts) {
    std::ranges::sort(impacts, {}, [](const Impact& impact) {
        return std::tuple(impact.first, impact.second, -impact.speed, impact.point.x,
                          impact.point.y, impact.point.z, impact.normal.x, impact.normal.y,
                          impact.normal.z);
    });
    const auto repeats = std::ranges::unique(
        impacts, {}, [](const Impact& impact) { return std::pair(impact.first, impact.second); });
    impacts.erase(repeats.begin(), repeats.end());
}

} // namespace

bool ImpactListener::is_wanted(const JPH::Body& first, const JPH::Body& second) const {
    return ((first.GetUserData() | second.GetUserData() | everyones_) & listens) != 0;
}

void ImpactListener::OnContactAdded(const JPH::Body& first, const JPH::Body& second,
                                    const JPH::ContactManifold& manifold,
                                    JPH::ContactSettings& settings) {
    const Impact impact = impact_of(first, second, manifold);
    if (impact.speed >= slowest_impact) {
        const std::scoped_lock lock(mutex_);
        impacts_.push_back(impact);
    }
    OnContactPersisted(first, second, manifold, settings);
}

void ImpactListener::OnContactPersisted(const JPH::Body& first, const JPH::Body& second,
                                        const JPH::ContactManifold& manifold,
                                        JPH::ContactSettings& /*settings*/) {
    if (is_wanted(first, second)) {
        const Impact contact = impact_of(first, second, manifold);
        const std::scoped_lock lock(mutex_);
        contacts_.push_back(contact);
    }
}

void ImpactListener::clear() {
    impacts_.clear();
    contacts_.clear();
}

void ImpactListener::sort() {
    keep_hardest_of_each_pair(impacts_);
    keep_hardest_of_each_pair(contacts_);
}

} // namespace romp::jolt
