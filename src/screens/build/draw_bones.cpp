#include "screens/build/draw_bones.hpp"

#include "ui/theme.hpp"

namespace romp::build {
namespace {

/// A kite from its joint to its tip, as animators draw them. `swell` is for its dark rim.
void draw_bone(Canvas& canvas, Vec2 joint, Vec2 tip, Ink ink, float swell, float dp) {
    const float length = glm::distance(joint, tip);
    const float girth = std::clamp(0.1f * length, 2.5f * dp, 6 * dp);
    if (length > 2 * girth) {
        const Vec2 way = (tip - joint) / length;
        const Vec2 aside = Vec2(-way.y, way.x) * (girth + swell);
        const Vec2 widest = glm::mix(joint, tip, 0.22f);
        canvas.polygon(std::array{joint, widest - aside, tip + way * 2.0f * swell, widest + aside},
                       ink);
    }
    canvas.disc(joint, 0.8f * girth + swell, ink);
}

} // namespace

void draw_bones(Canvas& canvas, const Workbench& bench, const Aim& aim) {
    const ThingId id = bench.selection.leader();
    const Creature* creature = bench.world().creatures().find(id);
    if (!bench.bone || creature == nullptr) {
        return;
    }
    const std::vector<Rig::Bone>& bones = creature->rig->bones;
    const BonePoses poses = bench.world().creatures().poses(id);
    const auto tip_of = [&](std::size_t bone) {
        return aim.pixel_of(poses[bone] * (bones[bone].tip - bones[bone].joint));
    };
    const auto draw = [&](std::size_t bone, Ink ink) {
        const std::optional<Vec2> joint = aim.pixel_of(poses[bone].position);
        if (const std::optional<Vec2> tip = tip_of(bone); joint && tip) {
            draw_bone(canvas, *joint, *tip, theme::text, 1.5f * aim.dp, aim.dp);
            draw_bone(canvas, *joint, *tip, ink, 0, aim.dp);
        }
    };
    for (std::size_t bone = 1; bone < bones.size(); ++bone) {
        const std::optional<Vec2> joint = aim.pixel_of(poses[bone].position);
        const Rig::Index parent = bones[bone].parent;
        const bool is_hind = parent == Rig::pelvis;
        if (const auto from = is_hind ? aim.pixel_of(poses[parent].position) : tip_of(parent);
            joint && from) {
            canvas.line(std::array{*from, *joint}, 2 * aim.dp, theme::white.faded(0.7f));
        }
    }
    for (std::size_t bone = 0; bone < bones.size(); ++bone) {
        draw(bone, theme::white);
    }
    if (*bench.bone < bones.size()) {
        draw(*bench.bone, theme::chosen.face);
    }
}

} // namespace romp::build
