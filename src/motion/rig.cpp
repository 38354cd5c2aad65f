#include "motion/rig.hpp"

namespace romp {
namespace {

using namespace humanoid;

/// These add up to 95, and are scaled to the whole.
constexpr PerBone<float> weights{15, 30, 8, 3, 2.5f, 3, 2.5f, 10, 5.5f, 10, 5.5f};
constexpr float total_weight = 95;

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
    const Quat along_bone =
        glm::quat_cast(glm::mat3(range.at_rest, glm::cross(x_axis, range.at_rest), x_axis));
    return {.in_parent = {.rotation = turn_between(range.at_rest, range.middle) * along_bone},
            .in_child = {.rotation = along_bone},
            .least_twist = from_degrees(-range.twist),
            .most_twist = from_degrees(range.twist),
            .swing_about_y = from_degrees(range.across),
            .swing_about_z = from_degrees(range.fore_and_aft),
            .friction_torque = friction_torque};
}

/// Positive angles take the hand or foot backward.
JointLimits hinge(float least_degrees, float most_degrees, float friction_torque) {
    return {.least_twist = from_degrees(least_degrees),
            .most_twist = from_degrees(most_degrees),
            .friction_torque = friction_torque};
}

JointLimits limits_of(Bone bone, float side) {
    switch (bone) {
    case torso: // 40 forward, 25 back
        return ball_joint({y_axis, tipped(y_axis, 7.5f, 0), 32.5f, 25, 30}, 6);
    case head: // 50 down, 60 up
        return ball_joint({y_axis, tipped(y_axis, -5, 0), 55, 40, 70}, 3);
    case left_upper_arm:
    case right_upper_arm: { // About an arm held sideways, 35 down and 20 forward
        const Vec3 middle = turn_by_yaw(from_degrees(-20 * side)) * tipped(-y_axis, 0, 55 * side);
        return ball_joint({-y_axis, middle, 80, 85, 60}, 0.8f);
    }
    case left_forearm:
    case right_forearm:
        return hinge(-145, 3, 0.5f);
    case left_thigh:
    case right_thigh: // 120 forward, 20 back; 45 out, 25 in
        return ball_joint({-y_axis, tipped(-y_axis, 50, 10 * side), 74, 35, 35}, 3);
    case left_calf:
    case right_calf:
        return hinge(-3, 140, 1.5f);
    default:
        return {};
    }
}

/// In the bone's own space, to match the person's model.
Shape shape_of(Bone bone, float side, Vec3 stretch) {
    const auto local = [&](float x, float y, float z = 0) {
        return (Vec3(x * side, y, z) - person_joints[bone]) * stretch;
    };
    switch (bone) {
    case pelvis:
        return {Solid::box(local(0, 0.71f), Vec3(0.195f, 0.11f, 0.145f) * stretch, 0.08f)};
    case torso:
        return {Solid::box(local(0, 1.01f), Vec3(0.2f, 0.21f, 0.155f) * stretch, 0.09f)};
    case head:
        return {Solid::sphere(person_head_centre - person_joints[head], person_head_radius)};
    case left_upper_arm:
    case right_upper_arm:
        return {Solid::capsule(local(0.27f, 1.11f), local(0.3f, 0.94f), 0.068f * stretch.x)};
    case left_forearm:
    case right_forearm:
        return {Solid::capsule(local(0.31f, 0.88f), local(0.335f, 0.67f), 0.07f * stretch.x)};
    case left_thigh:
    case right_thigh:
        return {Solid::capsule(local(0.105f, 0.6f), local(0.11f, 0.42f), 0.088f * stretch.x)};
    default:
        return {
            Solid::capsule(local(0.11f, 0.35f), local(0.11f, 0.16f), 0.078f * stretch.x),
            Solid::box(local(0.11f, 0.06f, 0.045f), Vec3(0.085f, 0.06f, 0.15f) * stretch, 0.04f)};
    }
}

} // namespace

Rig Rig::person(const Physique& physique) {
    Rig rig;
    for (int index = 0; index < bone_count; ++index) {
        const auto bone = static_cast<humanoid::Bone>(index);
        const humanoid::Bone parent = parent_of[bone];
        const float side = person_joints[bone].x < 0 ? -1 : 1;
        const Vec3 from = bone == pelvis ? Vec3() : person_joints[parent];
        Bone& made = rig.bones[bone];
        made = {.offset = (person_joints[bone] - from) * physique.stretch(parent),
                .shape = shape_of(bone, side, physique.stretch(bone)),
                .mass_share = weights[bone] / total_weight,
                .limits = limits_of(bone, side)};
        made.limits.in_parent.position = made.offset;
    }
    return rig;
}

BonePoses Rig::pose(const Posture& posture, Vec3 pelvis, Quat facing) const {
    BonePoses poses;
    poses[0] = {pelvis, facing * posture[0]};
    for (int bone = 1; bone < bone_count; ++bone) {
        poses[bone] = poses[parent_of[bone]] * Pose{bones[bone].offset, posture[bone]};
    }
    return poses;
}

Posture Rig::posture_of(const BonePoses& poses, Quat facing) {
    Posture posture;
    for (int bone = 0; bone < bone_count; ++bone) {
        const Quat parent = bone == 0 ? facing : poses[parent_of[bone]].rotation;
        posture[bone] = glm::conjugate(parent) * poses[bone].rotation;
    }
    return posture;
}

Bounds Rig::bounds(const BonePoses& poses) const {
    Bounds all;
    for (int bone = 0; bone < bone_count; ++bone) {
        all.add(bounds_of(bones[bone].shape, poses[bone]));
    }
    return all;
}

humanoid::Bone Rig::nearest_bone(const BonePoses& poses, Vec3 point) const {
    PerBone<float> gaps{};
    for (int bone = 0; bone < bone_count; ++bone) {
        gaps[bone] = std::numeric_limits<float>::max();
        for (const Solid& solid : bones[bone].shape) {
            // The distance to a rounded box, which a sphere and a capsule are too.
            const Vec3 beyond = glm::abs((poses[bone] * solid.pose).inverse() * point) -
                                (solid.half_size - solid.rounding);
            gaps[bone] = std::min(gaps[bone], glm::length(glm::max(beyond, 0.0f)) - solid.rounding);
        }
    }
    return static_cast<humanoid::Bone>(std::ranges::min_element(gaps) - gaps.begin());
}

} // namespace romp
