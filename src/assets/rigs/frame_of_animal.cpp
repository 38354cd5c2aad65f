// A four-legged animal's frame, which rests just as it was modelled. Its bones are in the order of
// `Anatomy::of_animal`.
#include "assets/rigs/frame.hpp"

namespace romp::rigs {
namespace {

using Role = Anatomy::Role;
using Index = Anatomy::Index;

/// Where the skin under a node ends, along the line from its joint through the middle of that.
Vec3 far_end_of(const Armature& armature, Node first) {
    std::vector<Vec3> points;
    for (const Node node : armature.joints) {
        if (armature.is_under(node, first)) {
            points.append_range(armature[node].skin);
        }
    }
    const Vec3 joint = armature[first].joint();
    const Vec3 way = normalized_or((bounds_round(points).centre() - joint) * Vec3(0, 1, 1), z_axis);
    float length = 0.02f;
    for (const Vec3 point : points) {
        length = std::max(length, glm::dot(point - joint, way));
    }
    return joint + way * length;
}

/// As in `of_animal`, unless the leg was clearly modelled to bend the other way.
Vec3 hinge_of(const Limb& leg, float usual_way) {
    const Vec3 upper = glm::normalize(leg.bend - leg.root);
    const Vec3 lower = glm::normalize(leg.ankle - leg.bend);
    return x_axis * (glm::cross(upper, lower).x * usual_way < -0.35f ? -usual_way : usual_way);
}

/// A spine runs along the top of a trunk, and our bones run through its middle.
void centre_trunk(Frame& frame, const Armature& armature, float hip_height) {
    std::vector<Anatomy::Bone>& bones = frame.anatomy.bones;
    Bounds trunk = bounds_round(skin_on(frame, armature, 0));
    trunk.add(bounds_round(skin_on(frame, armature, 1)));
    if (!trunk.empty()) {
        const float lift = std::max(trunk.centre().y, 0.9f * hip_height) - bones[1].joint.y;
        for (Anatomy::Bone& bone : std::span(bones).first(2)) {
            bone.joint.y += lift;
            bone.tip.y += lift;
        }
    }
}

} // namespace

Frame frame_of_animal(const BodyPlan& plan) {
    const Armature& armature = plan.armature;
    Frame frame;
    std::vector<Anatomy::Bone>& bones = frame.anatomy.bones;
    const auto add = [&](Node leader, const Anatomy::Bone& bone) {
        frame.leaders.push_back(leader);
        bones.push_back(bone);
        return static_cast<Index>(bones.size() - 1);
    };
    const float hip_height = (plan.legs.front().root.y + plan.legs.back().root.y) / 2;
    const Vec3 middle = y_axis * hip_height;
    add(no_node, {Role::pelvis, 0, middle + z_axis * plan.legs.back().root.z, middle});
    Index last = add(no_node, {Role::chest, 0, middle, middle + z_axis * plan.legs.front().root.z});
    const Vec3 nape = armature[plan.head].joint();
    if (plan.neck != no_node) {
        last = add(plan.neck, {Role::neck, last, armature[plan.neck].joint(), nape});
    }
    add(plan.head, {Role::head, last, nape, far_end_of(armature, plan.head)});

    for (const auto& [index, leg] : std::views::enumerate(plan.legs)) {
        const bool is_front = index < 2;
        const Vec3 ankle = flat(leg.ankle) + y_axis * std::max(leg.ankle.y, 0.02f * hip_height);
        last =
            add(leg.upper, {Role::upper_leg, is_front ? Index{1} : Index{0}, leg.root, leg.bend});
        add(leg.lower,
            {Role::lower_leg, last, leg.bend, ankle, 0, hinge_of(leg, is_front ? 1 : -1)});
    }
    Index tail_parent = 0;
    const auto add_tail_bone = [&](std::size_t at) {
        const Node node = plan.tail[at];
        const Vec3 tip = at + 1 < plan.tail.size() ? armature[plan.tail[at + 1]].joint()
                                                   : far_end_of(armature, node);
        tail_parent = add(node, {Role::tail, tail_parent, armature[node].joint(), tip});
    };
    if (!plan.tail.empty()) {
        add_tail_bone(0);
    }
    for (const auto& [leg, lower] :
         std::views::zip(plan.legs, frame.anatomy.all(Role::lower_leg))) {
        const Vec3 ankle = bones[lower].tip;
        add(leg.end != no_node ? leg.end : leg.lower,
            {Role::foot, lower, ankle, flat(ankle) + z_axis * (0.1f * hip_height)});
    }
    for (std::size_t at = 1; at < plan.tail.size(); ++at) {
        add_tail_bone(at);
    }

    frame.settling.resize(bones.size());
    share_out_nodes(frame, armature, z_axis);
    centre_trunk(frame, armature, hip_height);
    measure_radii(frame, armature);
    // Its belly has to clear the ground, and its two halves to lie level.
    bones[0].radius = bones[1].radius =
        std::min(std::max(bones[0].radius, bones[1].radius), 0.7f * bones[1].joint.y);
    return frame;
}

} // namespace romp::rigs
