// `Physics`: joints and grips. Both are Jolt's six-axis constraint, set up in the bodies' own
// spaces so that a loaded one is the same wherever its bodies have got to.
#include "physics/jolt/state.hpp"

namespace romp {
namespace {

using jolt::to;
using Settings = JPH::SixDOFConstraintSettings;
using Axis = Settings::EAxis;

constexpr std::array moving_axes{Axis::TranslationX, Axis::TranslationY, Axis::TranslationZ};
constexpr std::array turning_axes{Axis::RotationX, Axis::RotationY, Axis::RotationZ};

struct GripTuning {
    float stiffness = 32;          ///< Radians a second, critically damped.
    float most_acceleration = 140; ///< Keeps a grip from crushing things into the ground.
    float steering_hertz = 3;
    /// A whole person hanging from one light forearm takes more solving than usual.
    unsigned velocity_steps = 30;
    unsigned position_steps = 6;
};

JPH::Vec3 from_centre_of_mass(const JPH::Body& body, Vec3 point) {
    return to(point) - body.GetShape()->GetCenterOfMass();
}

Settings settings_for(const JointLimits& limits, const JPH::Body& parent, const JPH::Body& child) {
    Settings settings;
    settings.mPosition1 = from_centre_of_mass(parent, limits.in_parent.position);
    settings.mAxisX1 = to(limits.in_parent.rotation * x_axis);
    settings.mAxisY1 = to(limits.in_parent.rotation * y_axis);
    settings.mPosition2 = from_centre_of_mass(child, limits.in_child.position);
    settings.mAxisX2 = to(limits.in_child.rotation * x_axis);
    settings.mAxisY2 = to(limits.in_child.rotation * y_axis);
    for (const Axis axis : moving_axes) {
        settings.MakeFixedAxis(axis);
    }
    settings.SetLimitedAxis(Axis::RotationX, limits.least_twist, limits.most_twist);
    settings.SetLimitedAxis(Axis::RotationY, -limits.swing_about_y, limits.swing_about_y);
    settings.SetLimitedAxis(Axis::RotationZ, -limits.swing_about_z, limits.swing_about_z);
    for (const Axis axis : turning_axes) {
        settings.mMaxFriction[axis] = limits.friction_torque;
    }
    return settings;
}

Settings settings_for(const Grip& grip, const JPH::Body& /*world*/, const JPH::Body& held) {
    constexpr GripTuning tuning;
    Settings settings;
    settings.mPosition2 = from_centre_of_mass(held, grip.point);
    settings.mNumVelocityStepsOverride = tuning.velocity_steps;
    settings.mNumPositionStepsOverride = tuning.position_steps;
    for (const Axis axis : moving_axes) {
        settings.mMotorSettings[axis].mSpringSettings = {
            JPH::ESpringMode::StiffnessAndDamping, grip.load * tuning.stiffness * tuning.stiffness,
            2 * grip.load * tuning.stiffness};
        settings.mMotorSettings[axis].SetForceLimit(grip.load * tuning.most_acceleration);
    }
    for (const Axis axis : turning_axes) {
        settings.mMotorSettings[axis] = {tuning.steering_hertz, 0.7f};
    }
    return settings;
}

} // namespace

void Physics::State::build_joint(JointId id, JointRecord& record) {
    JPH::Body& parent =
        record.parent == BodyId::none ? JPH::Body::sFixedToWorld : body(record.parent);
    JPH::Body& child = body(record.child);
    Settings settings = std::visit(
        [&](const auto& kind) { return settings_for(kind, parent, child); }, record.kind);
    settings.mSpace = JPH::EConstraintSpace::LocalToBodyCOM;
    // Ties are broken by place in Jolt's list, which removals reshuffle. This leaves no ties, and
    // the ragdoll's trunk, which is made first, gets the last word.
    settings.mConstraintPriority = ~std::to_underlying(id);
    record.built = new JPH::SixDOFConstraint(parent, child, settings);
    engine.system().AddConstraint(record.built);
}

JointId Physics::State::add_joint(JointRecord record) {
    const JointId id{++joints_made};
    build_joint(id, joints.set(id, std::move(record)));
    return id;
}

JointId Physics::add_joint(BodyId parent, BodyId child, const JointLimits& limits) {
    return state_->add_joint({.parent = parent, .child = child, .kind = limits});
}

JointId Physics::add_grip(BodyId body, const Grip& grip) {
    const JointId id = state_->add_joint({.child = body, .kind = grip});
    JPH::SixDOFConstraint& built = *state_->joints.at(id).built;
    for (const Axis axis : moving_axes) {
        built.SetMotorState(axis, JPH::EMotorState::Position);
    }
    for (const Axis axis : turning_axes) {
        built.SetMotorState(axis, grip.steers ? JPH::EMotorState::Position : JPH::EMotorState::Off);
    }
    move_grip(id, pose(body) * Pose{grip.point});
    return id;
}

void Physics::move_grip(JointId grip, const Pose& target) {
    const State::JointRecord& record = state_->joints.at(grip);
    record.built->SetTargetPositionCS(to(target.position));
    record.built->SetTargetOrientationCS(to(target.rotation));
    state_->engine.bodies().ActivateBody(to(record.child));
}

void Physics::remove_joint(JointId joint) {
    const State::JointRecord& record = state_->joints.at(joint);
    state_->engine.bodies().ActivateBody(to(record.child));
    state_->engine.system().RemoveConstraint(record.built);
    state_->joints.erase(joint);
}

} // namespace romp
