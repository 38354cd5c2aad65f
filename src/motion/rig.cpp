#include "motion/rig.hpp"

#include "motion/joint_ranges.hpp"

namespace romp {
namespace {

using Role = Anatomy::Role;

/// By role. Whatever a creature has is scaled to the whole.
constexpr std::array<float, 10> person_weights{15, 30, 0, 8, 3, 2.5f, 10, 5.5f, 0, 2.5f};
constexpr std::array<float, 10> animal_weights{22, 34, 7, 6, 0, 0, 4.5f, 2.5f, 3};

Solid rod(Vec3 from, Vec3 to, float radius) {
    constexpr float shortest = 0.01f;
    return glm::distance(from, to) < shortest ? Solid::sphere(from, radius)
                                              : Solid::capsule(from, to, radius);
}

/// In the bone's own space.
Shape plain_shape(const Anatomy::Bone& bone, bool upright) {
    const Vec3 along = bone.tip - bone.joint;
    const Vec3 inset = limit_length(along, bone.radius);
    const float ankle = bone.joint.y;
    switch (bone.role) {
    case Role::foot:
        if (upright) {
            const Vec3 half{bone.radius, ankle / 2, 0.7f * along.z};
            return {Solid::box({0, -half.y, 0.3f * along.z}, half,
                               0.6f * std::min({half.x, half.y, half.z}))};
        }
        return {Solid::sphere(y_axis * (bone.radius - ankle), bone.radius)};
    case Role::head:
        return {rod(upright ? inset : 0.4f * inset, along - inset, bone.radius)};
    case Role::chest:
        return {rod(upright ? inset : Vec3(), along, bone.radius)};
    case Role::lower_leg:
        return {rod({}, along - inset, bone.radius)};
    default:
        return {rod({}, along, bone.radius)};
    }
}

/// In the bone's own space, to match the person's model.
Shape person_shape(humanoid::Bone bone, Vec3 stretch) {
    using namespace humanoid;
    const float side = person_joints[bone].x < 0 ? -1 : 1;
    const auto local = [&](float x, float y, float z = 0) {
        return (Vec3(x * side, y, z) - person_joints[bone]) * stretch;
    };
    switch (bone) {
    case humanoid::pelvis:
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
    case left_calf:
    case right_calf:
        return {Solid::capsule(local(0.11f, 0.35f), local(0.11f, 0.16f), 0.078f * stretch.x)};
    default:
        return {
            Solid::box(local(0.11f, 0.06f, 0.045f), Vec3(0.085f, 0.06f, 0.15f) * stretch, 0.04f)};
    }
}

std::vector<Rig::Limb> limbs_of(const Anatomy& anatomy, Role lower_role) {
    std::vector<Rig::Limb> limbs;
    for (const Rig::Index lower : anatomy.all(lower_role)) {
        const Anatomy::Bone& bone = anatomy.bones[lower];
        limbs.push_back({.upper = bone.parent,
                         .lower = lower,
                         .home = bone.tip,
                         .reach = glm::distance(anatomy.bones[bone.parent].joint, bone.joint) +
                                  glm::distance(bone.joint, bone.tip)});
    }
    return limbs;
}

} // namespace

Rig::Rig(const Anatomy& anatomy)
    : upright(anatomy.upright), solid_count(anatomy.solid_count()), head(anatomy.head()),
      legs(limbs_of(anatomy, Role::lower_leg)), arms(limbs_of(anatomy, Role::forearm)),
      tail(anatomy.all(Role::tail)) {
    const auto& weights = upright ? person_weights : animal_weights;
    float total = 0;
    for (const Anatomy::Bone& bone : anatomy.bones) {
        const auto index = static_cast<Index>(bones.size());
        const Vec3 from = index == pelvis ? Vec3() : anatomy.bones[bone.parent].joint;
        const float weight = index < solid_count ? weights.at(std::to_underlying(bone.role)) : 0;
        bones.push_back({bone, bone.joint - from, plain_shape(bone, upright), weight,
                         limits_of(anatomy, index)});
        total += weight;
    }
    for (Bone& bone : bones) {
        bone.mass_share /= total;
    }
    for (const auto& [leg, foot] : std::views::zip(legs, anatomy.all(Role::foot))) {
        leg.foot = foot;
        leg.home = flat(leg.home);
        hip_height += bones[leg.upper].joint.y / static_cast<float>(legs.size());
    }
    wheelbase = legs.size() > 2 ? legs.front().home.z - legs.back().home.z : 0;
    height = bounds(anatomy.rest_poses()).high.y;
}

Rig Rig::person(const Physique& physique) {
    Rig rig(physique.anatomy());
    rig.collides_with_itself = true;
    for (std::uint8_t index = 0; index < humanoid::bone_count; ++index) {
        const auto bone = static_cast<humanoid::Bone>(index);
        rig.bones[bone].shape = person_shape(bone, physique.stretch(bone));
    }
    return rig;
}

BonePoses Rig::pose(const Posture& posture, Vec3 pelvis_at, Quat facing) const {
    BonePoses poses(bones.size());
    poses[0] = {pelvis_at, facing * posture[0]};
    for (std::size_t bone = 1; bone < bones.size(); ++bone) {
        poses[bone] = poses[bones[bone].parent] * Pose{bones[bone].offset, posture[bone]};
    }
    return poses;
}

Posture Rig::posture_of(const BonePoses& poses, Quat facing) const {
    Posture posture(bones.size());
    for (std::size_t bone = 0; bone < bones.size(); ++bone) {
        const Quat parent = bone == 0 ? facing : poses[bones[bone].parent].rotation;
        posture[bone] = glm::conjugate(parent) * poses[bone].rotation;
    }
    return posture;
}

Bounds Rig::bounds(const BonePoses& poses) const {
    Bounds all;
    for (std::size_t bone = 0; bone < bones.size(); ++bone) {
        all.add(bounds_of(bones[bone].shape, poses[bone]));
    }
    return all;
}

Rig::Index Rig::nearest_bone(const BonePoses& poses, Vec3 point) const {
    std::pair<float, std::size_t> nearest{std::numeric_limits<float>::max(), 0};
    for (std::size_t bone = 0; bone < bones.size(); ++bone) {
        for (const Solid& solid : bones[bone].shape) {
            // The distance to a rounded box, which a sphere and a capsule are too.
            const Vec3 beyond = glm::abs((poses[bone] * solid.pose).inverse() * point) -
                                (solid.half_size - solid.rounding);
            nearest =
                std::min(nearest, {glm::length(glm::max(beyond, 0.0f)) - solid.rounding, bone});
        }
    }
    auto bone = static_cast<Index>(nearest.second);
    while (bone >= solid_count) {
        bone = bones[bone].parent;
    }
    return bone;
}

Shape Rig::body_shape(Index bone) const {
    Shape shape = bones[bone].shape;
    for (std::size_t rider = solid_count; rider < bones.size(); ++rider) {
        std::size_t bearer = rider;
        while (bearer >= solid_count) {
            bearer = bones[bearer].parent;
        }
        if (bearer != bone) {
            continue;
        }
        for (Solid solid : bones[rider].shape) {
            solid.pose.position += bones[rider].joint - bones[bone].joint;
            shape.push_back(std::move(solid));
        }
    }
    return shape;
}

Vec3 Rig::sole(const BonePoses& poses, const Limb& leg) const {
    return poses[leg.foot] * (-y_axis * bones[leg.foot].joint.y);
}

} // namespace romp
