#include "physics/jolt/soft/nodes.hpp"

#include "physics/jolt/convert.hpp"

namespace romp::jolt {

JPH::Vec3 centre_of(Nodes nodes) {
    JPH::Vec3 sum = JPH::Vec3::sZero();
    for (const JPH::SoftBodyVertex& node : nodes) {
        sum += node.mPosition;
    }
    return sum / static_cast<float>(nodes.size());
}

JPH::AABox bounds_of(Nodes nodes) {
    JPH::AABox bounds;
    for (const JPH::SoftBodyVertex& node : nodes) {
        bounds.Encapsulate(node.mPosition);
    }
    return bounds;
}

Drift drift_of(Nodes nodes) {
    const JPH::Vec3 centre = centre_of(nodes);
    JPH::Vec3 momentum = JPH::Vec3::sZero();
    JPH::Vec3 spin = JPH::Vec3::sZero();
    JPH::Mat44 spread = JPH::Mat44::sZero();
    float reach = 0;
    for (const JPH::SoftBodyVertex& node : nodes) {
        const JPH::Vec3 arm = node.mPosition - centre;
        momentum += node.mVelocity;
        spin += arm.Cross(node.mVelocity);
        spread += JPH::Mat44::sOuterProduct(arm, arm);
        reach += arm.LengthSq();
    }
    // Cloth may be rolled up into a line, which would have no inertia about itself.
    const JPH::Mat44 inertia = JPH::Mat44::sScale(1.0001f * reach + 1e-6f) - spread;
    return {centre, momentum / static_cast<float>(nodes.size()),
            inertia.Inversed3x3().Multiply3x3(spin)};
}

// Müller, Bender, Chentanez and Macklin, "A robust method to extract the rotational part of
// deformations", 2016. Unlike a polar decomposition, it copes with flat and crumpled cloth.
JPH::Quat best_turn(Nodes nodes, JPH::Vec3Arg centre, const Weave& weave, JPH::Quat guess) {
    constexpr int rounds = 8;
    JPH::Mat44 stretch = JPH::Mat44::sZero();
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        stretch += JPH::Mat44::sOuterProduct(nodes[node].mPosition - centre,
                                             to(weave.form.rest[node]) - weave.centre);
    }
    for (int round = 0; round < rounds; ++round) {
        const JPH::Mat44 axes = JPH::Mat44::sRotation(guess);
        JPH::Vec3 torque = JPH::Vec3::sZero();
        float fit = 0;
        for (JPH::uint axis = 0; axis < 3; ++axis) {
            torque += axes.GetColumn3(axis).Cross(stretch.GetColumn3(axis));
            fit += stretch.GetColumn3(axis).Length();
        }
        guess = (turn_along(torque / (fit + 1e-9f)) * guess).Normalized();
    }
    return guess;
}

// The damping is that of Müller and others, "Position based dynamics", 2007.
void draw_home(Nodes nodes, const Weave& weave, JPH::Mat44Arg placed, float stiffness,
               float damping) {
    const Drift drift = drift_of(nodes);
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        JPH::SoftBodyVertex& each = nodes[node];
        const JPH::Vec3 home = placed * to(weave.form.rest[node]);
        each.mVelocity += ((drift.at(each.mPosition) - each.mVelocity) * damping +
                           (home - each.mPosition) * stiffness) *
                          tick_seconds;
    }
}

JPH::Quat turn_along(JPH::Vec3Arg axis) {
    const float angle = axis.Length();
    return angle > 1e-7f ? JPH::Quat::sRotation(axis / angle, angle) : JPH::Quat::sIdentity();
}

} // namespace romp::jolt
