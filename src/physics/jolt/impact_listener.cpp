#include "physics/jolt/impact_listener.hpp"

#include "physics/jolt/convert.hpp"

#include <Jolt/Physics/Body/Body.h>

#include <tuple>

namespace romp::jolt {
namespace {

/// Anything gentler is settling, not hitting.
constexpr float slowest_impact = 0.7f;

} // namespace

void ImpactListener::OnContactAdded(const JPH::Body& first, const JPH::Body& second,
                                    const JPH::ContactManifold& manifold,
                                    JPH::ContactSettings& /*settings*/) {
    const JPH::Vec3 point = manifold.GetWorldSpaceContactPointOn1(0);
    const float speed = (first.GetPointVelocity(point) - second.GetPointVelocity(point))
                            .Dot(manifold.mWorldSpaceNormal);
    if (speed >= slowest_impact) {
        const std::scoped_lock lock(mutex_);
        impacts_.push_back({from(first.GetID()), from(second.GetID()), from(point),
                            from(manifold.mWorldSpaceNormal), speed});
    }
}

void ImpactListener::sort() {
    std::ranges::sort(impacts_, {}, [](const Impact& impact) {
        return std::tuple(impact.first, impact.second, -impact.speed, impact.point.x,
                          impact.point.y, impact.point.z, impact.normal.x, impact.normal.y,
                          impact.normal.z);
    });
    const auto repeats = std::ranges::unique(
        impacts_, {}, [](const Impact& impact) { return std::pair(impact.first, impact.second); });
    impacts_.erase(repeats.begin(), repeats.end());
}

} // namespace romp::jolt
