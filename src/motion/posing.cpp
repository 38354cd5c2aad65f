#include "motion/posing.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

using Role = Anatomy::Role;

/// How many bones before it have its role.
std::size_t turn_in_role(const Rig& rig, std::size_t bone) {
    return std::ranges::count(std::span(rig.bones).first(bone), rig.bones[bone].role,
                              &Rig::Bone::role);
}

std::string name_of_pair(std::size_t pair, std::size_t pairs) {
    if (pairs == 1) {
        return "";
    }
    if (pair == 0 || pair + 1 == pairs) {
        return pair == 0 ? "front_" : "hind_";
    }
    return pair == 1 ? "second_" : "third_";
}

/// Roughly, and 0 at rest. A big head or a long tail isn't to hold the rest up in the air.
float lowest_point(const auto& bones, const BonePoses& poses) {
    float lowest = std::numeric_limits<float>::max();
    for (const auto& [bone, pose] : std::views::zip(bones, poses)) {
        const Vec3 along = bone.tip - bone.joint;
        if (bone.role == Role::foot) {
            lowest = std::min({lowest, (pose * along).y, (pose * (-y_axis * bone.joint.y)).y});
        } else if (bone.role != Role::tail && bone.role != Role::head) {
            lowest = std::min(lowest, pose.position.y - bone.radius);
        }
    }
    return lowest;
}

/// Arms hang further out on a wide body. That should hold while they are down, so that they clear
/// it, but raised arms should point just where the other's do.
Quat arm_like(const Anatomy::Bone& from, const Anatomy::Bone& to, Quat turn, float raised) {
    const Quat exact = turn * turn_between(normalized_or(to.tip - to.joint, -y_axis),
                                           normalized_or(from.tip - from.joint, -y_axis));
    return blend(turn, exact, raised);
}

} // namespace

std::vector<std::string> bone_names(const Rig& rig) {
    constexpr auto roles =
        std::to_array<std::string_view>({"pelvis", "chest", "neck", "head", "upper_arm", "forearm",
                                         "upper_leg", "lower_leg", "tail", "foot"});
    std::vector<std::string> names;
    for (std::size_t bone = 0; bone < rig.bones.size(); ++bone) {
        const Role role = rig.bones[bone].role;
        const std::string_view name = roles.at(std::to_underlying(role));
        const std::size_t turn = turn_in_role(rig, bone);
        if (role <= Role::head) {
            names.emplace_back(name);
        } else if (role == Role::tail) {
            names.push_back(fmt::format("{}_{}", name, turn + 1));
        } else {
            names.push_back(fmt::format("{}_{}{}", turn % 2 == 0 ? "left" : "right",
                                        name_of_pair(turn / 2, rig.legs.size() / 2), name));
        }
    }
    return names;
}

BonePoses retarget(const Anatomy& from, const BonePoses& poses, const Rig& to) {
    BonePoses turned(to.bones.size());
    for (std::size_t bone = 0; bone < turned.size(); ++bone) {
        const Rig::Bone& own = to.bones[bone];
        const std::vector<Anatomy::Index> fellows = from.all(own.role);
        const std::size_t turn = turn_in_role(to, bone);
        if (turn >= fellows.size()) {
            turned[bone] = turned[own.parent];
            continue;
        }
        const Anatomy::Index twin = fellows[turn];
        turned[bone] = poses[twin];
        if (own.role == Role::upper_arm || own.role == Role::forearm) {
            const Anatomy::Index arm = own.role == Role::forearm ? from.bones[twin].parent : twin;
            const float hanging =
                glm::dot(poses[arm].rotation * y_axis, poses[Rig::chest].rotation * y_axis);
            turned[bone].rotation =
                arm_like(from.bones[twin], own, poses[twin].rotation, eased(1, 0.6f, hanging));
        }
    }
    const Vec3 rest = from.bones[Rig::pelvis].joint;
    const float scale = to.bones[Rig::pelvis].joint.y / rest.y;
    BonePoses made = to.pose(
        to.posture_of(turned, unturned),
        to.bones[Rig::pelvis].joint + (poses[Rig::pelvis].position - rest) * scale, unturned);
    const float lift =
        std::max(lowest_point(from.bones, poses), 0.0f) * scale - lowest_point(to.bones, made);
    for (Pose& pose : made) {
        pose.position.y += lift;
    }
    return made;
}

} // namespace romp
