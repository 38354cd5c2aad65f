// `Puppets`: how they are put on a draw list.
#include "motion/jiggle/jiggling.hpp"
#include "screens/view/puppets.hpp"
#include "terrain/relief.hpp"

namespace romp {
namespace {

struct PuppetLook {
    float pop_seconds = 0.7f;
    float flash_seconds = 0.16f;
    float most_peering = from_degrees(55);
    Vec3 hover_glow{0.11f, 0.085f, 0.02f};
    Vec3 selected_glow{0.07f, 0.035f, 0};
    /// A thing this many of its own widths away has too small a shade to see.
    float shade_distance = 120;
    /// What is thinner than this would have its shade on top of it.
    float thinnest_shading = 0.05f;
    /// And what is thinner than this share of its width is a floor.
    float flattest_shading = 0.04f;
    /// A thing this far off the lawn no longer shades it.
    float shade_height = 0.9f;
    /// A head of this radius has stars as big as a person's.
    float haloed_head = 0.23f;
    float smallest_halo = 0.6f;
};

constexpr PuppetLook drawing_tuning;

/// A wobble that starts at -1 and dies away.
float twang(float seconds) {
    return seconds < drawing_tuning.pop_seconds ? -std::exp(-8 * seconds) * cosine(24 * seconds)
                                                : 0;
}

/// Someone lying down lifts their head toward the viewer, as far as a neck goes.
Pose peering_at(Vec3 eye, const Pose& head, Vec3 to_skull, float amount) {
    if (amount == 0) {
        return head;
    }
    const Vec3 facing = head.rotation * z_axis;
    const Vec3 wanted = normalized_or(eye - head.position, facing);
    const float angle = std::acos(std::clamp(glm::dot(facing, wanted), -1.0f, 1.0f));
    // With the viewer behind them there is no best way to turn, so they don't.
    const float turn =
        std::min(angle, drawing_tuning.most_peering) * amount * progress(2.6f, 2, angle);
    Pose lifted{head.position, turn_about(normalized_or(glm::cross(facing, wanted), x_axis), turn) *
                                   head.rotation};
    lifted.position.y += std::max((head * to_skull).y - (lifted * to_skull).y, 0.0f);
    return lifted;
}

} // namespace

void Puppets::add_shade(DrawList& list, ContactShade shade, float under, float fading) const {
    const GroundSpot ground = ground_at(*land_, from_above(shade.centre));
    shade.strength *=
        progress(drawing_tuning.shade_height, 0, fading * (shade.centre.y - under - ground.height));
    shade.centre.y = ground.height;
    shade.slope = ground.slope;
    if (shade.strength > 0) {
        list.shades.push_back(shade);
    }
}

void Puppets::draw(DrawList& list, const JointSet& joints, float blend, const Markers& markers,
                   Finishes& finishes, const DecalsByThing& decals) const {
    PooledList<ThingId> roped;
    for (const auto& [id, joint] : joints) {
        const std::optional<SeenEnd> first = see(joint.ends[0], blend);
        const std::optional<SeenEnd> second = see(joint.ends[1], blend);
        if (first && second && !joint.by_parent) {
            cast_.fastenings.draw(list, joint, {*first, *second});
        }
        if (joint.kind == Joint::Kind::rope) {
            roped.append_range(std::array{joint.ends[0].thing, joint.ends[1].thing});
        }
    }
    std::ranges::sort(roped);
    for (const auto& [id, puppet] : puppets_) {
        if (puppet.hidden || id == markers.unseen) {
            continue;
        }
        const bool selected = std::ranges::binary_search(markers.selected, id);
        const Vec3 glow = (id == markers.glowing ? drawing_tuning.hover_glow : Vec3()) +
                          (selected ? drawing_tuning.selected_glow : Vec3());
        const std::size_t first = list.instances.size();
        if (puppet.actor) {
            draw_actor(list, puppet, blend, glow);
        } else {
            draw_prop(list, puppet, blend, glow, std::ranges::binary_search(roped, id));
        }
        Finish finish = finishes.of(*puppet.block, puppet.look.surface);
        finish.outlined = selected;
        if (const auto claim = markers.claimed.find(id);
            claim != markers.claimed.end() && !selected) {
            finish.outlined = true;
            finish.outline_colour = claim->second;
        }
        if (const auto marks = decals.find(id); marks != decals.end()) {
            finish.decals = marks->second;
        }
        apply_finish(list, first, finish);
        show_wear(list, first, *puppet.block, puppet.look);
        if (puppet.form) {
            worn_.draw_heap(list, *puppet.form, puppet.look,
                            puppet.look.remade.value_or(puppet.block->substance),
                            romp::blend(puppet.before, puppet.now, blend).matrix());
        }
    }
}

PlaceFinder Puppets::place_finder(float blend) const {
    return [this, blend](const JointEnd& end) {
        return see(end, blend).transform([](const SeenEnd& seen) { return seen.frame; });
    };
}

std::vector<NameTag> Puppets::name_tags() const {
    std::vector<NameTag> tags;
    for (const auto& [id, asset] : missing_) {
        if (const Puppet* puppet = puppets_.find(id); puppet != nullptr && !puppet->hidden) {
            const Bounds bounds =
                puppet->shape.transformed(puppet->now.matrix(puppet->look.scale()));
            tags.push_back({asset, bounds.bottom_centre() + y_axis * bounds.size().y});
        }
    }
    return tags;
}

std::optional<SeenEnd> Puppets::see(const JointEnd& end, float blend) const {
    const Puppet* puppet = puppets_.find(end.thing);
    if (puppet == nullptr) {
        return end.thing == ThingId::none ? std::optional(SeenEnd{end.frame}) : std::nullopt;
    }
    if (const Actor* actor = puppet->actor.get()) {
        const std::size_t index = std::min<std::size_t>(end.bone, actor->now.size() - 1);
        const Pose bone = romp::blend(actor->before[index], actor->now[index], blend);
        return SeenEnd{bone * end.frame, bone.position};
    }
    const Pose placed = romp::blend(puppet->before, puppet->now, blend);
    const Vec3 size = puppet->look.scale();
    return SeenEnd{placed * Pose{end.frame.position * size, end.frame.rotation},
                   placed * (puppet->shape.centre() * size), puppet->toy->has_string};
}

Flourish Puppets::flourish_of(const Puppet& puppet, Vec3 bottom, float seconds, float blend,
                              Vec3 glow) {
    const float pop =
        puppet.born > 0 ? twang(std::max(seconds - seconds_in(puppet.born), 0.0f)) : 0;
    const float squash = 0.42f * pop + 0.16f * twang(std::max(seconds - puppet.poked_at, 0.0f));
    const float flash = progress(drawing_tuning.flash_seconds, 0, seconds - puppet.hit_at);
    const bool is_ruined = puppet.look.wear && puppet.look.wear->is_ruined();
    Flourish flourish{.glow = glow + 0.35f * flash,
                      .paint = coat_of(puppet.look),
                      .light =
                          puppet.look.light_colour * (is_ruined ? 0 : puppet.look.light_strength),
                      .light_reach = puppet.look.light_reach,
                      .light_cone = from_degrees(puppet.look.light_cone),
                      .light_shadows = puppet.look.light_shadows,
                      .clips = puppet.look.clips,
                      .jiggling = puppet.jiggling.get(),
                      .blend = blend};
    if (squash != 0) {
        const Vec3 scale{1 - 0.45f * squash, 1 + squash, 1 - 0.45f * squash};
        flourish.warp = Pose{bottom}.matrix(scale) * Pose{-bottom}.matrix();
    }
    return flourish;
}

void Puppets::draw_prop(DrawList& list, const Puppet& puppet, float blend, Vec3 glow,
                        bool roped) const {
    const Thing::Look& look = puppet.look;
    const Mat4 placed = romp::blend(puppet.before, puppet.now, blend).matrix(look.scale());
    const Solid::Kind kind = puppet.block->shape.front().kind;
    const Vec3 size = puppet.shape.size() * look.scale();
    const Vec3 middle = placed * Vec4(puppet.shape.centre(), 1);
    const Bounds bounds = kind == Solid::Kind::sphere
                              ? Bounds{middle - size / 2.0f, middle + size / 2.0f}
                              : puppet.shape.transformed(placed);
    Flourish flourish = flourish_of(puppet, bounds.bottom_centre(), list.seconds, blend, glow);
    if (puppet.jiggling && puppet.jiggling->sways()) {
        flourish.warp *= puppet.jiggling->sway(placed, blend);
    }
    const Playing playing{look.animation,
                          std::max(list.seconds - seconds_in(look.animation_began), 0.0f),
                          list.seconds, roped};
    const Block& block = *puppet.block;
    const std::size_t first = list.instances.size();
    if (puppet.form) {
        const Mat4 unscaled = romp::blend(puppet.before, puppet.now, blend).matrix();
        worn_.draw(list, *puppet.form, look,
                   {.transform = look.wear->is_ruined() ? unscaled : flourish.warp * unscaled,
                    .glow = flourish.glow,
                    .paint = flourish.paint ? Vec4(*flourish.paint, 1) : Vec4(0)});
        if (flourish.light != Vec3()) {
            list.lights.push_back(
                {placed * Vec4(puppet.toy->bulb.value_or(puppet.shape.centre()), 1),
                 flourish.light_reach, flourish.light, -Vec3(placed[1]), flourish.light_cone,
                 flourish.light_shadows});
        }
        if (look.wear->is_ruined()) {
            return;
        }
    } else {
        Cast::draw_prop(list, {block, *puppet.toy, look}, placed, playing, flourish);
    }
    if (puppet.bend.now.form) {
        const Mat4 body = flourish.warp * romp::blend(puppet.before, puppet.now, blend).matrix();
        cast_.soft_skins.bend(list, first, body, puppet.bend, blend);
    }
    const bool is_built = block.make != Block::Make::toy;
    if (block.trigger || puppet.bend.is_sheet() || block.make == Block::Make::marker ||
        (is_built && bounds.high.y < drawing_tuning.thinnest_shading) ||
        glm::distance(middle, list.camera.eye) >
            drawing_tuning.shade_distance * glm::length(size)) {
        return;
    }

    // The two axes that lie flattest make the footprint.
    int up = 0;
    for (const int axis : {1, 2}) {
        up = std::abs(placed[axis].y) > std::abs(placed[up].y) ? axis : up;
    }
    const int across = (up + 1) % 3;
    const int along = (up + 2) % 3;
    const Bounds& under = up == 1 ? puppet.foot : puppet.shape;
    const bool square = kind == Solid::Kind::box && !block.imported;
    const Vec3 footprint = under.size() * look.scale();
    if (bounds.size().y <
        drawing_tuning.flattest_shading * std::min(footprint[across], footprint[along])) {
        return;
    }
    add_shade(list,
              {.centre = placed * Vec4(under.centre(), 1),
               .half_size = Vec2(footprint[across], footprint[along]) * (square ? 0.5f : 0.42f),
               .yaw = yaw_of(placed[along]),
               .roundness = square ? 0.1f : 0.9f,
               .strength = is_built ? 0.6f : 1},
              (placed * Vec4(under.centre(), 1)).y - bounds.low.y);
}

void Puppets::draw_actor(DrawList& list, const Puppet& puppet, float blend, Vec3 glow) const {
    using namespace humanoid;
    const Actor& actor = *puppet.actor;
    BonePoses poses(actor.now.size());
    for (std::size_t bone = 0; bone < poses.size(); ++bone) {
        poses[bone] = romp::blend(actor.before[bone], actor.now[bone], blend);
    }
    if (puppet.block->anatomy) {
        draw_by_anatomy(list, puppet, poses, blend, glow);
        return;
    }
    const Vec3 to_skull = person_head_centre - person_joints[head];
    poses[head] = peering_at(list.camera.eye, poses[head], to_skull, eased(0, 1, actor.peering));
    const Vec3 hips = poses[pelvis].position;
    const Vec3 bottom = hips - y_axis * (actor.on_feet ? person_joints[pelvis].y : 0.15f);
    cast_.draw_person(list, actor.costume, poses,
                      Expression::of(actor.mood, actor.variant, list.seconds),
                      flourish_of(puppet, bottom, list.seconds, blend, glow));

    const Vec3 skull = poses[head] * to_skull;
    const Vec3 chest = poses[torso] * Vec3(0, 0.2f, 0);
    const auto shade_under = [&](Vec3 part, float radius) {
        add_shade(list, {.centre = part, .half_size = Vec2(radius)}, 0.15f, 2);
    };
    for (const Vec3 part : {skull, chest, hips}) {
        shade_under(part, 0.22f);
    }
    for (const Bone calf : {left_calf, right_calf}) {
        shade_under(poses[calf] * Vec3(0, -0.3f, 0.04f), 0.12f);
    }
    draw_halo(list, actor, skull, 1);
}

void Puppets::draw_by_anatomy(DrawList& list, const Puppet& puppet, BonePoses& poses, float blend,
                              Vec3 glow) const {
    const Actor& actor = *puppet.actor;
    const Anatomy& anatomy = *puppet.block->anatomy;
    const Anatomy::Bone& chest = anatomy.bones[Rig::chest];
    const Anatomy::Index head = anatomy.head();
    const Vec3 to_skull = 0.4f * (anatomy.bones[head].tip - anatomy.bones[head].joint);
    poses[head] = peering_at(list.camera.eye, poses[head], to_skull, eased(0, 1, actor.peering));

    const Vec3 rump = poses.front().position;
    const Vec3 shoulders = poses[Rig::chest] * (chest.tip - chest.joint);
    const Vec3 middle = (rump + shoulders) / 2.0f;
    const float standing_height = (anatomy.bones.front().joint.y + chest.tip.y) / 2;
    const Vec3 bottom = middle - y_axis * (actor.on_feet ? standing_height : chest.radius);
    cast_.draw_creature(list, *puppet.block, actor.costume, poses,
                        Expression::of(actor.mood, actor.variant, list.seconds),
                        flourish_of(puppet, bottom, list.seconds, blend, glow));
    const float head_radius = anatomy.bones[head].radius;
    draw_halo(list, actor, poses[head] * to_skull,
              std::max(head_radius / drawing_tuning.haloed_head, drawing_tuning.smallest_halo));

    const Vec3 spine = flat(shoulders - rump);
    add_shade(list,
              {.centre = middle,
               .half_size = Vec2(0, glm::length(spine) / 2) + 0.8f * chest.radius,
               .yaw = yaw_of(normalized_or(spine, z_axis)),
               .strength = 0.85f},
              chest.radius);
    const float distance = glm::distance(middle, list.camera.eye);
    for (const auto& [pose, bone] : std::views::zip(poses, anatomy.bones)) {
        if (bone.role == Anatomy::Role::foot &&
            distance < drawing_tuning.shade_distance * 3 * bone.radius) {
            add_shade(list, {.centre = pose.position, .half_size = Vec2(1.5f * bone.radius)},
                      bone.joint.y, 3);
        }
    }
}

void Puppets::draw_halo(DrawList& list, const Actor& actor, Vec3 skull, float size) const {
    for (int star = 0; actor.halo > 0 && star < 4; ++star) {
        const float angle = 3.6f * list.seconds + pi / 2 * static_cast<float>(star);
        const Vec3 orbit = turn_by_yaw(angle) * Vec3(0, 0.5f + 0.04f * sine(2 * angle), 0.36f);
        cast_.draw_star(list, skull + orbit * size, 0.25f * size * actor.halo, angle);
    }
}

} // namespace romp
