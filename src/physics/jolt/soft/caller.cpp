#include "physics/jolt/soft/caller.hpp"

#include "physics/jolt/convert.hpp"

namespace romp::jolt {
namespace {

constexpr struct {
    float slowest_blow = 1.5f;
    /// A caller has sunk in when it has only this share of its speed left.
    float sunk = 0.3f;
    float kept_bounce = 0.95f;
    float steadying = 10; ///< The share of a resting caller's bobbing that it loses each second.
    /// Below these, in metres and radians a second, a lump is only swaying.
    float swaying_speed = 0.15f;
    float swaying_spin = 0.4f;
} caller_tuning;

/// By how much the two should part faster than they do.
float parting_for(Caller& caller, float closing, float bounce) {
    if (caller.speed < caller_tuning.slowest_blow) {
        caller.speed = 0;
        return std::abs(closing) < caller_tuning.slowest_blow
                   ? closing * caller_tuning.steadying * tick_seconds
                   : 0;
    }
    if (closing > caller_tuning.sunk * caller.speed) {
        return 0;
    }
    return std::max(closing + caller_tuning.kept_bounce * bounce * std::exchange(caller.speed, 0),
                    0.0f);
}

/// Lumps in a pile feel each other a tick late, and would rock each other harder and harder.
void calm_swaying(JPH::Body& frame) {
    const JPH::Vec3 level = frame.GetLinearVelocity() * JPH::Vec3(1, 0, 1);
    if (level.Length() < caller_tuning.swaying_speed &&
        frame.GetAngularVelocity().Length() < caller_tuning.swaying_spin) {
        const float lost = caller_tuning.steadying * tick_seconds;
        frame.SetLinearVelocityClamped(frame.GetLinearVelocity() - level * lost);
        frame.SetAngularVelocityClamped(frame.GetAngularVelocity() * (1 - lost));
    }
}

} // namespace

void receive(const Engine& engine, JPH::Body& frame, std::span<Caller> callers) {
    if (!callers.empty() && frame.IsDynamic()) {
        calm_swaying(frame);
    }
    for (Caller& caller : callers) {
        const JPH::Body& body =
            *engine.system().GetBodyLockInterfaceNoLock().TryGetBody(to(caller.body));
        if (!caller.is_loose || !body.IsActive()) {
            continue;
        }
        // Against a floor or a wall, it is that which takes the kick.
        const bool recoils =
            frame.IsDynamic() && frame.IsActive() &&
            std::ranges::none_of(callers, [&](const Caller& other) {
                return !other.is_loose && glm::dot(other.normal, caller.normal) < -0.7f;
            });
        const JPH::Vec3 normal = to(caller.normal);
        const JPH::Vec3 own = recoils ? frame.GetLinearVelocity() : JPH::Vec3::sZero();
        const float closing = (own - body.GetLinearVelocity()).Dot(normal);
        const float lightness = body.GetMotionProperties()->GetInverseMass() +
                                (recoils ? frame.GetMotionProperties()->GetInverseMass() : 0);
        const JPH::Vec3 impulse =
            normal * (parting_for(caller, closing, frame.GetRestitution()) / lightness);
        engine.bodies().AddImpulse(body.GetID(), impulse);
        if (recoils) {
            engine.bodies().AddImpulse(frame.GetID(), -impulse);
        }
    }
}

} // namespace romp::jolt
