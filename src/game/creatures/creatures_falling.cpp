// `Creatures`: staggering, falling and getting up.
#include "base/random.hpp"
#include "game/creatures/creatures.hpp"
#include "game/landing.hpp"
#include "motion/swimming.hpp"

namespace romp {
namespace {

constexpr struct {
    /// A bump that changes its speed by this much fells it.
    float felling_speed = 1.1f;
    float most_extra_push = 3;
    float bump_lift = 1.2f;
    /// The share of its speed with which something fixed, or gliding, jolts it.
    float fixed_jolt_share = 0.35f;
    /// Another that walks into it no faster than this only jostles it.
    float jostling_speed = 3.5f;
    /// It gets up once it is slower than this, or when its patience runs out.
    float landed_speed = 1.5f;
    Tick patience = 2 * Tick{ticks_per_second};
    float toppling_push = 4;
    float top_shove = 20;
    Tick floored_by_a_shove = 8 * Tick{ticks_per_second} / 5;
    Tick animal_lies = 5 * Tick{ticks_per_second};
    /// One that has fallen into deep water floats for this long, and then swims.
    Tick drifts = 5 * Tick{ticks_per_second} / 2;
} falling_tuning;

} // namespace

void Creatures::knock_over(ThingId id, Vec3 push, Vec3 point) {
    Creature& creature = state_.creatures.at(id);
    if (const Ragdoll* ragdoll = go_limp(id, creature)) {
        creature.up_by.reset();
        creature.down_until = journal_.now();
        ragdoll->push(physics_, *creature.rig, push, point);
    }
}

const Ragdoll* Creatures::hold(ThingId id) {
    Creature& creature = state_.creatures.at(id);
    const Ragdoll* ragdoll = go_limp(id, creature);
    creature.held = ragdoll != nullptr;
    creature.up_by.reset();
    return ragdoll;
}

bool Creatures::stand_up(ThingId id) {
    Creature* creature = state_.creatures.find(id);
    if (creature == nullptr || !creature->is_down() || creature->held) {
        return false;
    }
    creature->up_by = creature->up_by.value_or(journal_.now() + falling_tuning.patience);
    return true;
}

void Creatures::everyone_up() {
    for (const auto& [id, creature] : state_.creatures) {
        stand_up(id);
    }
}

bool Creatures::topple(ThingId id) {
    const Creature* creature = find(id);
    if (creature == nullptr) {
        return false;
    }
    const Rig& rig = *creature->rig;
    const Vec3 top = poses(id)[rig.upright ? rig.head : Rig::chest].position;
    const Vec3 away = normalized_or(flat(top - viewer(top)), x_axis);
    knock_over(id, falling_tuning.toppling_push * away, top);
    return true;
}

bool Creatures::stagger(ThingId id, Vec3 push, std::optional<Vec3> point) {
    Creature* creature = state_.creatures.find(id);
    if (creature == nullptr || creature->is_down() || !is_finite(push) ||
        (point && !within_level(*point)) || !make_ragdoll(id, *creature)) {
        return false;
    }
    const Balance::Body body = body_of(id, *creature);
    Balance& balance =
        creature->balance ? *creature->balance : creature->balance.emplace(body, creature->yaw);
    balance.shove(
        body, limit_length(glm::clamp(push, -Level::reach, Level::reach), falling_tuning.top_shove),
        point.value_or(physics_.centre_of_mass(body.ragdoll.body(Rig::chest))));
    if (balance.is_falling()) {
        note_fall(id, *creature, falling_tuning.floored_by_a_shove);
    }
    return true;
}

void Creatures::rise(ThingId id, Vec3 feet) {
    const BonePoses lying = poses(id);
    drop_ragdoll(id, state_.creatures.at(id));
    start_rising(id, lying, feet);
}

void Creatures::stand(ThingId id, Vec3 feet) {
    Creature& creature = state_.creatures.at(id);
    drop_ragdoll(id, creature);
    put_on_feet(id, creature, feet);
    journal_.raise({.kind = Event::Kind::stood_up, .thing = id, .point = feet});
}

Creature& Creatures::mirror(ThingId id, Creature::State state, Vec3 feet) {
    Creature& creature = state_.creatures.at(id);
    if (state != Creature::State::standing && make_ragdoll(id, creature)) {
        creature.mirrored = state;
    } else if (creature.ragdoll) {
        creature.mirrored.reset();
        stand(id, feet);
    }
    return creature;
}

Balance::Body Creatures::body_of(ThingId id, const Creature& creature) const {
    return {physics_, *creature.rig, creature.ragdoll.value(), things_.at(id).block->body.mass};
}

bool Creatures::make_ragdoll(ThingId id, Creature& creature) {
    if (creature.ragdoll) {
        return true;
    }
    if (state_.ragdoll_bodies + creature.rig->solid_count > most_ragdoll_bodies) {
        journal_.raise({.kind = Event::Kind::no_room});
        return false;
    }
    const Thing& thing = things_.at(id);
    const BonePoses bones = poses(id);
    const Vec3 velocity = physics_.velocity(thing.body).linear;
    things_.take_body(id);
    creature.ragdoll =
        Ragdoll::make(physics_, *creature.rig, bones, velocity, thing.block->body.mass, id);
    creature.ragdoll->set_conduct(physics_, thing.conduct);
    creature.rising.reset();
    creature.perch.reset();
    creature.legwork = {};
    state_.ragdoll_bodies += creature.rig->solid_count;
    return true;
}

const Ragdoll* Creatures::go_limp(ThingId id, Creature& creature) {
    const bool was_down = creature.is_down();
    if (!make_ragdoll(id, creature)) {
        return nullptr;
    }
    relax(id, creature);
    creature.mirrored.reset();
    if (!was_down) {
        note_fall(id, creature, std::nullopt);
    }
    return &creature.ragdoll.value();
}

void Creatures::note_fall(ThingId id, Creature& creature, std::optional<Tick> lying_ticks) {
    creature.down_until = journal_.now() + lying_ticks.value_or(0);
    creature.up_by =
        lying_ticks.transform([&](Tick) { return creature.down_until + falling_tuning.patience; });
    journal_.raise(
        {.kind = Event::Kind::fell_over, .thing = id, .point = poses(id)[Rig::chest].position});
}

void Creatures::relax(ThingId id, Creature& creature) {
    if (creature.balance) {
        std::exchange(creature.balance, std::nullopt)->relax(body_of(id, creature));
    }
}

void Creatures::drop_ragdoll(ThingId id, Creature& creature) {
    if (creature.ragdoll) {
        relax(id, creature);
        creature.ragdoll->remove(physics_);
        creature.ragdoll.reset();
        state_.ragdoll_bodies -= creature.rig->solid_count;
    }
    creature.held = false;
    creature.up_by.reset();
    creature.down_until = 0;
}

void Creatures::tick_ragdoll(ThingId id, Creature& creature) {
    const Rig& rig = *creature.rig;
    if (!creature.balance) {
        creature.ragdoll.value().settle(physics_, rig, creature.held, !creature.up_by);
        const auto has_lain = [&](Tick ticks) {
            return journal_.now() >= creature.down_until + ticks;
        };
        const bool is_afloat = creature.soaking && creature.soaking->swimming;
        if (creature.held) {
            creature.down_until = journal_.now();
        } else if ((is_afloat && has_lain(falling_tuning.drifts)) ||
                   (!rig.upright && has_lain(falling_tuning.animal_lies))) {
            stand_up(id);
        }
        return;
    }
    const bool was_falling = creature.balance->is_falling();
    const Ground ground(physics_, id);
    const Balance::Footing footing = creature.balance->tick(body_of(id, creature), ground);
    if (footing == Balance::Footing::falling && !was_falling) {
        note_fall(id, creature, falling_tuning.floored_by_a_shove);
    } else if (footing == Balance::Footing::limp) {
        relax(id, creature);
    } else if (footing == Balance::Footing::recovered) {
        steady(id);
    }
}

void Creatures::steady(ThingId id) {
    Creature& creature = state_.creatures.at(id);
    if (!creature.balance || creature.is_down()) {
        return;
    }
    const Rig& rig = *creature.rig;
    const BonePoses bones = poses(id);
    drop_ragdoll(id, creature);
    const Pose& pelvis = bones[Rig::pelvis];
    const Vec3 under =
        flat(pelvis * -flat(rig.bones[Rig::pelvis].joint)) + y_axis * rig.bounds(bones).low.y;
    const Vec3 feet =
        Landing(physics_, *things_.at(id).block, turn_by_yaw(creature.yaw)).free_near(under);
    creature.yaw = creature.rising.emplace(Rising::after_stumble(rig, bones, feet)).yaw();
    put_on_feet(id, creature, feet);
    creature.stride.plant(rig, {physics_, id}, bones);
}

void Creatures::feel(const Bump& bump, int side) {
    const ThingId id = bump.things.at(side);
    const Creature* creature = find(id);
    if (creature == nullptr || creature->ragdoll) {
        return;
    }
    const Vec3 direction = side == 0 ? -bump.normal : bump.normal;
    const ThingId other_id = bump.things.at(1 - side);
    const Thing* other = things_.find(other_id);
    // Nothing keeps its feet coming down on a ragdoll, but anything else will do to land on.
    const bool firm = other == nullptr || other->body != BodyId::none;
    if (other == nullptr || (firm && direction.y > 0.7f)) {
        return;
    }
    // What it walks into doesn't hurt.
    float speed = bump.speed - std::max(-glm::dot(creature->legwork.drive, direction), 0.0f);
    if (const Creature* walker = find(other_id)) {
        speed -= walker->balance && !walker->is_down()
                     ? falling_tuning.jostling_speed
                     : std::clamp(glm::dot(walker->legwork.drive, direction), 0.0f,
                                  falling_tuning.jostling_speed);
    }
    const float mass = things_.at(id).block->body.mass;
    const bool gives = !firm || physics_.traits(other->body).is_loose();
    const float jolt =
        speed * (gives ? other->mass() / (other->mass() + mass) : falling_tuning.fixed_jolt_share);
    if (jolt > falling_tuning.felling_speed) {
        // The solver has already pushed the whole body; this adds the part that tips it over.
        const Vec3 push = flat(direction) * std::min(jolt, falling_tuning.most_extra_push);
        knock_over(id, push + y_axis * falling_tuning.bump_lift, bump.point);
    }
}

void Creatures::start_rising(ThingId id, const BonePoses& lying, Vec3 feet) {
    Creature& creature = state_.creatures.at(id);
    const float pace = Random(things_.at(id).origin.variant).between(0.92f, 1.15f);
    creature.yaw = creature.rising.emplace(*creature.rig, lying, feet, pace).yaw();
    put_on_feet(id, creature, feet);
    journal_.raise({.kind = Event::Kind::getting_up, .thing = id, .point = feet});
}

void Creatures::raise_those_who_are_ready() {
    // All the ragdolls go before any looks for room, so that a heap stands up where it lay.
    std::vector<std::pair<ThingId, BonePoses>> ready;
    for (auto& [id, creature] : state_.creatures) {
        if (creature.up_by && creature.ragdoll && journal_.now() >= creature.down_until &&
            (creature.ragdoll->speed(physics_) < falling_tuning.landed_speed ||
             journal_.now() >= *creature.up_by)) {
            ready.emplace_back(id, poses(id));
            drop_ragdoll(id, creature);
        }
    }
    for (const auto& [id, lying] : ready) {
        Creature& creature = state_.creatures.at(id);
        const Rig& rig = *creature.rig;
        if (creature.soaking && creature.soaking->swimming) {
            const Vec3 feet = lying[Rig::pelvis].position +
                              y_axis * (creature.soaking->depth - swimming_depth(rig));
            creature.yaw = creature.rising.emplace(Rising::after_stumble(rig, lying, feet)).yaw();
            put_on_feet(id, creature, feet);
            journal_.raise({.kind = Event::Kind::stood_up, .thing = id, .point = feet});
            continue;
        }
        const Vec3 middle = lying[rig.upright ? Rig::pelvis : Rig::chest].position;
        const Vec3 under = physics_.above_ground(middle - y_axis * 0.3f);
        const Quat facing = turn_by_yaw(Rising(rig, lying, under, 1).yaw());
        start_rising(id, lying, Landing(physics_, *things_.at(id).block, facing).free_near(under));
    }
}

} // namespace romp
