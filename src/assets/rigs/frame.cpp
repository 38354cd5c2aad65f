// What the frames of people and of animals share: who bears each node, and how thick bones are.
#include "assets/rigs/frame.hpp"

namespace romp::rigs {
namespace {

using Role = Anatomy::Role;
using Index = Anatomy::Index;

constexpr Index pelvis_bone = 0;
constexpr Index chest_bone = 1;

float distance_to_rod(Vec3 point, Vec3 from, Vec3 to) {
    const Vec3 along = to - from;
    const float squared = glm::dot(along, along);
    const float share = squared > 0 ? progress(0, squared, glm::dot(point - from, along)) : 0;
    return glm::distance(point, from + along * share);
}

/// The limb or the head that a bone lies along, though it hangs from the trunk. Twist bones often
/// do, and so does a face whose rig was flattened on export.
std::optional<Index> bone_along(const Frame& frame, const Armature::Bone& spare) {
    for (const auto& [index, bone] : std::views::enumerate(frame.anatomy.bones)) {
        const Vec3 joint = frame.settling[index] * spare.joint();
        const Vec3 middle = frame.settling[index] * spare.middle();
        const Vec3 along = bone.tip - bone.joint;
        const float near = glm::length(along) * (bone.role == Role::head ? 0.6f : 0.12f);
        if (index > chest_bone && bone.role != Role::tail &&
            distance_to_rod(joint, bone.joint, bone.tip) < near &&
            glm::dot(joint - bone.joint, along) > -0.05f * glm::dot(along, along) &&
            glm::dot(middle - bone.joint, along) > 0.1f * glm::dot(along, along) &&
            distance_to_rod(middle, bone.joint, bone.tip) < 2 * near) {
            return static_cast<Index>(index);
        }
    }
    return std::nullopt;
}

Vec3 to_a_tenth_of_a_millimetre(Vec3 point) {
    return glm::round(point * 1e4f) / 1e4f + 0.0f;
}

} // namespace

void share_out_nodes(Frame& frame, const Armature& armature, Vec3 chestward) {
    frame.bearers.assign(armature.bones.size(), pelvis_bone);
    const Vec3 waist = frame.settling[chest_bone].inverse() * frame.anatomy.bones[chest_bone].joint;
    const auto limb_leaders = std::span(frame.leaders).subspan(2);
    std::array<std::size_t, 2> most_skin{};
    frame.leaders[pelvis_bone] = frame.leaders[chest_bone] = 0;
    for (const auto& [index, bone] : std::views::enumerate(armature.bones)) {
        const auto node = static_cast<Node>(index);
        Index& bearer = frame.bearers[node];
        const Index inherited = bone.parent != no_node ? frame.bearers[bone.parent] : pelvis_bone;
        const auto leads = [&](Node leader) { return armature.is_under(leader, node); };
        if (const auto led = std::ranges::find(limb_leaders, node); led != limb_leaders.end()) {
            bearer = static_cast<Index>(2 + (led - limb_leaders.begin()));
        } else if (inherited > chest_bone || !bone.is_joint) {
            bearer = inherited;
        } else if (const std::optional<Index> along = bone_along(frame, bone);
                   along && std::ranges::none_of(limb_leaders, leads)) {
            bearer = *along;
        } else {
            // A cape hangs low, but from the shoulders.
            const bool is_chest = (inherited == chest_bone && chestward == y_axis &&
                                   std::ranges::none_of(limb_leaders, leads)) ||
                                  glm::dot(bone.middle() - waist, chestward) > 0;
            bearer = is_chest ? chest_bone : pelvis_bone;
            if (bone.skin.size() > most_skin.at(bearer) &&
                is_central(bone.joint(), frame.anatomy.bones[chest_bone].joint.y)) {
                most_skin.at(bearer) = bone.skin.size();
                frame.leaders[bearer] = node;
            }
        }
    }
    // A trunk may be all one bone.
    for (const Index trunk : {pelvis_bone, chest_bone}) {
        if (most_skin.at(trunk) == 0) {
            frame.leaders[trunk] = frame.leaders[1 - trunk];
        }
    }
}

std::vector<Vec3> skin_on(const Frame& frame, const Armature& armature, Index bone) {
    std::vector<Vec3> points;
    for (const auto& [node, bearer] : std::views::zip(armature.bones, frame.bearers)) {
        if (bearer == bone) {
            for (const Vec3 point : node.skin) {
                points.push_back(frame.settling[bone] * point);
            }
        }
    }
    return points;
}

void measure_radii(Frame& frame, const Armature& armature) {
    const float hip = frame.anatomy.bones[frame.anatomy.all(Role::upper_leg).back()].joint.y;
    for (const auto& [index, bone] : std::views::enumerate(frame.anatomy.bones)) {
        const Vec3 way = normalized_or(bone.tip - bone.joint, y_axis);
        std::vector<float> distances;
        for (const Vec3 point : skin_on(frame, armature, static_cast<Index>(index))) {
            distances.push_back(glm::length(glm::cross(point - bone.joint, way)));
        }
        // Past the middle, since a mesh has more vertices where it narrows to a detail.
        std::ranges::sort(distances);
        if (!distances.empty()) {
            bone.radius = distances[distances.size() * (bone.role == Role::head ? 7 : 6) / 10];
        } else if (index > 0) {
            bone.radius = frame.anatomy.bones[bone.parent].radius;
        }
        const bool is_leg =
            bone.role == Role::upper_leg || bone.role == Role::lower_leg || bone.role == Role::foot;
        // Legs that overlapped would have no room to step.
        const float widest = is_leg ? std::min(std::abs(bone.joint.x), 0.22f * hip) : 2 * hip;
        bone.radius = std::max(std::min(bone.radius, widest), 0.045f * hip);
        if (bone.role == Role::foot) {
            bone.radius = std::min(bone.radius, 1.15f * frame.anatomy.bones[bone.parent].radius);
        }
        bone.radius = to_a_tenth_of_a_millimetre(Vec3(bone.radius)).x;
        bone.joint = to_a_tenth_of_a_millimetre(bone.joint);
        bone.tip = to_a_tenth_of_a_millimetre(bone.tip);
    }
}

} // namespace romp::rigs
