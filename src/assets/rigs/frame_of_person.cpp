// A person's frame. Whatever pose they were modelled in, their arms come to hang and their legs to
// stand straight.
#include "assets/rigs/frame.hpp"

namespace romp::rigs {
namespace {

constexpr struct {
    /// How far from the hips to the shoulders the waist is best.
    float waist = 0.28f;
    /// The sines of the least and the most that arms hang out by, to clear the body.
    Vec2 arm_spread{0.1f, 0.6f};
} person_plan;

/// Turns a bone about its joint to point `way`, from wherever its parent's settling has left it.
Pose aimed(const Pose& parent, Vec3 joint, Vec3 tip, Vec3 way) {
    const Quat turn =
        turn_between(normalized_or(parent.rotation * (tip - joint), way), way) * parent.rotation;
    return {parent * joint - turn * joint, turn};
}

Vec3 waist_of(const BodyPlan& plan) {
    const Vec3 hips = plan.legs[0].root * Vec3(0, 1, 1);
    const Vec3 shoulders = plan.arms[0].root * Vec3(0, 1, 1);
    const Vec3 best = glm::mix(hips, shoulders, person_plan.waist);
    Vec3 waist = best;
    float nearest = 0.27f * (shoulders.y - hips.y);
    for (Node node = plan.head; node != no_node; node = plan.armature[node].parent) {
        const Vec3 joint = plan.armature[node].joint();
        if (std::abs(joint.y - best.y) < nearest) {
            nearest = std::abs(joint.y - best.y);
            waist.y = joint.y;
            waist.z = joint.z;
        }
    }
    return waist;
}

Vec3 way_to_hang(const BodyPlan& plan, const Limb& arm) {
    const Armature& armature = plan.armature;
    const float length = glm::distance(arm.root, arm.bend) + glm::distance(arm.bend, arm.tip);
    float spread = person_plan.arm_spread.x;
    for (const Node node : armature.joints) {
        const auto bears = [&](const Limb& each) {
            return armature.is_under(node, each.upper) || armature.is_under(node, each.end);
        };
        if (!is_central(armature[node].joint(), 1) && std::ranges::any_of(plan.arms, bears)) {
            continue;
        }
        for (const Vec3 point : armature[node].skin) {
            if (const float drop = arm.root.y - point.y; drop > 0.5f * length && drop < length) {
                const float out = std::abs(point.x) + 0.07f * length - std::abs(arm.root.x);
                spread = std::max(spread, out / drop);
            }
        }
    }
    spread = std::min(spread, person_plan.arm_spread.y);
    return {arm.root.x < 0 ? -spread : spread, -std::sqrt(1 - spread * spread), 0};
}

} // namespace

Frame frame_of_person(const BodyPlan& plan) {
    using namespace humanoid;
    const Armature& armature = plan.armature;
    const Limb& left = plan.legs[0];
    const float leg_length =
        glm::distance(left.root, left.bend) + glm::distance(left.bend, left.ankle);
    const float ankle_height = std::max(left.ankle.y, 0.04f * leg_length);
    const Pose trunk{y_axis * (leg_length + left.ankle.y - left.root.y)};

    Frame frame{.settling = std::vector(bone_count, trunk),
                .leaders = std::vector(bone_count, no_node)};
    Anatomy::Measurements measured;
    const auto put = [&](int bone, Node leader, Vec3 joint, const Pose& settling) {
        frame.leaders[bone] = leader;
        frame.settling[bone] = settling;
        measured.joints.at(bone) = settling * joint;
    };
    const Vec3 waist = waist_of(plan);
    put(pelvis, no_node, {0, glm::mix(left.root.y, waist.y, 0.3f), 0}, trunk);
    put(torso, no_node, waist, trunk);
    put(head, plan.head, armature[plan.head].joint(), trunk);
    for (const auto& [arm, upper] :
         std::views::zip(plan.arms, std::array{left_upper_arm, right_upper_arm})) {
        const Vec3 way = way_to_hang(plan, arm);
        put(upper, arm.upper, arm.root, aimed(trunk, arm.root, arm.bend, way));
        put(upper + 1, arm.lower, arm.bend, aimed(frame.settling[upper], arm.bend, arm.ankle, way));
        if (upper == left_upper_arm) {
            const float reach =
                glm::distance(arm.bend, arm.ankle) + 0.5f * glm::distance(arm.ankle, arm.tip);
            measured.left_hand = measured.joints[left_forearm] + way * reach;
        }
    }
    for (const auto& [leg, thigh, foot] : std::views::zip(
             plan.legs, std::array{left_thigh, right_thigh}, std::array{left_foot, right_foot})) {
        put(thigh, leg.upper, leg.root, aimed(trunk, leg.root, leg.bend, -y_axis));
        put(thigh + 1, leg.lower, leg.bend,
            aimed(frame.settling[thigh], leg.bend, leg.ankle, -y_axis));
        // Its sole stays flat.
        const Pose calf = frame.settling[thigh + 1];
        put(foot, leg.end != no_node ? leg.end : leg.lower, leg.ankle,
            leg.end != no_node ? Pose{calf * leg.ankle - leg.ankle} : calf);
        measured.joints.at(foot).y = ankle_height;
    }
    const Bounds skull = bounds_round(armature[plan.head].skin);
    measured.crown = trunk * Vec3(0, skull.high.y, skull.centre().z);
    frame.anatomy = Anatomy::of_person(measured);

    share_out_nodes(frame, armature, y_axis);
    for (const Bone foot : {left_foot, right_foot}) {
        Anatomy::Bone& bone = frame.anatomy.bones[foot];
        const float toe = bounds_round(skin_on(frame, armature, foot)).high.z - bone.joint.z;
        bone.tip.z = bone.joint.z + std::clamp(toe, 0.18f * leg_length, 0.6f * leg_length);
    }
    measure_radii(frame, armature);
    // The chest's rounded end stops at the neck.
    Anatomy::Bone& chest = frame.anatomy.bones[torso];
    chest.tip.y = std::max(chest.tip.y - chest.radius, chest.joint.y + 0.02f);
    return frame;
}

} // namespace romp::rigs
