// `Physics`: what water needs of a body.
#include "physics/jolt/convert.hpp"
#include "physics/jolt/state.hpp"

namespace romp {

// Jolt is exact for boxes, hulls and spheres, and takes a cylinder or a capsule for its box.
Immersion Physics::immersion(BodyId body, Vec3 point, Vec3 up) const {
    const JPH::Body& found = state_->body(body);
    // It is measured about its own middle, where numbers are finest.
    const Vec3 middle = jolt::from(found.GetCenterOfMassPosition());
    const auto surface = JPH::Plane::sFromPointAndNormal(jolt::to(point - middle), jolt::to(up));
    float whole = 0;
    float under = 0;
    JPH::Vec3 centre = JPH::Vec3::sZero();
    found.GetShape()->GetSubmergedVolume(JPH::Mat44::sRotation(found.GetRotation()),
                                         JPH::Vec3::sOne(), surface, whole, under,
                                         centre JPH_IF_DEBUG_RENDERER(, JPH::RVec3::sZero()));
    if (!(whole > 0 && under > 0)) {
        return {0, middle};
    }
    return {std::min(under / whole, 1.0f), middle + jolt::from(centre)};
}

void Physics::buoy(BodyId body, Vec3 velocity, Vec3 point, Vec3 spin) {
    JPH::Body& found = state_->body(body);
    found.AddImpulse(jolt::to(velocity * traits(body).mass), jolt::to(point));
    found.SetAngularVelocityClamped(found.GetAngularVelocity() + jolt::to(spin));
}

} // namespace romp
