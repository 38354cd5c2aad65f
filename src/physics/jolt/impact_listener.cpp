#include "physics/jolt/impact_listener.hpp"

#include "physics/jolt/convert.hpp"

#include <Jolt/Physics/Body/Body.h>
#include <Jolt/Physics/Collision/CollideShape.h>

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

// Jolt smooths only the edges inside one shape, and even there a spinning ball bounces off the one
// ahead of it. Here an edge counts only once it is really in the way.
JPH::ValidateResult ImpactListener::OnContactValidate(const JPH::Body& first,
                                                      const JPH::Body& second, JPH::RVec3Arg origin,
                                                      const JPH::CollideShapeResult& touch) {
    constexpr float slowest_tripping = 0.3f;
    constexpr float deepest_seam = 0.012f;
    constexpr float square_on = 0.9998f;
    if (second.GetObjectLayer() != Conduct::ground_layer ||
        second.GetShape()->GetSubType() == JPH::EShapeSubType::Plane ||
        first.GetLinearVelocity().Length() < slowest_tripping) {
        return JPH::ValidateResult::AcceptAllContactsForThisBodyPair;
    }
    const JPH::Vec3 gap = touch.mContactPointOn1 - touch.mContactPointOn2;
    const JPH::Vec3 way =
        (gap.IsNearZero(1e-11f) ? touch.mPenetrationAxis : gap).NormalizedOr(JPH::Vec3::sAxisY());
    const JPH::Vec3 face =
        second.GetWorldSpaceSurfaceNormal(touch.mSubShapeID2, origin + touch.mContactPointOn2);
    const bool is_a_seam = touch.mPenetrationDepth < deepest_seam &&
                           std::max(std::abs(way.GetY()), std::abs(way.Dot(face))) < square_on;
    return is_a_seam ? JPH::ValidateResult::RejectContact : JPH::ValidateResult::AcceptContact;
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

void ImpactListener::add(const JPH::Body& first, const JPH::Body& second, const Impact& touch,
                         bool is_new) {
    if (is_new && touch.speed >= slowest_impact) {
        impacts_.push_back(touch);
    }
    if (is_wanted(first, second)) {
        contacts_.push_back(touch);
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
