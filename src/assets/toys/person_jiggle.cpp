#include "assets/toys/person_jiggle.hpp"

#include "assets/toys/person.hpp"
#include "assets/toys/physique.hpp"

namespace romp {
namespace {

constexpr int hem_joint = person_belly_joint + 1;
constexpr int scarf_joints = hem_joint + 1;
constexpr int beard_joint = scarf_joints + 2;
constexpr int hair_joints = beard_joint + 1;
static_assert(hair_joints + 4 == person_joint_count);

constexpr JiggleFeel hem_feel{2.1f, 0.16f, 17, 0.15f, 0.9f, 0.035f, true};

/// A chain, and its image on the other side.
std::vector<JiggleChain> with_twin(const JiggleChain& chain, Vec3 mirror = {-1, 1, 1}) {
    JiggleChain twin = chain;
    twin.first_joint += static_cast<int>(chain.points.size()) - 1;
    for (Vec3& point : twin.points) {
        point *= mirror;
    }
    return {chain, twin};
}

std::vector<JiggleChain> moved_by(const Pose& pose, std::vector<JiggleChain> chains) {
    for (JiggleChain& chain : chains) {
        for (Vec3& point : chain.points) {
            point = pose * point;
        }
    }
    return chains;
}

JiggleChain in_hair(std::initializer_list<Vec3> points, const JiggleFeel& feel) {
    return {points, feel, hair_joints};
}

} // namespace

humanoid::Bone bearer_of_person_joint(int joint) {
    if (joint >= beard_joint) {
        return humanoid::head;
    }
    return joint == hem_joint ? humanoid::pelvis : humanoid::torso;
}

Pose hat_seat() {
    return Pose{.rotation = turn_about(x_axis, -0.26f)} * Pose{y_axis * 0.095f};
}

std::vector<JiggleChain> chains_of(LoosePart part) {
    using namespace jiggle_feels;
    switch (part) {
    case LoosePart::belly:
        return {JiggleChain{{{0, 0.92f, 0}, {0, 0.92f, 0.17f}}, flesh, person_belly_joint}};
    case LoosePart::hem:
        return {JiggleChain{{{0, 0.76f, 0}, {0, 0.5f, 0}}, hem_feel, hem_joint}};
    case LoosePart::scarf:
        return {
            JiggleChain{{{-0.05f, 1.21f, -0.15f}, {-0.08f, 1.04f, -0.21f}, {-0.1f, 0.84f, -0.22f}},
                        hanging,
                        scarf_joints}};
    case LoosePart::beard:
        return {JiggleChain{{{0, 0, 0}, {0, -0.2f, 0.14f}}, fluff, beard_joint}};
    case LoosePart::cowlick:
        return {
            in_hair({{0, 0.26f, -0.08f}, {0.01f, 0.35f, -0.1f}, {0.05f, 0.41f, -0.17f}}, floppy)};
    case LoosePart::mop:
        return {in_hair({{0, 0, 0}, {0, 0.3f, 0}}, fluff)};
    case LoosePart::bun:
        return {in_hair({{0, 0.2f, -0.07f}, {0, 0.41f, -0.15f}}, springy)};
    case LoosePart::bunches:
        return with_twin(in_hair(
            {{0.23f, 0.14f, -0.05f}, {0.37f, 0.09f, -0.05f}, {0.43f, -0.13f, -0.05f}}, hanging));
    case LoosePart::ponytail:
        return {in_hair(
            {{0, 0.18f, -0.21f}, {0, 0.2f, -0.37f}, {0, 0, -0.46f}, {0, -0.26f, -0.43f}}, hanging)};
    case LoosePart::plaits:
        return with_twin(in_hair(
            {{0.21f, -0.02f, -0.14f}, {0.29f, -0.21f, -0.19f}, {0.31f, -0.43f, -0.21f}}, hanging));
    case LoosePart::peak:
        return moved_by(hat_seat(), {in_hair({{0, 0.01f, 0.2f}, {0, 0.01f, 0.4f}}, firm)});
    case LoosePart::bobble:
        return moved_by(hat_seat(), {in_hair({{0, 0.2f, 0}, {0, 0.36f, -0.02f}}, floppy)});
    case LoosePart::brim:
        return moved_by(hat_seat(), with_twin(in_hair({{0, 0, 0.17f}, {0, -0.02f, 0.45f}}, springy),
                                              {1, 1, -1}));
    case LoosePart::stocking:
        return moved_by(
            hat_seat(),
            {in_hair({{0, 0.11f, -0.02f}, {0, 0.31f, -0.15f}, {0, 0.3f, -0.37f}, {0, 0.1f, -0.52f}},
                     hanging)});
    case LoosePart::rabbit_ears:
        return moved_by(
            hat_seat(),
            with_twin(
                in_hair({{0.1f, 0.16f, 0}, {0.15f, 0.38f, 0.03f}, {0.22f, 0.62f, 0.08f}}, floppy)));
    }
    return {};
}

JiggleRig Wardrobe::jiggle_rig(const Outfit& outfit, const Physique& physique) const {
    JiggleRigger rigger;
    const auto frame_on = [&](humanoid::Bone bone) {
        return rigger.frame_on(bone, Pose{}.matrix(physique.stretch(bone)) *
                                         Pose{-person_joints[bone]}.matrix());
    };
    const auto parts = std::to_array<std::pair<const Model*, LoosePart>>(
        {{body_.top.get(), LoosePart::belly},
         {body_.skirt.get(), LoosePart::hem},
         {body_.scarf.get(), LoosePart::scarf},
         {head_.beard.get(), LoosePart::beard},
         {head_.hair[0].get(), LoosePart::cowlick},
         {head_.hair[1].get(), LoosePart::mop},
         {head_.hair[2].get(), LoosePart::mop},
         {head_.hair[3].get(), LoosePart::mop},
         {head_.hair[4].get(), LoosePart::bun},
         {head_.hair[5].get(), LoosePart::bunches},
         {head_.ponytail.get(), LoosePart::ponytail},
         {head_.plaits.get(), LoosePart::plaits},
         {head_.hats[0].trim.get(), LoosePart::peak},
         {head_.hats[1].trim.get(), LoosePart::bobble},
         {head_.hats[2].crown.get(), LoosePart::brim},
         {head_.stocking_cap.crown.get(), LoosePart::stocking},
         {head_.rabbit_hat.crown.get(), LoosePart::rabbit_ears}});
    for (const auto& [model, part] : parts) {
        if (!std::ranges::contains(outfit.body, model, &Outfit::Garment::model)) {
            continue;
        }
        const Vec3 origin = part >= LoosePart::beard ? person_head_centre : Vec3();
        for (JiggleChain& chain : moved_by(Pose{origin}, chains_of(part))) {
            if (part == LoosePart::belly) {
                chain.feel.inertia *= glm::mix(0.4f, 1.4f, progress(0.92f, 1.17f, physique.girth));
            }
            rigger.add(chain, frame_on(bearer_of_person_joint(chain.first_joint)));
        }
    }
    rigger.keep_out({frame_on(humanoid::head), person_head_centre, person_head_centre,
                     person_head_radius + 0.06f});
    rigger.keep_out({frame_on(humanoid::torso), {0, 0.75f, 0}, {0, 1.05f, 0}, 0.26f});
    return rigger.finish();
}

} // namespace romp
