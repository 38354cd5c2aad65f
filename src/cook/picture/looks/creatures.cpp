// `Subjects`: people and animals, put together as screens/view/cast.cpp does it.
#include "assets/animals/animal.hpp"
#include "assets/rigs/fitted_rig.hpp"
#include "assets/toys/person_jiggle.hpp"
#include "assets/toys/physique.hpp"
#include "cook/picture/looks/gaits.hpp"

namespace romp::cook::picture {
namespace {

/// With no pieces yet. Its bones are the rig's, as `spread_pose` has them.
Subject moving_as(const Rig& rig, const Physics& nowhere) {
    const BonePoses spread = spread_pose(rig);
    Subject subject{.pieces = {{}}, .is_creature = true};
    for (const Sequence<BonePoses>& gait : gaits_of(rig, nowhere)) {
        Motion& motion = subject.motions.emplace_back(gait.name);
        motion.rate = gait.rate;
        motion.pace = static_cast<Motion::Pace>(gait.pace);
        for (const BonePoses& poses : gait.frames) {
            std::vector<Mat4>& frame = motion.frames.emplace_back();
            for (const auto& [pose, from] : std::views::zip(poses, spread)) {
                frame.push_back((pose * from.inverse()).matrix());
            }
        }
    }
    subject.bent = std::ranges::find(subject.motions, "jump", &Motion::name)->frames[0];
    return subject;
}

void add_face(Sculpture& sculpture, const PersonFace& face, Sculpture::Dressing dressing,
              Vec3 brows) {
    for (const ModelRef& feature : {face.whites, face.pupils, face.smile, face.calm_brows}) {
        dressing.tint = feature == face.calm_brows ? brows : Vec3(1);
        if (feature) {
            sculpture.add(feature->parts, dressing);
        }
    }
}

} // namespace

const Physics& Subjects::nowhere() {
    physics_ = physics_ ? std::move(physics_) : std::make_unique<Physics>();
    return *physics_;
}

// Everyone has the middling skeleton, so that all share their clips.
Subject Subjects::person(const Placement& thing) {
    const Wardrobe& wardrobe = wardrobe_ ? *wardrobe_ : wardrobe_.emplace();
    const Outfit outfit = wardrobe.outfit(thing.variant);
    const Physique physique{1,
                            std::min(Physique::at(Physique::index_for(thing.variant)).girth, 1.1f)};
    const Rig rig = Rig::person({});
    const BonePoses spread = spread_pose(rig);
    Subject subject = moving_as(rig, nowhere());
    Sculpture::Dressing body{.places = {}};
    for (int joint = 0; joint < person_joint_count; ++joint) {
        const auto bone = joint < humanoid::bone_count ? static_cast<humanoid::Bone>(joint)
                                                       : bearer_of_person_joint(joint);
        body.places.push_back(spread[bone].matrix(physique.stretch(bone)) *
                              Pose{-person_joints.at(bone)}.matrix());
        body.bones.push_back(bone);
    }
    for (const Outfit::Garment& garment : outfit.body) {
        body.tint = !thing.paint                            ? garment.tint
                    : garment.tint == outfit.shirt_colour   ? *thing.paint
                    : garment.tint == outfit.trouser_colour ? 0.45f * *thing.paint
                                                            : garment.tint;
        subject.pieces[0].add(garment.model->parts, body);
    }
    Sculpture::Dressing head{
        .places = {body.places[humanoid::head] * Pose{person_head_centre}.matrix()},
        .first_bone = humanoid::head};
    add_face(subject.pieces[0], wardrobe.face(), head, 0.6f * outfit.hair_colour);
    for (const Outfit::Garment& garment : outfit.head) {
        head.tint = garment.tint;
        subject.pieces[0].add(garment.model->parts, head);
    }
    return subject;
}

Subject Subjects::animal(const Block& block, const Placement& thing) {
    const Anatomy& anatomy = *block.anatomy;
    const Animal made = Animal::make(block.model, anatomy);
    Subject subject = moving_as(Rig(anatomy), nowhere());
    Sculpture::Dressing body{
        .bones = {std::from_range,
                  std::views::iota(0U, static_cast<std::uint32_t>(anatomy.bones.size()))}};
    for (const Animal::Flap& flap : made.flaps) {
        body.bones.push_back(flap.bone);
    }
    body.places.resize(body.bones.size(), Mat4(1));
    const Animal::Colouring& colouring = made.colourings[thing.variant % made.colourings.size()];
    const Vec3 coat = thing.paint.value_or(block.paint.value_or(colouring.coat));
    const Vec3 markings = colouring.markings.value_or(0.42f * coat * (0.3f + 0.7f * coat));
    for (const auto& [model, tint] :
         {std::pair(made.coat, coat), {made.markings, markings}, {made.trimmings, Vec3(1)}}) {
        body.tint = tint;
        subject.pieces[0].add(model->parts, body);
    }
    add_face(subject.pieces[0], made.face, {.places = {made.face_at_rest}, .first_bone = made.head},
             0.35f * markings);
    return subject;
}

// Here the bones are the model's own joints, so that its own clips can move them too.
Subject Subjects::imported_creature(const Block& block, const Placement& thing) {
    const FittedRig& fitted = *block.fitted;
    const Rig rig(*fitted.anatomy);
    const std::vector<Mat4> sculpted = fitted.joints(spread_pose(rig));
    Subject subject = moving_as(rig, nowhere());
    const auto ride = [&](std::vector<Mat4>& frame) {
        const std::vector<Mat4> bones = std::exchange(frame, {});
        for (const FittedRig::Rider& rider : fitted.riders) {
            frame.push_back(bones[rider.bone]);
        }
    };
    for (Motion& motion : subject.motions) {
        std::ranges::for_each(motion.frames, ride);
    }
    ride(subject.bent);
    subject.is_imported = true;
    subject.pieces[0].add(fitted.rigging->body->parts, {.places = sculpted, .paint = thing.paint});
    add_clips(subject, *fitted.rigging, fitted.to_life, sculpted);
    return subject;
}

} // namespace romp::cook::picture
