#include "motion/joint_ranges.hpp"

namespace romp {
namespace {

using Role = Anatomy::Role;

/// In degrees. Swings are half-angles about `middle`, the centre of the bone's range.
struct Range {
    Vec3 at_rest;
    Vec3 middle;
    float fore_and_aft = 0;
    float across = 0;
    float twist = 0;
};

Vec3 tipped(Vec3 direction, float forward_degrees, float left_degrees) {
    // The same turn takes a bone that points up forward, and one that points down back.
    const float up = direction.y;
    return turn_about(x_axis, from_degrees(forward_degrees * up)) *
           (turn_about(z_axis, from_degrees(-left_degrees * up)) * direction);
}

JointLimits ball_joint(const Range& range, float friction_torque) {
    const Vec3 across = normalized_or(x_axis - range.at_rest * range.at_rest.x, z_axis);
    const Quat along_bone =
        glm::quat_cast(glm::mat3(range.at_rest, glm::cross(across, range.at_rest), across));
    return {.in_parent = {.rotation = turn_between(range.at_rest, range.middle) * along_bone},
            .in_child = {.rotation = along_bone},
            .least_twist = from_degrees(-range.twist),
            .most_twist = from_degrees(range.twist),
            .swing_about_y = from_degrees(range.across),
            .swing_about_z = from_degrees(range.fore_and_aft),
            .friction_torque = friction_torque};
}

/// The angles are from straight, whatever bend it has at rest.
JointLimits hinge(const Anatomy& anatomy, const Anatomy::Bone& bone, Vec2 degrees,
                  float friction_torque) {
    const Vec3 upper = bone.joint - anatomy.bones[bone.parent].joint;
    const Vec3 lower = bone.tip - bone.joint;
    const float bent =
        arc_tangent(glm::dot(glm::cross(upper, lower), bone.hinge), glm::dot(upper, lower));
    const Pose frame{.rotation = turn_between(x_axis, bone.hinge)};
    return {.in_parent = frame,
            .in_child = frame,
            .least_twist = std::min(from_degrees(degrees.x) - bent, 0.0f),
            .most_twist = std::max(from_degrees(degrees.y) - bent, 0.0f),
            .friction_torque = friction_torque};
}

JointLimits limits_of_person(const Anatomy& anatomy, const Anatomy::Bone& bone) {
    const float side = bone.joint.x < 0 ? -1 : 1;
    switch (bone.role) {
    case Role::chest: // 40 forward, 25 back
        return ball_joint({y_axis, tipped(y_axis, 7.5f, 0), 32.5f, 25, 30}, 6);
    case Role::head: // 50 down, 60 up
        return ball_joint({y_axis, tipped(y_axis, -5, 0), 55, 40, 70}, 3);
    case Role::upper_arm: { // About an arm held sideways, 35 down and 20 forward
        const Vec3 middle = turn_by_yaw(from_degrees(-20 * side)) * tipped(-y_axis, 0, 55 * side);
        return ball_joint({-y_axis, middle, 80, 85, 60}, 0.8f);
    }
    case Role::forearm:
        return hinge(anatomy, bone, {-3, 145}, 0.5f);
    case Role::upper_leg: // 120 forward, 20 back; 45 out, 25 in
        return ball_joint({-y_axis, tipped(-y_axis, 50, 10 * side), 74, 35, 35}, 3);
    case Role::lower_leg:
        return hinge(anatomy, bone, {-3, 140}, 1.5f);
    case Role::foot:
        return ball_joint({-y_axis, -y_axis, 40, 25, 10}, 1);
    default:
        return {};
    }
}

JointLimits limits_of_animal(const Anatomy& anatomy, const Anatomy::Bone& bone) {
    const Vec3 along = normalized_or(bone.tip - bone.joint, z_axis);
    const bool is_spread = std::abs(along.x) > 0.4f;
    switch (bone.role) {
    case Role::chest:
        return ball_joint({along, along, 25, 15, 15}, 4);
    case Role::neck:
        return ball_joint({along, along, 45, 35, 20}, 2);
    case Role::head:
        return ball_joint({along, along, 35, 25, 25}, 1);
    case Role::tail:
        return ball_joint({along, along, 45, 45, 20}, 0.05f);
    case Role::upper_leg: // A real one goes only 12 across, which is too little for a side step.
        return ball_joint({along, along, 50, is_spread ? 50.0f : 30.0f, is_spread ? 30.0f : 10.0f},
                          0.6f);
    case Role::lower_leg:
        return hinge(anatomy, bone, {-5, is_spread ? 160 : bone.hinge.x > 0 ? 130 : 110}, 0.3f);
    default:
        return {};
    }
}

} // namespace

JointLimits limits_of(const Anatomy& anatomy, Anatomy::Index bone) {
    const Anatomy::Bone& own = anatomy.bones[bone];
    JointLimits limits =
        anatomy.upright ? limits_of_person(anatomy, own) : limits_of_animal(anatomy, own);
    limits.in_parent.position = own.joint - anatomy.bones[own.parent].joint;
    return limits;
}

} // namespace romp
