#include "assets/rigs/fitted_rig.hpp"

#include "assets/rigs/frame.hpp"
#include "assets/rigs/species.hpp"

namespace romp {
namespace {

using namespace rigs;
using Role = Anatomy::Role;

constexpr struct {
    float person_height = 1.75f;
    /// An animal of no known kind keeps its size if its back is this high, and else gets the usual.
    Vec2 likely_back{0.25f, 2};
    float usual_back = 0.7f;
} life_size;

float height_of_person(const BodyPlan& plan) {
    float top = plan.armature[plan.head].joint().y;
    for (const Vec3 point : plan.armature[plan.head].skin) {
        top = std::max(top, point.y);
    }
    return top;
}

/// The highest skin over the middle of its trunk.
float height_of_back(const BodyPlan& plan) {
    const Vec3 front = plan.legs.front().root;
    const Vec3 hind = plan.legs.back().root;
    float top = std::max(front.y, hind.y);
    for (const Node node : plan.armature.joints) {
        if (plan.armature.is_under(node, plan.neck != no_node ? plan.neck : plan.head) ||
            (!plan.tail.empty() && plan.armature.is_under(node, plan.tail.front()))) {
            continue;
        }
        for (const Vec3 point : plan.armature[node].skin) {
            top = point.z > hind.z && point.z < glm::mix(hind.z, front.z, 0.8f)
                      ? std::max(top, point.y)
                      : top;
        }
    }
    return top;
}

float scale_for(const BodyPlan& plan, const std::optional<Species>& species) {
    if (plan.is_upright()) {
        return life_size.person_height / height_of_person(plan);
    }
    const float back = height_of_back(plan);
    if (species) {
        return species->back_height / back;
    }
    return back >= life_size.likely_back.x && back <= life_size.likely_back.y
               ? 1
               : life_size.usual_back / back;
}

/// Scales it, with its hips round the origin.
void bring_to_life_size(BodyPlan& plan, float scale) {
    const float middle = (plan.legs.front().root.z + plan.legs.back().root.z) / 2;
    const Mat4 change = Pose{-z_axis * middle * scale}.matrix(Vec3(scale));
    plan.armature.move(change);
    for (std::vector<Limb>* limbs : {&plan.legs, &plan.arms}) {
        for (Limb& limb : *limbs) {
            for (Vec3* point : {&limb.root, &limb.bend, &limb.ankle, &limb.tip}) {
                *point = change * Vec4(*point, 1);
            }
        }
    }
}

/// Packs put every weapon in the hand at once, for a game to choose from. The smallest stays.
bool is_spare_weapon(const Armature& armature, Node node) {
    const Armature::Bone& own = armature[node];
    if (own.worn.empty() || own.parent == no_node) {
        return false;
    }
    const auto rank = [&](Node each) {
        const Vec3 size = bounds_round(armature[each].worn).size();
        return std::pair(std::max({size.x, size.y, size.z}), each);
    };
    for (Node other = 0; other < std::ssize(armature.bones); ++other) {
        if (armature[other].parent == own.parent && !armature[other].worn.empty() &&
            rank(other) < rank(node)) {
            return true;
        }
    }
    return false;
}

bool is_sound(const Anatomy& anatomy) {
    constexpr float farthest = 30;
    return std::ranges::all_of(anatomy.bones, [](const Anatomy::Bone& bone) {
        return glm::length(bone.joint) < farthest && glm::length(bone.tip) < farthest &&
               bone.radius < farthest;
    });
}

} // namespace

Result<FittedRig> FittedRig::of(const Model& model, std::string_view asset) {
    if (!model.rigging) {
        return fail({"This model has no skeleton."});
    }
    Result<BodyPlan> plan = recognise(*model.rigging);
    if (!plan) {
        return fail(std::move(plan).error());
    }
    const std::optional<Species> species = species_named(asset);
    bring_to_life_size(*plan, scale_for(*plan, species));
    const Armature& armature = plan->armature;
    const Frame frame = plan->is_upright() ? frame_of_person(*plan) : frame_of_animal(*plan);
    if (!is_sound(frame.anatomy)) {
        return fail({"This rig has bones that lie far outside its body."});
    }

    FittedRig fitted{.anatomy = std::make_shared<const Anatomy>(frame.anatomy),
                     .rigging = model.rigging,
                     .block = std::string(plan->is_upright() ? "person"
                                          : species          ? species->block
                                                             : "dog"),
                     .to_life = armature.moved};
    const auto node_in_bone = [&](Node node, Anatomy::Index bone) {
        return (Pose{-frame.anatomy.bones[bone].joint} * frame.settling[bone]).matrix() *
               armature[node].placed;
    };
    for (const Rigging::Binding& joint : model.rigging->joints) {
        const auto node = static_cast<Node>(joint.node);
        const Anatomy::Index bone = frame.bearers[node];
        fitted.riders.push_back(
            {bone, node_in_bone(node, bone) * joint.to_node,
             frame.anatomy.bones[bone].role == Role::forearm && is_spare_weapon(armature, node)});
    }
    for (const auto [bone, node] : std::views::enumerate(frame.leaders)) {
        fitted.leaders.push_back(
            {static_cast<std::uint32_t>(node),
             glm::inverse(node_in_bone(node, static_cast<Anatomy::Index>(bone)))});
    }
    return fitted;
}

BonePoses FittedRig::poses_like(std::span<const Mat4> nodes) const {
    const std::vector<Anatomy::Bone>& bones = anatomy->bones;
    BonePoses led;
    for (const auto& [leader, bone] : std::views::zip(leaders, bones)) {
        const Mat4 placed = to_life * nodes[leader.node] * leader.bone_in_node;
        const Pose pose{placed[3], turn_in(placed)};
        // A clip may shrink a bone to nothing.
        led.push_back(is_finite(pose * x_axis) ? pose : Pose{bone.joint});
    }
    // Several of the model's bones may lie within one of ours, which then runs from end to end.
    BonePoses poses = led;
    for (std::size_t index = 1; index < bones.size(); ++index) {
        const Anatomy::Bone& bone = bones[index];
        const Vec3 offset = bone.joint - bones[bone.parent].joint;
        Pose& parent = poses[bone.parent];
        if (bone.role == Role::lower_leg || bone.role == Role::foot) {
            const Vec3 was = normalized_or(parent.rotation * offset, y_axis);
            const Vec3 wanted = led[index].position - led[bone.parent].position;
            parent.rotation = turn_between(was, normalized_or(wanted, was)) * parent.rotation;
        }
        poses[index].position = parent * offset;
    }
    return poses;
}

std::vector<Mat4> FittedRig::joints(const BonePoses& poses, std::span<const Detail> details) const {
    std::vector<Mat4> matrices(std::from_range, riders | std::views::transform(&Rider::in_bone));
    for (const auto& [clip, share] : details) {
        const std::vector<Mat4> nodes = rigging->place(std::array{clip});
        const BonePoses plain = poses_like(nodes);
        for (const auto& [matrix, rider, joint] :
             std::views::zip(matrices, riders, rigging->joints)) {
            const Mat4 in_bone =
                plain[rider.bone].inverse().matrix() * to_life * nodes[joint.node] * joint.to_node;
            matrix += (in_bone - rider.in_bone) * share;
        }
    }
    for (const auto& [matrix, rider] : std::views::zip(matrices, riders)) {
        matrix = poses[rider.bone].matrix(Vec3(rider.is_put_away ? 0 : 1)) * matrix;
    }
    return matrices;
}

} // namespace romp
