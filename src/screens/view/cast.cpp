#include "screens/view/cast.hpp"

#include "assets/toys/person_jiggle.hpp"
#include "assets/toys/props.hpp"
#include "motion/jiggle/jiggling.hpp"
#include "screens/view/placeholders.hpp"
#include "screens/view/rigged.hpp"
#include "world/plain_toy.hpp"

namespace romp {
namespace {

/// A toy's lamp has to show in broad daylight. A level's are many, and reach farther.
constexpr float toy_lamp_gain = 1.6f;
constexpr float level_lamp_gain = 0.5f;
/// How far the stoutest belly stands out.
constexpr Vec3 paunch{0, -0.005f, 0.06f};

void add_light(DrawList& list, const Mat4& placed, Vec3 bulb, const Flourish& flourish,
               float gain) {
    if (flourish.light != Vec3()) {
        list.lights.push_back({placed * Vec4(bulb, 1), flourish.light_reach, gain * flourish.light,
                               -Vec3(placed[1]), flourish.light_cone, flourish.light_shadows});
    }
}

} // namespace

Cast::Cast()
    : star(star_model()), puff(puff_model()), ring(ring_model()),
      placeholder_{.parts = {{placeholder_model()}}} {}

void Cast::draw_star(DrawList& list, Vec3 point, float size, float angle) const {
    const Quat facing = turn_between(z_axis, normalized_or(list.camera.eye - point, z_axis));
    list.instances.push_back(
        {.model = star.get(),
         .transform = Pose{point, facing * turn_about(z_axis, angle)}.matrix(Vec3(size)),
         .glow = {0.5f, 0.35f, 0.05f},
         .casts_shadow = false});
}

const Toy& Cast::toy(const Block& block) const {
    if (block.imported) {
        return imported_toys_.try_emplace(block.imported.get(), Toy{.parts = {{block.imported}}})
            .first->second;
    }
    if (block.make != Block::Make::toy) {
        return block.make == Block::Make::placeholder ? placeholder_ : nothing_;
    }
    const auto [named, is_new_name] = named_toys_.try_emplace(block.model);
    if (is_new_name) {
        named->second = make_toy(block.model);
    }
    if (named->second) {
        return *named->second;
    }
    const auto [plain, is_new] = plain_toys_.try_emplace({block.id, block.text});
    if (is_new) {
        plain->second = plain_toy(block.parts);
    }
    return plain->second;
}

void Cast::draw_toy(DrawList& list, const Toy& toy, const Mat4& placed, const Playing& playing,
                    const Flourish& flourish) {
    const Mat4 whole = flourish.warp * placed;
    const bool lit = flourish.light != Vec3();
    for (const Toy::Part& part : toy.parts) {
        Instance instance{.model = part.model.get(),
                          .transform = whole,
                          .glow = flourish.glow + (part.glow ? part.glow(playing) : Vec3()),
                          .first_joint = static_cast<std::uint32_t>(list.joints.size())};
        for (int joint = 0; joint < part.model->joint_count; ++joint) {
            list.joints.push_back(whole * part.place(playing, joint));
        }
        if (part.place && part.model->joint_count == 0) {
            instance.transform *= part.place(playing, 0);
        }
        if (flourish.paint && part.takes_paint) {
            instance.paint = {*flourish.paint, 1};
        }
        if (lit && (part.is_bulb || !toy.bulb)) {
            const Vec3 hue = flourish.light /
                             std::max({flourish.light.x, flourish.light.y, flourish.light.z, 1.0f});
            instance.glow += hue * (part.is_bulb ? 3.5f : 0.4f);
            instance.tint = part.is_bulb ? 0.6f * hue : Vec3(1);
        }
        // A part that is shrunk to nothing is put away.
        if (Vec3(instance.transform[0]) != Vec3()) {
            list.instances.push_back(instance);
        }
    }
    if (lit) {
        const Vec3 bulb = toy.bulb.value_or(toy.parts.front().model->bounds.centre());
        add_light(list, whole, bulb, flourish, toy_lamp_gain);
    }
}

void Cast::draw_prop(DrawList& list, const Prop& prop, const Mat4& placed, const Playing& playing,
                     const Flourish& flourish) {
    if (prop.block.make == Block::Make::toy && !prop.block.imported) {
        draw_toy(list, prop.toy, placed, playing, flourish);
        return;
    }
    Instance instance{.model = prop.toy.parts.empty() ? prop.look.blockout.get()
                                                      : prop.toy.parts.front().model.get(),
                      .transform = flourish.warp * placed,
                      .glow = flourish.glow,
                      .paint = flourish.paint ? Vec4(*flourish.paint, 1) : Vec4(0)};
    if (instance.model == nullptr) {
        add_light(list, placed, {}, flourish, level_lamp_gain);
        return;
    }
    add_light(list, placed, instance.model->bounds.centre(), flourish, level_lamp_gain);
    if (prop.look.blockout && flourish.paint && !instance.model->parts.empty()) {
        // A coat would keep a plain shape's own grey as its shading.
        instance.tint = *flourish.paint / Vec3(instance.model->parts[0].material.colour);
        instance.paint = {};
    }
    if (instance.model->rigging) {
        play_clips(list, instance, *instance.model->rigging, prop.look, playing, flourish);
    }
    list.instances.push_back(std::move(instance));
}

Costume Cast::costume(std::uint32_t variant) const {
    return {wardrobe_.outfit(variant), Physique::at(Physique::index_for(variant)), variant};
}

void Cast::draw_person(DrawList& list, const Costume& costume, const BonePoses& poses,
                       const Expression& expression, const Flourish& flourish) const {
    const auto first_joint = static_cast<std::uint32_t>(list.joints.size());
    for (std::uint8_t bone = 0; bone < humanoid::bone_count; ++bone) {
        const Vec3 stretch = costume.physique.stretch(static_cast<humanoid::Bone>(bone));
        list.joints.push_back(flourish.warp * poses[bone].matrix(stretch) *
                              Pose{-person_joints[bone]}.matrix());
    }
    for (int joint = humanoid::bone_count; joint < person_joint_count; ++joint) {
        const Mat4 bearer = list.joints[first_joint + bearer_of_person_joint(joint)];
        list.joints.push_back(bearer);
    }
    Mat4& belly = list.joints[first_joint + person_belly_joint];
    belly[3] = belly * Vec4(paunch * progress(1, 1.17f, costume.physique.girth), 1);
    if (flourish.jiggling != nullptr) {
        flourish.jiggling->swing(std::span(list.joints).subspan(first_joint), flourish.blend);
    }
    const Mat4 at_pelvis = flourish.warp * Pose{poses[humanoid::pelvis].position}.matrix();
    for (const Outfit::Garment& garment : costume.outfit.body) {
        Vec3 tint = garment.tint;
        if (flourish.paint && tint == costume.outfit.shirt_colour) {
            tint = *flourish.paint;
        } else if (flourish.paint && tint == costume.outfit.trouser_colour) {
            tint = 0.45f * *flourish.paint;
        }
        list.instances.push_back({garment.model, at_pelvis, tint, flourish.glow, first_joint});
    }

    Instance head{.transform =
                      list.joints[first_joint + humanoid::head] * Pose{person_head_centre}.matrix(),
                  .glow = flourish.glow};
    draw_face(list, wardrobe_.face(), head, costume.outfit.hair_colour, expression);
    for (const Outfit::Garment& garment : costume.outfit.head) {
        head.model = garment.model;
        head.tint = garment.tint;
        list.instances.push_back(head);
    }
}

void Cast::draw_creature(DrawList& list, const Block& block, const Costume& costume,
                         const BonePoses& poses, const Expression& expression,
                         const Flourish& flourish) const {
    if (block.fitted) {
        draw_rigged(list, block, poses, flourish);
        return;
    }
    if (!block.anatomy) {
        return draw_person(list, costume, poses, expression, flourish);
    }
    draw_animal(list, block, costume.variant, poses, expression, flourish);
}

const Rig& Cast::rig_of(std::uint32_t variant) const {
    const int build = Physique::index_for(variant);
    if (!figures_rigs_.contains(build)) {
        figures_rigs_.emplace(build, Rig::person(Physique::at(build)));
    }
    return figures_rigs_.at(build);
}

void Cast::draw_standing(DrawList& list, const Block& block, std::uint32_t variant,
                         const Pose& feet, const Expression& expression,
                         const Flourish& flourish) const {
    const Costume worn = costume(variant);
    BonePoses poses = block.anatomy ? block.anatomy->rest_poses() : BonePoses();
    for (const Rig::Bone& bone :
         block.anatomy ? std::span<const Rig::Bone>() : rig_of(variant).bones) {
        poses.push_back({bone.joint});
    }
    for (Pose& pose : poses) {
        pose = feet * pose;
    }
    draw_creature(list, block, worn, poses, expression, flourish);
}

void Cast::draw_figure(DrawList& list, std::uint32_t variant, const Figure& figure,
                       const Pose& feet, const Expression& expression,
                       const Flourish& flourish) const {
    const Costume worn = costume(variant);
    const Rig& rig = rig_of(variant);
    const Vec3 pelvis = feet * rig.bones[humanoid::pelvis].offset;
    draw_person(list, worn, rig.pose(figure.posture(), pelvis, feet.rotation), expression,
                flourish);
}

void Cast::draw_face(DrawList& list, const PersonFace& face, const Instance& head, Vec3 hair_colour,
                     const Expression& expression) {
    using enum Expression::Mood;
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
    if (const ModelRef& mouth = *mouths.at(std::to_underlying(mood))) {
        add(mouth);
    }
}

} // namespace romp
