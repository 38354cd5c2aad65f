#include "game/people.hpp"

#include "base/random.hpp"
#include "game/landing.hpp"

namespace romp {
namespace {

struct PeopleTuning {
    /// A bump that changes their speed by this much fells them.
    float felling_speed = 1.1f;
    /// Falling this fast, which takes nearly two metres, they go limp.
    float flailing_speed = 6;
    float most_extra_push = 3;
    float bump_lift = 1.2f;
    /// They get up once they are slower than this, or when their patience runs out.
    float landed_speed = 1.5f;
    Tick patience = 2 * Tick{ticks_per_second};
    float eye_height = 1.45f;
};

constexpr PeopleTuning tuning;

static_assert(Level::most_things + std::size_t{People::most_ragdolls} * (humanoid::bone_count - 1) <
              Physics::most_bodies);

} // namespace

People::People(Things& things, Physics& physics, const Dynamics& dynamics, Journal& journal)
    : things_(things), physics_(physics), dynamics_(dynamics), journal_(journal) {
    for (int index = 0; index < Physique::count; ++index) {
        rigs_.at(index) = Rig::person(Physique::at(index));
    }
}

BonePoses People::poses(ThingId id) const {
    const Person& person = state_.people.at(id);
    if (person.ragdoll) {
        return person.ragdoll->poses(physics_);
    }
    const Rig& body = rig(person);
    const Vec3 feet = physics_.pose(things_.at(id).body).position;
    const Posture standing = person.stance.posture();
    return person.rising ? person.rising->poses(body, feet, standing)
                         : body.pose(standing, feet + body.bones[humanoid::pelvis].offset,
                                     turn_by_yaw(person.stance.yaw()));
}

void People::knock_over(ThingId id, Vec3 push, Vec3 point) {
    Person& person = state_.people.at(id);
    if (const Ragdoll* ragdoll = go_limp(id, person)) {
        person.up_by.reset();
        ragdoll->push(physics_, push, point);
    }
}

const Ragdoll* People::hold(ThingId id) {
    Person& person = state_.people.at(id);
    const Ragdoll* ragdoll = go_limp(id, person);
    person.held = ragdoll != nullptr;
    person.up_by.reset();
    return ragdoll;
}

void People::everyone_up() {
    for (auto& [id, person] : state_.people) {
        if (person.ragdoll && !person.held && !person.up_by) {
            person.up_by = journal_.now() + tuning.patience;
        }
    }
}

void People::rise(ThingId id, Vec3 feet) {
    const BonePoses lying = poses(id);
    drop_ragdoll(state_.people.at(id));
    start_rising(id, lying, feet);
}

void People::stand(ThingId id, Vec3 feet) {
    drop_ragdoll(state_.people.at(id));
    things_.give_body(id, {feet});
    journal_.raise({.kind = Event::Kind::stood_up, .thing = id, .point = feet});
}

void People::tick() {
    for (const Bump& bump : dynamics_.bumps()) {
        feel(bump, 0);
        feel(bump, 1);
    }
    raise_those_who_are_ready();

    for (auto& [id, person] : state_.people) {
        if (person.ragdoll) {
            person.ragdoll->settle(physics_, person.held);
            continue;
        }
        const BodyId body = things_.at(id).body;
        const Vec3 feet = physics_.pose(body).position;
        if (physics_.velocity(body).linear.y < -tuning.flailing_speed) {
            knock_over(id, turn_by_yaw(person.stance.yaw()) * z_axis * -0.7f, feet);
            continue;
        }
        if (!person.rising) {
            person.stance.tick(state_.viewer - feet - y_axis * tuning.eye_height);
            continue;
        }
        person.rising->tick();
        if (person.rising->finished()) {
            person.rising.reset();
            journal_.raise({.kind = Event::Kind::stood_up, .thing = id, .point = feet});
        }
    }
}

void People::adopt(ThingId id) {
    const Thing& thing = things_.at(id);
    if (thing.block->kind == Block::Kind::person) {
        const Placement& origin = thing.origin;
        state_.people.set(id, {.physique = Physique::index_for(origin.variant),
                               .stance = {from_degrees(origin.yaw_degrees), origin.variant}});
    }
}

void People::forget(ThingId id) {
    if (Person* person = state_.people.find(id)) {
        drop_ragdoll(*person);
        state_.people.erase(id);
    }
}

const Ragdoll* People::go_limp(ThingId id, Person& person) {
    if (!person.ragdoll) {
        if (state_.ragdoll_count == most_ragdolls) {
            journal_.raise({.kind = Event::Kind::no_room});
            return nullptr;
        }
        const Thing& thing = things_.at(id);
        const BonePoses bones = poses(id);
        const Vec3 velocity = physics_.velocity(thing.body).linear;
        things_.take_body(id);
        person.ragdoll =
            Ragdoll::make(physics_, rig(person), bones, velocity, thing.block->body.mass, id);
        person.rising.reset();
        ++state_.ragdoll_count;
        journal_.raise({.kind = Event::Kind::fell_over,
                        .thing = id,
                        .point = bones[humanoid::torso].position});
    }
    return &*person.ragdoll;
}

void People::drop_ragdoll(Person& person) {
    if (person.ragdoll) {
        person.ragdoll->remove(physics_);
        person.ragdoll.reset();
        --state_.ragdoll_count;
    }
    person.held = false;
    person.up_by.reset();
}

void People::feel(const Bump& bump, int side) {
    const ThingId id = bump.things.at(side);
    const Person* person = find(id);
    if (person == nullptr || person->ragdoll) {
        return;
    }
    const Vec3 direction = side == 0 ? -bump.normal : bump.normal;
    const Thing* other = things_.find(bump.things.at(1 - side));
    // Nobody keeps their feet coming down on a ragdoll, but anything else will do to land on.
    const bool firm = other == nullptr || other->body != BodyId::none;
    if (other == nullptr || (firm && direction.y > 0.7f)) {
        return;
    }
    const float mass = things_.at(id).block->body.mass;
    const float jolt = bump.speed * other->block->body.mass / (other->block->body.mass + mass);
    if (jolt > tuning.felling_speed) {
        // The solver has already pushed the whole body; this adds the part that tips it over.
        const Vec3 push = flat(direction) * std::min(jolt, tuning.most_extra_push);
        knock_over(id, push + y_axis * tuning.bump_lift, bump.point);
    }
}

void People::start_rising(ThingId id, const BonePoses& lying, Vec3 feet) {
    Person& person = state_.people.at(id);
    const std::uint32_t variant = things_.at(id).origin.variant;
    const Rising rising(rig(person), lying, feet, Random(variant).between(0.9f, 1.15f));
    person.rising = rising;
    person.stance = {rising.yaw(), variant};
    things_.give_body(id, {feet});
    journal_.raise({.kind = Event::Kind::getting_up, .thing = id, .point = feet});
}

void People::raise_those_who_are_ready() {
    // All the ragdolls go before anyone looks for room, so that a heap stands up where it lay.
    std::vector<std::pair<ThingId, BonePoses>> ready;
    for (auto& [id, person] : state_.people) {
        if (person.up_by && person.ragdoll &&
            (person.ragdoll->speed(physics_) < tuning.landed_speed ||
             journal_.now() >= *person.up_by)) {
            ready.emplace_back(id, poses(id));
            drop_ragdoll(person);
        }
    }
    for (const auto& [id, lying] : ready) {
        const Vec3 pelvis = lying[humanoid::pelvis].position;
        const Vec3 under{pelvis.x, std::max(pelvis.y - 0.3f, 0.0f), pelvis.z};
        start_rising(id, lying,
                     Landing(physics_, *things_.at(id).block, unturned).free_near(under));
    }
}

} // namespace romp
