// `Creatures`: their coming and going, and their time on their feet.
#include "game/creatures/creatures.hpp"

#include "game/acting/acting.hpp"
#include "game/creatures/walking.hpp"
#include "game/land/land.hpp"
#include "game/walk/viewpoint.hpp"
#include "motion/sitting.hpp"

namespace romp {
namespace {

constexpr struct {
    /// Falling this fast, which takes nearly two metres, it goes limp. Agility multiplies the drop.
    float flailing_speed = 6;
    /// A level push that nothing stays on its feet through.
    float felling_push = 8;
    float least_toss = 1;
    float toss_grace_seconds = 0.6f;
} standing_tuning;

static_assert(Level::most_things + Creatures::most_ragdoll_bodies + Land::most_chunks <
              Physics::most_bodies);

} // namespace

Creatures::Creatures(Things& things, Physics& physics, const Dynamics& dynamics, Journal& journal)
    : things_(things), physics_(physics), dynamics_(dynamics), journal_(journal) {}

std::uint64_t Creatures::know_rig(const Block& block, std::uint32_t variant) {
    if (!block.anatomy) {
        const int build = Physique::index_for(variant);
        if (!rigs_.contains(build)) {
            rigs_.emplace(build, Rig::person(Physique::at(build)));
        }
        return build;
    }
    SnapshotWriter description;
    description.write(*block.anatomy);
    return rigs_.try_emplace(hash_of(description.bytes()), *block.anatomy).first->first;
}

BonePoses Creatures::poses(ThingId id) const {
    const Creature& creature = state_.creatures.at(id);
    const Rig& rig = *creature.rig;
    if (creature.ragdoll) {
        return creature.ragdoll->poses(physics_, rig);
    }
    const Vec3 feet = physics_.pose(things_.at(id).body).position;
    if (const std::optional<Perch>& perch = creature.perch) {
        return sit(rig, {{feet, perch->rotation}, perch->girth, perch->settled},
                   creature.stance.poses(rig, creature.stride, {}, 0));
    }
    BonePoses standing = act_out(things_, things_.at(id), creature, feet, journal_.now(),
                                 creature.stance.poses(rig, creature.stride, feet, creature.yaw));
    return creature.rising ? creature.rising->poses(rig, feet, standing) : std::move(standing);
}

BodyId Creatures::main_body(ThingId id) const {
    const Creature* creature = find(id);
    return creature != nullptr && creature->ragdoll ? creature->ragdoll->body(Rig::pelvis)
                                                    : things_.at(id).body;
}

int Creatures::count_down() const {
    const auto is_down = [](const auto& each) { return each.second.is_down(); };
    return state_.ragdoll_bodies == 0
               ? 0
               : static_cast<int>(std::ranges::count_if(state_.creatures, is_down));
}

void Creatures::steer(ThingId id, const Intent& intent) {
    Intent& own = state_.creatures.at(id).intent;
    own = intent;
    own.velocity = limit_length(flat(intent.velocity), top_speed);
}

void Creatures::perch(ThingId id, const std::optional<Perch>& perch) {
    Creature& creature = state_.creatures.at(id);
    const std::optional<Perch> before = std::exchange(creature.perch, perch);
    if (perch) {
        creature.perch->settled = before ? before->settled : 0;
        creature.yaw = yaw_of(perch->rotation * z_axis);
    }
    if (before.has_value() == perch.has_value()) {
        return;
    }
    const Vec3 feet = physics_.pose(things_.at(id).body).position;
    creature.legwork = {};
    creature.stride =
        perch ? Stride(*creature.rig, {}, 0) : Stride(*creature.rig, feet, creature.yaw);
    finish_rising(id, creature);
}

void Creatures::finish_rising(ThingId id, Creature& creature) {
    if (creature.rising && !std::exchange(creature.rising, std::nullopt)->is_after_stumble()) {
        const Vec3 feet = physics_.pose(things_.at(id).body).position;
        journal_.raise({.kind = Event::Kind::stood_up, .thing = id, .point = feet});
    }
}

void Creatures::push(ThingId id, Vec3 velocity, std::optional<Vec3> point) {
    Creature& creature = state_.creatures.at(id);
    if (glm::length(flat(velocity)) <= standing_tuning.felling_push && !creature.is_down()) {
        // A stagger goes on through a nudge, but not through a toss.
        if (creature.ragdoll && velocity.y < standing_tuning.least_toss) {
            for (const BodyId body : creature.ragdoll->bodies()) {
                physics_.push(body, velocity, {}, 0);
            }
            return;
        }
        if (creature.perch && velocity.y < standing_tuning.least_toss) {
            return;
        }
        steady(id);
        perch(id, std::nullopt);
        const BodyId body = things_.at(id).body;
        physics_.push(body, velocity, {}, 0);
        if (velocity.y > 0) {
            const float flight = 2 * std::max(physics_.velocity(body).linear.y, 0.0f) / gravity;
            const auto ticks =
                static_cast<Tick>((flight + standing_tuning.toss_grace_seconds) * ticks_per_second);
            creature.tossed_until = std::max(creature.tossed_until, journal_.now() + ticks);
            creature.legwork.leaping = true;
        }
    } else if (point) {
        knock_over(id, velocity, *point);
    } else if (const Ragdoll* ragdoll = go_limp(id, creature)) {
        for (const BodyId body : ragdoll->bodies()) {
            physics_.push(body, velocity, {}, 0);
        }
    }
}

void Creatures::shift(ThingId id, const Pose& change) {
    steady(id);
    perch(id, std::nullopt);
    Creature& creature = state_.creatures.at(id);
    if (creature.ragdoll) {
        for (const BodyId body : creature.ragdoll->bodies()) {
            physics_.set_pose(body, change * physics_.pose(body));
        }
        return;
    }
    const BodyId body = things_.at(id).body;
    const Vec3 feet = change * physics_.pose(body).position;
    turn(id, yaw_of(change.rotation * z_axis));
    physics_.set_pose(body, {feet, turn_by_yaw(creature.yaw)});
    creature.stride = {*creature.rig, {physics_, id}, feet, creature.yaw};
    if (creature.rising && creature.rising->is_after_stumble()) {
        creature.rising.reset();
    }
}

void Creatures::turn(ThingId id, float angle) {
    float& yaw = state_.creatures.at(id).yaw;
    yaw = wrap_angle(yaw + angle);
}

bool Creatures::force_gait(ThingId id, std::optional<Gait> gait) {
    Creature* creature = state_.creatures.find(id);
    if (creature == nullptr ||
        (gait && footfalls_of(creature->rig->legs.size(), *gait) == nullptr)) {
        return false;
    }
    creature->forced_gait = gait;
    return true;
}

bool Creatures::look_at(ThingId id, ThingId thing) {
    return things_.find(thing) != nullptr && thing != id &&
           set_gaze(id, {.at = Gaze::At::thing, .thing = thing});
}

bool Creatures::look_at(ThingId id, Vec3 point) {
    return within_level(point) && set_gaze(id, {.at = Gaze::At::point, .point = point});
}

bool Creatures::look_at(ThingId id) {
    return set_gaze(id, {});
}

bool Creatures::look_away(ThingId id) {
    return set_gaze(id, {.at = Gaze::At::nothing});
}

void Creatures::tick() {
    for (const Bump& bump : dynamics_.bumps()) {
        feel(bump, 0);
        feel(bump, 1);
    }
    raise_those_who_are_ready();
    for (auto& [id, creature] : state_.creatures) {
        creature.ragdoll ? tick_ragdoll(id, creature) : tick_on_feet(id, creature);
    }
}

void Creatures::tick_on_feet(ThingId id, Creature& creature) {
    const Thing& thing = things_.at(id);
    const Vec3 feet = physics_.pose(thing.body).position;
    if (physics_.velocity(thing.body).linear.y <
            -standing_tuning.flailing_speed * std::sqrt(creature.intent.agility) &&
        journal_.now() >= creature.tossed_until && !creature.perch) {
        return knock_over(id, turn_by_yaw(creature.yaw) * z_axis * -0.7f, feet);
    }
    if (creature.rising) {
        creature.rising->tick();
        if (creature.rising->finished()) {
            finish_rising(id, creature);
        }
    }
    walk({physics_, things_, id, thing, creature}, line_of_sight(creature, feet));
}

void Creatures::put_on_feet(ThingId id, Creature& creature, Vec3 feet) {
    things_.give_body(id, {feet, turn_by_yaw(creature.yaw)});
    creature.legwork = {};
    creature.stance = Stance(things_.at(id).origin.variant);
    creature.stride = {*creature.rig, {physics_, id}, feet, creature.yaw};
}

void Creatures::adopt(ThingId id) {
    const Thing& thing = things_.at(id);
    if (!thing.block->is_creature()) {
        return;
    }
    const std::uint64_t key = know_rig(*thing.block, thing.origin.variant);
    const Rig& rig = rigs_.at(key);
    const float yaw = wrap_angle(from_degrees(thing.origin.yaw_degrees));
    const Vec3 feet =
        things_.is_frozen() ? thing.origin.position : physics_.pose(thing.body).position;
    // The ground may not have arrived yet, so it finds its footing on its first tick.
    state_.creatures.set(id, {.rig = &rig,
                              .rig_key = key,
                              .yaw = yaw,
                              .stride = {rig, feet, yaw},
                              .stance = Stance(thing.origin.variant)});
}

bool Creatures::is_about_to_change(ThingId id) {
    const Thing& thing = things_.at(id);
    const Creature* creature = find(id);
    if (!thing.block->is_creature()) {
        return creature != nullptr;
    }
    return creature == nullptr || creature->rig_key != know_rig(*thing.block, thing.origin.variant);
}

void Creatures::review(ThingId id) {
    const Thing& thing = things_.at(id);
    if (things_.is_frozen()) {
        forget(id);
        return adopt(id);
    }
    if (!is_about_to_change(id)) {
        return;
    }
    const Pose upright{physics_.pose(main_body(id)).position,
                       turn_by_yaw(from_degrees(thing.origin.yaw_degrees))};
    forget(id);
    things_.take_body(id);
    things_.give_body(id, upright);
    adopt(id);
}

void Creatures::forget(ThingId id) {
    if (Creature* creature = state_.creatures.find(id)) {
        drop_ragdoll(id, *creature);
        state_.creatures.erase(id);
    }
}

void Creatures::load(SnapshotReader& in) {
    SystemWith::load(in);
    for (auto& [id, creature] : state_.creatures) {
        const Thing& thing = things_.at(id);
        // A snapshot may be from before its asset came, when the plain block stood in.
        if (!rigs_.contains(creature.rig_key) &&
            know_rig(*thing.block, thing.origin.variant) != creature.rig_key) {
            know_rig(things_.block_for({.block = thing.origin.block}), thing.origin.variant);
        }
        creature.rig = &rigs_.at(creature.rig_key);
    }
}

bool Creatures::set_gaze(ThingId id, const Gaze& gaze) {
    Creature* creature = state_.creatures.find(id);
    if (creature != nullptr) {
        creature->gaze = gaze;
    }
    return creature != nullptr;
}

Vec3 Creatures::viewer(Vec3 near) const {
    if (const Vec3* eye = state_.viewers.find(journal_.actor())) {
        return *eye;
    }
    const auto eyes = std::views::values(state_.viewers);
    const auto nearest =
        std::ranges::min_element(eyes, {}, [&](Vec3 eye) { return glm::distance(eye, near); });
    return nearest != eyes.end() ? *nearest : ViewpointState{}.eye;
}

Vec3 Creatures::line_of_sight(const Creature& creature, Vec3 feet) const {
    const Gaze& gaze = creature.gaze;
    const Vec3 eyes = feet + y_axis * (0.85f * creature.rig->height);
    if (gaze.at == Gaze::At::nothing) {
        return turn_by_yaw(creature.yaw) * z_axis;
    }
    if (gaze.at == Gaze::At::thing && things_.find(gaze.thing) != nullptr) {
        return physics_.centre_of_mass(main_body(gaze.thing)) - eyes;
    }
    return (gaze.at == Gaze::At::point ? gaze.point : viewer(eyes)) - eyes;
}

} // namespace romp
