#include "screens/view/puppets.hpp"

namespace romp {
namespace {

struct PuppetTuning {
    float pop_seconds = 0.7f;
    float flash_seconds = 0.16f;
    float wince_seconds = 0.55f;
    float dizzy_seconds = 5;
    /// Those who see someone fall this near gasp for this long.
    float startling_distance = 5;
    float startled_seconds = 1.1f;
    float dusty_speed = 2.6f;
    float hurting_speed = 3.5f;
    float starry_speed = 9;
    float flying_speed = 1.5f;
    float most_peering = from_degrees(55);
    Vec3 hover_glow{0.11f, 0.085f, 0.02f};
    /// A thing this far off the lawn no longer shades it.
    float shade_height = 0.9f;
};

constexpr PuppetTuning tuning;

/// A wobble that starts at -1 and dies away.
float twang(float seconds) {
    return seconds < tuning.pop_seconds ? -std::exp(-8 * seconds) * cosine(24 * seconds) : 0;
}

/// Someone lying down lifts their head toward the viewer, as far as a neck goes.
Pose peering_at(Vec3 eye, const Pose& head, float amount) {
    if (amount == 0) {
        return head;
    }
    const Vec3 to_skull = person_head_centre - person_joints[humanoid::head];
    const Vec3 facing = head.rotation * z_axis;
    const Vec3 wanted = normalized_or(eye - head.position, facing);
    const float angle = std::acos(std::clamp(glm::dot(facing, wanted), -1.0f, 1.0f));
    // With the viewer behind them there is no best way to turn, so they don't.
    const float turn = std::min(angle, tuning.most_peering) * amount * progress(2.6f, 2, angle);
    Pose lifted{head.position, turn_about(normalized_or(glm::cross(facing, wanted), x_axis), turn) *
                                   head.rotation};
    lifted.position.y += std::max((head * to_skull).y - (lifted * to_skull).y, 0.0f);
    return lifted;
}

void add_shade(DrawList& list, ContactShade shade, float height) {
    shade.centre.y = 0;
    shade.strength *= progress(tuning.shade_height, 0, height);
    if (shade.strength > 0) {
        list.shades.push_back(shade);
    }
}

} // namespace

void Puppets::follow(const World& world) {
    seconds_ = seconds_in(world.now());
    for (const Event& event : world.events()) {
        if (event.kind == Event::Kind::removed) {
            answer(event);
        }
    }
    for (const auto& [id, thing] : world.things().all()) {
        if (!puppets_.contains(id)) {
            meet(world, id, thing);
        }
        Puppet& puppet = puppets_.at(id);
        if (puppet.actor) {
            follow_actor(world, id, puppet);
        } else {
            puppet.before = std::exchange(puppet.now, world.physics().pose(thing.body));
        }
    }
    for (const Event& event : world.events()) {
        if (event.kind != Event::Kind::removed) {
            answer(event);
        }
    }
    for (const Bump& bump : world.bumps()) {
        answer(bump);
    }
}

void Puppets::meet(const World& world, ThingId id, const Thing& thing) {
    Puppet& puppet = puppets_.set(
        id, {.block = thing.block, .shape = bounds_of(thing.block->shape), .born = thing.born});
    if (world.people().find(id) != nullptr) {
        const std::uint32_t variant = thing.origin.variant;
        const BonePoses poses = world.people().poses(id);
        puppet.actor = std::make_unique<Actor>(cast_.costume(variant), variant, poses, poses);
    } else {
        puppet.model = &cast_.prop(*thing.block);
        puppet.before = puppet.now = world.physics().pose(thing.body);
    }
}

void Puppets::follow_actor(const World& world, ThingId id, Puppet& puppet) const {
    using enum Expression::Mood;
    Actor& actor = *puppet.actor;
    const Person& person = *world.people().find(id);
    actor.before = std::exchange(actor.now, world.people().poses(id));
    actor.on_feet = person.state() == Person::State::standing;

    const float since_hurt = seconds_ - actor.hurt_at;
    if (!person.ragdoll) {
        actor.hurt_at = long_ago;
        const bool startled = seconds_ - actor.startled_at < tuning.startled_seconds;
        actor.mood = startled ? amazed : person.stance.is_waving() ? delighted : calm;
    } else if (since_hurt < tuning.wince_seconds) {
        actor.mood = wincing;
    } else if (person.held || person.ragdoll->speed(world.physics()) > tuning.flying_speed) {
        actor.mood = amazed;
    } else {
        actor.mood = since_hurt < tuning.dizzy_seconds ? dizzy : sheepish;
    }

    const bool at_rest = person.ragdoll && !person.held &&
                         person.ragdoll->speed(world.physics()) < tuning.flying_speed;
    actor.peering = approach(actor.peering, at_rest ? 1 : 0, 3 * tick_seconds);
    actor.halo = approach(actor.halo, at_rest && since_hurt < tuning.dizzy_seconds ? 1 : 0,
                          4 * tick_seconds);
}

void Puppets::answer(const Event& event) {
    Puppet* puppet = puppets_.find(event.thing);
    if (puppet == nullptr) {
        return;
    }
    switch (event.kind) {
    case Event::Kind::removed: {
        const Vec3 middle = puppet->actor ? puppet->actor->now[humanoid::torso].position
                                          : puppet->now * puppet->shape.centre();
        sparkles_.cloud(
            {middle - puppet->shape.size() / 2.0f, middle + puppet->shape.size() / 2.0f});
        puppets_.erase(event.thing);
        break;
    }
    case Event::Kind::placed:
        // What a level opens with is simply there, and what the hand sets down raises no dust.
        if (puppet->born > 0 && seconds_in(puppet->born + 1) == seconds_) {
            sparkles_.dust(event.point, puppet->shape.size().x / 2, 8);
        }
        break;
    case Event::Kind::fell_over:
        for (auto& [id, other] : puppets_) {
            if (other.actor && glm::distance(other.actor->now[humanoid::torso].position,
                                             event.point) < tuning.startling_distance) {
                other.actor->startled_at = seconds_;
            }
        }
        break;
    case Event::Kind::clicked:
        puppet->poked_at = seconds_;
        break;
    case Event::Kind::hit:
        puppet->hit_at = seconds_;
        if (puppet->actor) {
            puppet->actor->hurt_at = seconds_;
            puppet->actor->mood = Expression::Mood::wincing;
        }
        sparkles_.stars(event.point, event.push, puppet->actor ? 8 : 5);
        sparkles_.dust(flat(event.point), 0.25f, event.point.y < 1.8f ? 5 : 0);
        break;
    default:
        break;
    }
}

void Puppets::answer(const Bump& bump) {
    const bool on_lawn = std::ranges::contains(bump.things, ThingId::none);
    if (on_lawn && bump.speed > tuning.dusty_speed) {
        sparkles_.dust(bump.point, 0.1f, bump.speed > 2 * tuning.dusty_speed ? 4 : 2);
    }
    for (const ThingId id : bump.things) {
        Puppet* puppet = puppets_.find(id);
        if (puppet == nullptr || !puppet->actor || puppet->actor->on_feet ||
            bump.speed < tuning.hurting_speed) {
            continue;
        }
        // Their own limbs flopping onto the grass don't hurt.
        if (on_lawn && puppet->actor->peering > 0) {
            continue;
        }
        if (bump.speed > tuning.starry_speed &&
            seconds_ - puppet->actor->hurt_at > tuning.wince_seconds) {
            sparkles_.stars(bump.point, {}, 5);
        }
        puppet->actor->hurt_at = seconds_;
    }
}

void Puppets::draw(DrawList& list, float blend, ThingId glowing) const {
    for (const auto& [id, puppet] : puppets_) {
        if (puppet.actor) {
            draw_actor(list, puppet, blend, id == glowing);
        } else {
            draw_prop(list, puppet, blend, id == glowing);
        }
    }
}

Flourish Puppets::flourish_of(const Puppet& puppet, Vec3 bottom, float seconds,
                              bool glowing) const {
    const float pop =
        puppet.born > 0 ? twang(std::max(seconds - seconds_in(puppet.born), 0.0f)) : 0;
    const float squash = 0.42f * pop + 0.16f * twang(std::max(seconds - puppet.poked_at, 0.0f));
    const float flash = progress(tuning.flash_seconds, 0, seconds - puppet.hit_at);
    Flourish flourish{.glow = (glowing ? tuning.hover_glow : Vec3()) + 0.35f * flash};
    if (squash != 0) {
        const Vec3 scale{1 - 0.45f * squash, 1 + squash, 1 - 0.45f * squash};
        flourish.warp = Pose{bottom}.matrix(scale) * Pose{-bottom}.matrix();
    }
    return flourish;
}

void Puppets::draw_prop(DrawList& list, const Puppet& puppet, float blend, bool glowing) const {
    const Mat4 placed = romp::blend(puppet.before, puppet.now, blend).matrix();
    const Solid::Kind kind = puppet.block->shape.front().kind;
    const Vec3 size = puppet.shape.size();
    const Vec3 middle = placed * Vec4(puppet.shape.centre(), 1);
    const Bounds bounds = kind == Solid::Kind::sphere
                              ? Bounds{middle - size / 2.0f, middle + size / 2.0f}
                              : puppet.shape.transformed(placed);
    const Flourish flourish = flourish_of(puppet, bounds.bottom_centre(), list.seconds, glowing);
    list.instances.push_back(
        {.model = puppet.model, .transform = flourish.warp * placed, .glow = flourish.glow});

    // The two axes that lie flattest make the footprint.
    int up = 0;
    for (const int axis : {1, 2}) {
        up = std::abs(placed[axis].y) > std::abs(placed[up].y) ? axis : up;
    }
    const int across = (up + 1) % 3;
    const int along = (up + 2) % 3;
    const bool square = kind == Solid::Kind::box;
    add_shade(list,
              {.centre = middle,
               .half_size = Vec2(size[across], size[along]) * (square ? 0.5f : 0.42f),
               .yaw = yaw_of(placed[along]),
               .roundness = square ? 0.1f : 0.9f},
              bounds.low.y);
}

void Puppets::draw_actor(DrawList& list, const Puppet& puppet, float blend, bool glowing) const {
    using namespace humanoid;
    const Actor& actor = *puppet.actor;
    BonePoses poses;
    for (int bone = 0; bone < bone_count; ++bone) {
        poses[bone] = romp::blend(actor.before[bone], actor.now[bone], blend);
    }
    poses[head] = peering_at(list.camera.eye, poses[head], eased(0, 1, actor.peering));
    const Vec3 hips = poses[pelvis].position;
    const Vec3 bottom = hips - y_axis * (actor.on_feet ? person_joints[pelvis].y : 0.15f);
    cast_.draw_person(list, actor.costume, poses,
                      Expression::of(actor.mood, actor.variant, list.seconds),
                      flourish_of(puppet, bottom, list.seconds, glowing));

    const Vec3 skull = poses[head] * (person_head_centre - person_joints[head]);
    const Vec3 chest = poses[torso] * Vec3(0, 0.2f, 0);
    const auto shade_under = [&](Vec3 part, float radius) {
        add_shade(list, {.centre = part, .half_size = Vec2(radius)}, (part.y - 0.15f) * 2);
    };
    for (const Vec3 part : {skull, chest, hips}) {
        shade_under(part, 0.22f);
    }
    for (const Bone calf : {left_calf, right_calf}) {
        shade_under(poses[calf] * Vec3(0, -0.3f, 0.04f), 0.12f);
    }

    for (int star = 0; actor.halo > 0 && star < 4; ++star) {
        const float angle = 3.6f * list.seconds + pi / 2 * static_cast<float>(star);
        const Vec3 orbit = turn_by_yaw(angle) * Vec3(0, 0.5f + 0.04f * sine(2 * angle), 0.36f);
        Sparkles::draw_star(list, cast_, skull + orbit, 0.25f * actor.halo, angle);
    }
}

} // namespace romp
