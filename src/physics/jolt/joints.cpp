// `Physics`: joints, grips and ties. All are set up in the bodies' own spaces, so that a loaded one
// is the same wherever its bodies have got to.
#include "physics/jolt/state.hpp"

#include <Jolt/Physics/Constraints/DistanceConstraint.h>
#include <Jolt/Physics/Constraints/FixedConstraint.h>
#include <Jolt/Physics/Constraints/HingeConstraint.h>
#include <Jolt/Physics/Constraints/SixDOFConstraint.h>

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

template <class Kind>
Kind& as(JPH::TwoBodyConstraint& constraint) {
    // NOLINTNEXTLINE(*-static-cast-downcast): Jolt has no type information, and the record knows.
    return static_cast<Kind&>(constraint);
}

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

Settings settings_for(const Harness& /*harness*/, const JPH::Body& /*world*/,
                      const JPH::Body& /*held*/) {
    return {};
}

void tense(JPH::TwoBodyConstraint& joint, const Muscle& muscle) {
    // Light legs under a heavy trunk take more solving than usual.
    constexpr unsigned velocity_steps = 24;
    auto& built = as<JPH::SixDOFConstraint>(joint);
    const bool is_on = muscle.most_torque > 0;
    for (const Axis axis : turning_axes) {
        JPH::MotorSettings& motor = built.GetMotorSettings(axis);
        motor.mSpringSettings = {JPH::ESpringMode::StiffnessAndDamping, muscle.stiffness,
                                 muscle.damping};
        motor.SetTorqueLimit(muscle.most_torque);
        built.SetMotorState(axis, is_on && !built.IsFixedAxis(axis) ? JPH::EMotorState::Position
                                                                    : JPH::EMotorState::Off);
    }
    built.SetTargetOrientationBS(to(muscle.target));
    built.SetNumVelocityStepsOverride(is_on ? velocity_steps : 0);
}

JPH::TwoBodyConstraint* build(const auto& kind, JPH::Body& parent, JPH::Body& child) {
    Settings settings = settings_for(kind, parent, child);
    settings.mSpace = JPH::EConstraintSpace::LocalToBodyCOM;
    return settings.Create(parent, child);
}

JPH::TwoBodyConstraint* build(const Tie& tie, JPH::Body& first, JPH::Body& second) {
    const Pose& one = tie.ends[0].frame;
    const Pose& two = tie.ends[1].frame;
    const auto create = [&](auto& settings) {
        // A light wheel under a heavy load takes more solving than usual.
        settings.mNumVelocityStepsOverride = 20;
        settings.mNumPositionStepsOverride = 4;
        settings.mSpace = JPH::EConstraintSpace::LocalToBodyCOM;
        settings.mPoint1 = from_centre_of_mass(first, one.position);
        settings.mPoint2 = from_centre_of_mass(second, two.position);
        return settings.Create(first, second);
    };
    if (tie.kind == Tie::Kind::rope || tie.kind == Tie::Kind::truce) {
        JPH::DistanceConstraintSettings rope;
        rope.mMinDistance = 0;
        rope.mMaxDistance = tie.kind == Tie::Kind::rope ? tie.length : FLT_MAX;
        return create(rope);
    }
    if (tie.kind == Tie::Kind::weld) {
        JPH::FixedConstraintSettings weld;
        weld.mAxisX1 = to(one.rotation).RotateAxisX();
        weld.mAxisY1 = to(one.rotation).RotateAxisY();
        weld.mAxisX2 = to(two.rotation).RotateAxisX();
        weld.mAxisY2 = to(two.rotation).RotateAxisY();
        return create(weld);
    }
    JPH::HingeConstraintSettings hinge;
    hinge.mHingeAxis1 = to(one.rotation).RotateAxisX();
    hinge.mNormalAxis1 = to(one.rotation).RotateAxisY();
    hinge.mHingeAxis2 = to(two.rotation).RotateAxisX();
    hinge.mNormalAxis2 = to(two.rotation).RotateAxisY();
    hinge.mMotorSettings.SetTorqueLimit(tie.motor_torque);
    JPH::TwoBodyConstraint* built = create(hinge);
    if (tie.motor_torque > 0) {
        as<JPH::HingeConstraint>(*built).SetMotorState(JPH::EMotorState::Velocity);
        as<JPH::HingeConstraint>(*built).SetTargetAngularVelocity(tie.motor_speed);
    }
    return built;
}

} // namespace

void Physics::State::build_joint(ConstraintId id, JointRecord& record) {
    const auto body_or_world = [this](BodyId end) -> JPH::Body& {
        return end == BodyId::none ? JPH::Body::sFixedToWorld : body(end);
    };
    JPH::Body& parent = body_or_world(record.parent);
    JPH::Body& child = body_or_world(record.child);
    record.built =
        std::visit([&](const auto& kind) { return build(kind, parent, child); }, record.kind);
    if (record.muscle.most_torque > 0) {
        tense(*record.built, record.muscle);
    }
    // Jolt orders equals by their place in its list, which removals reshuffle. This leaves no
    // equals, and the ragdoll's trunk, which is made first, gets the last word.
    record.built->SetConstraintPriority(~std::to_underlying(id));
    engine.system().AddConstraint(record.built);
    count_joint(record, 1);
}

// Only joints make the solver blow up, though it then spreads to whatever they touch.
void Physics::State::find_lost() {
    constexpr float farthest = 1e7f;
    /// A joint that blows up may only hurl its bodies out of any level.
    constexpr float farthest_with_joints = 2.1e4f;
    constexpr float out_of_the_way = 3e4f;
    lost.clear();
    for (const BodyRecord& each : joints.empty() ? std::span<BodyRecord>() : std::span(bodies)) {
        if (each.id == BodyId::none || !each.traits.is_loose()) {
            continue;
        }
        const JPH::Body& found = body(each.id);
        const float sum = found.GetCenterOfMassPosition().Length() + found.GetRotation().Length() +
                          found.GetLinearVelocity().Length() + found.GetAngularVelocity().Length();
        if (!(sum < farthest) || (each.joint_count > 0 &&
                                  found.GetPosition().Abs().ReduceMax() > farthest_with_joints)) {
            engine.bodies().SetPositionAndRotation(to(each.id), {0, out_of_the_way, 0},
                                                   JPH::Quat::sIdentity(),
                                                   JPH::EActivation::Activate);
            engine.bodies().SetLinearAndAngularVelocity(to(each.id), JPH::Vec3::sZero(),
                                                        JPH::Vec3::sZero());
            lost.push_back(each.traits.owner);
        }
    }
    std::ranges::sort(lost);
    lost.erase(std::ranges::unique(lost).begin(), lost.end());
}

void Physics::State::count_joint(const JointRecord& joint, int change) {
    for (const BodyId end : {joint.parent, joint.child}) {
        if (end != BodyId::none) {
            body(end).GetCollisionGroup().SetGroupFilter(owner_filter);
            record(end).joint_count += change;
            if (record(end).joint_count == 0) {
                set_lever(end, 0);
            }
        }
    }
    const Tie* tie = std::get_if<Tie>(&joint.kind);
    if (tie != nullptr && tie->kind != Tie::Kind::rope && joint.parent != BodyId::none &&
        joint.child != BodyId::none) {
        owner_filter->count_bond(record(joint.parent).traits.owner,
                                 record(joint.child).traits.owner, change);
    }
}

ConstraintId Physics::State::add_joint(JointRecord record) {
    const ConstraintId id{++joints_made};
    build_joint(id, joints.set(id, std::move(record)));
    return id;
}

ConstraintId Physics::add_joint(BodyId parent, BodyId child, const JointLimits& limits) {
    return state_->add_joint({.parent = parent, .child = child, .kind = limits});
}

ConstraintId Physics::add_harness(BodyId body) {
    return state_->add_joint({.child = body, .kind = Harness{}});
}

void Physics::set_muscle(ConstraintId joint, const Muscle& muscle) {
    State::JointRecord& record = state_->joints.at(joint);
    record.muscle = muscle;
    tense(*record.built, muscle);
    wake(record.child);
}

ConstraintId Physics::add_grip(BodyId body, const Grip& grip) {
    const ConstraintId id = state_->add_joint({.child = body, .kind = grip});
    auto& built = as<JPH::SixDOFConstraint>(*state_->joints.at(id).built);
    for (const Axis axis : moving_axes) {
        built.SetMotorState(axis, JPH::EMotorState::Position);
    }
    for (const Axis axis : turning_axes) {
        built.SetMotorState(axis, grip.steers ? JPH::EMotorState::Position : JPH::EMotorState::Off);
    }
    move_grip(id, pose(body) * Pose{grip.point});
    return id;
}

void Physics::move_grip(ConstraintId grip, const Pose& target) {
    const State::JointRecord& record = state_->joints.at(grip);
    as<JPH::SixDOFConstraint>(*record.built).SetTargetPositionCS(to(target.position));
    as<JPH::SixDOFConstraint>(*record.built).SetTargetOrientationCS(to(target.rotation));
    wake(record.child);
}

ConstraintId Physics::add_tie(const Tie& tie) {
    for (const Tie::End& end : tie.ends) {
        if (end.body != BodyId::none) {
            const float lever =
                from_centre_of_mass(state_->body(end.body), end.frame.position).Length();
            state_->set_lever(end.body, std::max(lever, state_->record(end.body).lever));
            wake(end.body);
        }
    }
    return state_->add_joint({.parent = tie.ends[0].body, .child = tie.ends[1].body, .kind = tie});
}

bool Physics::has_joint(ConstraintId joint) const {
    return state_->joints.contains(joint);
}

void Physics::remove_joint(ConstraintId joint) {
    const State::JointRecord* record = state_->joints.find(joint);
    if (record == nullptr) {
        return;
    }
    for (const BodyId end : {record->child, record->parent}) {
        if (end != BodyId::none) {
            wake(end);
        }
    }
    state_->count_joint(*record, -1);
    state_->engine.system().RemoveConstraint(record->built);
    state_->joints.erase(joint);
}

} // namespace romp
