#include "screens/view/puppets.hpp"

#include "game/land/wilderness.hpp"
#include "motion/jiggle/jiggling.hpp"
#include "terrain/relief.hpp"

namespace romp {
namespace {

struct PuppetTuning {
    float wince_seconds = 0.55f;
    float dizzy_seconds = 5;
    /// Those who see someone fall this near gasp for this long.
    float startling_distance = 5;
    float startled_seconds = 1.1f;
    float dusty_speed = 2.6f;
    float dusty_height = 1.8f;
    /// Of the ring of dust in the effect "puff".
    float puff_width = 0.7f;
    float hurting_speed = 3.5f;
    float starry_speed = 9;
    float flying_speed = 1.5f;
};

constexpr PuppetTuning puppet_tuning;

} // namespace

void Puppets::follow(const World& world) {
    if (world.editor().is_building() || starts_ != world.editor().starts()) {
        catch_up(world);
        return;
    }
    for (const Event& event : world.events()) {
        if (event.kind == Event::Kind::removed) {
            see_off(world, event.thing);
        }
    }
    follow_things(world);
    for (const ThingId id : world.editor().touched()) {
        if (world.things().find(id) == nullptr) {
            puppets_.erase(id);
            missing_.erase(id);
        }
    }
    for (const Event& event : world.events()) {
        answer(event);
    }
    for (const Bump& bump : world.bumps()) {
        answer(bump);
    }
}

void Puppets::catch_up(const World& world) {
    if (starts_ != world.editor().starts()) {
        start_again(world);
        return;
    }
    if (!world.editor().is_building()) {
        return;
    }
    seconds_ = seconds_in(world.now());
    for (const ThingId id : world.editor().touched()) {
        if (const Thing* thing = world.things().find(id); thing != nullptr && !thing->is_zone()) {
            meet(world, id, *thing);
        } else {
            puppets_.erase(id);
            missing_.erase(id);
        }
    }
}

void Puppets::start_again(const World& world) {
    land_ = &world.systems().land->now();
    starts_ = world.editor().starts();
    puppets_ = {};
    missing_ = {};
    follow_things(world);
    for (auto& [id, puppet] : puppets_) {
        puppet.born = 0;
    }
}

void Puppets::show(const Moment& moment) {
    land_ = &moment.land;
    seconds_ = seconds_in(moment.tick);
    using enum Expression::Mood;
    puppets_ = {};
    for (const Moment::Sight& sight : moment.things) {
        Puppet& puppet =
            puppets_.set(sight.id, {.before = sight.pose, .now = sight.pose, .born = sight.born});
        dress(puppet, *sight.block, sight.look);
        if (const SoftPose* bent = moment.soft.find(sight.id)) {
            puppet.bend.follow(*bent);
        }
        if (sight.bones) {
            puppet.actor = std::make_unique<Actor>(cast_.costume(sight.variant), sight.variant,
                                                   *sight.bones, *sight.bones);
            puppet.actor->on_feet = sight.state == Creature::State::standing;
            puppet.actor->mood = puppet.actor->on_feet ? calm : amazed;
        }
        fit_jiggle(puppet);
    }
}

void Puppets::follow_things(const World& world) {
    seconds_ = seconds_in(world.now());
    for (const auto& [id, thing] : world.things().all()) {
        if (thing.is_zone()) {
            continue;
        }
        Puppet* known = puppets_.find(id);
        const bool has_other_bones =
            known != nullptr && (known->block->kind != thing.block->kind ||
                                 known->block->anatomy != thing.block->anatomy);
        Puppet& puppet = known != nullptr && !has_other_bones ? *known : meet(world, id, thing);
        if (puppet.block != thing.block || puppet.look != thing.look) {
            if (puppet.look.paint != thing.look.paint || puppet.look.size != thing.look.size) {
                puppet.poked_at = seconds_;
            }
            const bool shaken = puppet.look.shakes != thing.look.shakes;
            dress(puppet, *thing.block, thing.look);
            note_if_missing(id, thing);
            fit_jiggle(puppet);
            if (shaken && puppet.jiggling) {
                puppet.jiggling->shake();
            }
        }
        if (puppet.actor) {
            follow_actor(world, id, puppet);
        } else {
            puppet.before = std::exchange(puppet.now, world.physics().pose(thing.body));
            puppet.bend.follow(world.physics().soft_pose(thing.body));
        }
        if (puppet.jiggling) {
            jiggle(puppet, world.systems().wind());
        }
    }
}

Puppets::Puppet& Puppets::meet(const World& world, ThingId id, const Thing& thing) {
    const bool building = world.editor().is_building();
    const bool pops_in =
        !building && !thing.is_piece() && !world.systems().wilderness->is_a_plant(id);
    Puppet& puppet = puppets_.set(
        id, {.born = pops_in ? thing.born : 0, .hidden = building && thing.origin.hidden});
    dress(puppet, *thing.block, thing.look);
    note_if_missing(id, thing);
    if (world.creatures().find(id) != nullptr) {
        const std::uint32_t variant = thing.origin.variant;
        const BonePoses poses = world.creatures().poses(id);
        puppet.actor = std::make_unique<Actor>(cast_.costume(variant), variant, poses, poses);
    } else {
        puppet.before = puppet.now = world.physics().pose(thing.body);
    }
    fit_jiggle(puppet);
    return puppet;
}

void Puppets::note_if_missing(ThingId id, const Thing& thing) {
    if (thing.block->make == Block::Make::placeholder) {
        missing_.set(id, thing.origin.asset);
    } else {
        missing_.erase(id);
    }
}

void Puppets::dress(Puppet& puppet, const Block& block, const Thing::Look& look) const {
    puppet.block = &block;
    puppet.toy = block.is_creature() ? nullptr : &cast_.toy(block);
    puppet.shape = bounds_of(block.shape);
    puppet.foot = {};
    for (const Solid& solid : block.shape) {
        if (const Bounds part = solid.bounds({}); part.low.y < puppet.shape.low.y + 0.1f) {
            puppet.foot.add(part);
        }
    }
    if (look.blockout) {
        puppet.shape = puppet.foot = look.blockout->bounds;
    }
    if (block.imported && block.imported->rigging) {
        // Its arms may be spread wide, but it doesn't stand on them.
        const Vec3 size = puppet.shape.size();
        const Vec3 half = Vec3(1, 0, 1) * (0.4f * std::min(size.x, size.z));
        puppet.foot = {-half, half};
    }
    puppet.look = look;
    puppet.form = worn_.form_of(block, look);
}

void Puppets::see_off(const World& world, ThingId id) {
    const Puppet* puppet = puppets_.find(id);
    if (puppet == nullptr) {
        return;
    }
    const Vec3 half = puppet->shape.size() * puppet->look.scale() / 2.0f;
    const Vec3 middle = puppet->actor
                            ? puppet->actor->now[Rig::chest].position
                            : puppet->now * (puppet->shape.centre() * puppet->look.scale());
    // A cloud would hide the send-off that its script gave it.
    if (puppet->block->make != Block::Make::marker &&
        std::ranges::none_of(world.events(), [&](const Event& event) {
            return event.kind == Event::Kind::effect &&
                   glm::distance(event.point, middle) < glm::length(half);
        })) {
        effects_.burst("cloud", {.position = middle, .box = half});
    }
    puppets_.erase(id);
}

void Puppets::follow_actor(const World& world, ThingId id, Puppet& puppet) const {
    using enum Expression::Mood;
    Actor& actor = *puppet.actor;
    const Creature& creature = *world.creatures().find(id);
    actor.before = std::exchange(actor.now, world.creatures().poses(id));
    actor.on_feet = creature.state() == Creature::State::standing;

    const float since_hurt = seconds_ - actor.hurt_at;
    if (!creature.is_down()) {
        actor.hurt_at = long_ago;
        const bool startled = creature.balance || world.systems().panic.is_alight(id) ||
                              seconds_ - actor.startled_at < puppet_tuning.startled_seconds;
        actor.mood = startled ? amazed : creature.stance.is_waving() ? delighted : calm;
    } else if (since_hurt < puppet_tuning.wince_seconds) {
        actor.mood = wincing;
    } else if (creature.held ||
               creature.ragdoll->speed(world.physics()) > puppet_tuning.flying_speed) {
        actor.mood = amazed;
    } else {
        actor.mood = since_hurt < puppet_tuning.dizzy_seconds ? dizzy : sheepish;
    }

    const bool at_rest = creature.is_down() && !creature.held &&
                         creature.ragdoll->speed(world.physics()) < puppet_tuning.flying_speed;
    actor.peering = approach(actor.peering, at_rest ? 1 : 0, 3 * tick_seconds);
    actor.halo = approach(actor.halo, at_rest && since_hurt < puppet_tuning.dizzy_seconds ? 1 : 0,
                          4 * tick_seconds);
}

void Puppets::answer(const Event& event) {
    Puppet* puppet = puppets_.find(event.thing);
    if (puppet == nullptr) {
        return;
    }
    if (puppet->jiggling &&
        (event.kind == Event::Kind::clicked || event.kind == Event::Kind::hit)) {
        puppet->jiggling->shake();
    }
    switch (event.kind) {
    case Event::Kind::placed:
        // What a level opens with is simply there, and what the hand sets down raises no dust.
        if (puppet->born > 0 && seconds_in(puppet->born + 1) == seconds_) {
            effects_.burst("puff",
                           {.position = event.point,
                            .size = std::clamp(puppet->shape.size().x / puppet_tuning.puff_width,
                                               0.7f, 2.0f)});
        }
        break;
    case Event::Kind::fell_over:
        for (auto& [id, other] : puppets_) {
            if (other.actor && glm::distance(other.actor->now[Rig::chest].position, event.point) <
                                   puppet_tuning.startling_distance) {
                other.actor->startled_at = seconds_;
            }
        }
        break;
    case Event::Kind::mended:
        puppet->before = puppet->now;
        [[fallthrough]];
    case Event::Kind::clicked:
        puppet->poked_at = seconds_;
        break;
    case Event::Kind::hit:
        puppet->hit_at = seconds_;
        if (puppet->actor) {
            puppet->actor->hurt_at = seconds_;
            puppet->actor->mood = Expression::Mood::wincing;
        }
        effects_.burst("stars", {.position = event.point,
                                 .direction = normalized_or(flat(event.push), z_axis),
                                 .strength = puppet->actor ? 1 : 0.65f});
        if (const float height = event.point.y - on_ground(*land_, event.point).y;
            height < puppet_tuning.dusty_height) {
            effects_.burst("puff", {.position = event.point - y_axis * height, .strength = 0.65f});
        }
        break;
    default:
        break;
    }
}

void Puppets::answer(const Bump& bump) {
    const bool on_lawn = std::ranges::contains(bump.things, ThingId::none);
    if (on_lawn && bump.speed > puppet_tuning.dusty_speed) {
        effects_.burst("puff",
                       {.position = bump.point,
                        .strength = bump.speed > 2 * puppet_tuning.dusty_speed ? 0.5f : 0.25f});
    }
    for (const ThingId id : bump.things) {
        Puppet* puppet = puppets_.find(id);
        if (puppet == nullptr || !puppet->actor || puppet->actor->on_feet ||
            bump.speed < puppet_tuning.hurting_speed) {
            continue;
        }
        // Their own limbs flopping onto the grass don't hurt.
        if (on_lawn && puppet->actor->peering > 0) {
            continue;
        }
        if (bump.speed > puppet_tuning.starry_speed &&
            seconds_ - puppet->actor->hurt_at > puppet_tuning.wince_seconds) {
            effects_.burst("stars",
                           {.position = bump.point, .direction = z_axis, .strength = 0.65f});
        }
        puppet->actor->hurt_at = seconds_;
    }
}

} // namespace romp
