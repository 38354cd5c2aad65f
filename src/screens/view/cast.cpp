#include "screens/view/cast.hpp"

#include "assets/toys/props.hpp"

namespace romp {

Cast::Cast(const ToyShelf& shelf)
    : bat(bat_model()), star(star_model()), puff(puff_model()), ring(ring_model()), shelf_(shelf),
      props_{{"crate", crate_model()},
             {"barrel", barrel_model()},
             {"ball", ball_model()},
             {"cone", cone_model()},
             {std::string(heavy_ball_id), throw_ball_model()}} {}

const Model& Cast::prop(const Block& block) const {
    const Model* from_pack = shelf_.model_of(block);
    return from_pack != nullptr ? *from_pack : *props_.at(block.id);
}

Costume Cast::costume(std::uint32_t variant) const {
    return {wardrobe_.outfit(variant), Physique::at(Physique::index_for(variant))};
}

void Cast::draw_person(DrawList& list, const Costume& costume, const BonePoses& poses,
                       const Expression& expression, const Flourish& flourish) const {
    const auto first_joint = static_cast<std::uint32_t>(list.joints.size());
    for (std::uint8_t bone = 0; bone < humanoid::bone_count; ++bone) {
        const Vec3 stretch = costume.physique.stretch(static_cast<humanoid::Bone>(bone));
        list.joints.push_back(flourish.warp * poses[bone].matrix(stretch) *
                              Pose{-person_joints[bone]}.matrix());
    }
    const Mat4 at_pelvis = flourish.warp * Pose{poses[humanoid::pelvis].position}.matrix();
    for (const Outfit::Garment& garment : costume.outfit.body) {
        list.instances.push_back(
            {garment.model, at_pelvis, garment.tint, flourish.glow, first_joint});
    }

    Instance head{.transform =
                      list.joints[first_joint + humanoid::head] * Pose{person_head_centre}.matrix(),
                  .glow = flourish.glow};
    draw_face(list, head, costume.outfit.hair_colour, expression);
    for (const Outfit::Garment& garment : costume.outfit.head) {
        head.model = garment.model;
        head.tint = garment.tint;
        list.instances.push_back(head);
    }
}

void Cast::draw_figure(DrawList& list, std::uint32_t variant, const Figure& figure,
                       const Pose& feet, const Expression& expression,
                       const Flourish& flourish) const {
    const Costume worn = costume(variant);
    const Rig rig = Rig::person(worn.physique);
    const Vec3 pelvis = feet * rig.bones[humanoid::pelvis].offset;
    draw_person(list, worn, rig.pose(figure.posture(), pelvis, feet.rotation), expression,
                flourish);
}

void Cast::draw_face(DrawList& list, const Instance& head, Vec3 hair_colour,
                     const Expression& expression) const {
    using enum Expression::Mood;
    const PersonFace& face = wardrobe_.face();
    const auto add = [&](const ModelRef& model, const Pose& pose = {}, Vec3 tint = Vec3(1)) {
        list.instances.push_back({.model = model.get(),
                                  .transform = head.transform * pose.matrix(),
                                  .tint = tint,
                                  .casts_shadow = false});
    };
    const auto turned = [](Vec2 by) {
        return Pose{.rotation = turn_by_yaw(by.x) * turn_about(x_axis, -by.y)};
    };

    const Expression::Mood mood = expression.mood;
    if (mood == wincing) {
        add(face.screwed_up_eyes);
    } else if (mood == dizzy) {
        add(face.whites);
        for (const Pose& eye : face.eyes) {
            add(face.spiral, eye * Pose{.rotation = turn_about(z_axis, -9 * expression.seconds)});
        }
    } else if (expression.blinking && mood != amazed) {
        add(face.shut_eyes);
    } else {
        add(face.whites);
        add(face.pupils, turned(expression.glance * 0.06f));
    }

    const bool happy = mood == calm || mood == delighted;
    const float raised = mood == delighted || mood == amazed ? 0.045f : 0;
    add(happy || mood == amazed ? face.calm_brows : face.worried_brows, turned({0, raised}),
        hair_colour * 0.6f);

    const std::array mouths{&face.smile, &face.grin, &face.oh, &face.oh, &face.wobble, &face.smile};
    add(*mouths.at(std::to_underlying(mood)));
}

} // namespace romp
