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
    /// A level push, and a shove, that nobody stays on their feet through.
    float felling_push = 8;
    float felling_shove = 4;
    float top_shove = 20;
    float shove_slide_share = 0.6f;
    Tick floored_by_a_shove = 3 * Tick{ticks_per_second} / 2;
    float toss_grace_seconds = 0.6f;
    /// The share of its speed with which something fixed, or gliding, jolts them.
    float fixed_jolt_share = 0.35f;
};

constexpr PeopleTuning people_tuning;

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

BodyId People::main_body(ThingId id) const {
    const Person* person = find(id);
    return person != nullptr && person->ragdoll ? person->ragdoll->body(humanoid::pelvis)
                                                : things_.at(id).body;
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

void People::push(ThingId id, Vec3 velocity, std::optional<Vec3> point) {
    Person& person = state_.people.at(id);
    if (!person.ragdoll && glm::length(flat(velocity)) <= people_tuning.felling_push) {
        const BodyId body = things_.at(id).body;
        physics_.push(body, velocity, {}, 0);
        if (velocity.y > 0) {
            const float flight = 2 * std::max(physics_.velocity(body).linear.y, 0.0f) / gravity;
            const auto ticks =
                static_cast<Tick>((flight + people_tuning.toss_grace_seconds) * ticks_per_second);
            person.tossed_until = std::max(person.tossed_until, journal_.now() + ticks);
        }
    } else if (point) {
        knock_over(id, velocity, *point);
    } else if (const Ragdoll* ragdoll = go_limp(id, person)) {
        for (const BodyId body : ragdoll->bodies()) {
            physics_.push(body, velocity, {}, 0);
        }
    }
}

void People::shift(ThingId id, const Pose& change) {
    Person& person = state_.people.at(id);
    if (person.ragdoll) {
        for (const BodyId body : person.ragdoll->bodies()) {
            physics_.set_pose(body, change * physics_.pose(body));
        }
        return;
    }
    const BodyId body = things_.at(id).body;
    physics_.set_pose(body, {change * physics_.pose(body).position});
    person.stance.turn(yaw_of(change.rotation * z_axis));
}

bool People::stand_up(ThingId id) {
    Person* person = state_.people.find(id);
    if (person == nullptr || !person->ragdoll || person->held) {
        return false;
    }
    person->up_by = person->up_by.value_or(journal_.now() + people_tuning.patience);
    return true;
}

bool People::topple(ThingId id) {
    if (find(id) == nullptr) {
        return false;
    }
    const Vec3 head = poses(id)[humanoid::head].position;
    knock_over(id, people_tuning.felling_shove * normalized_or(flat(head - viewer()), x_axis),
               head);
    return true;
}

bool People::stagger(ThingId id, Vec3 push) {
    Person* person = state_.people.find(id);
    if (person == nullptr || person->ragdoll || !is_finite(push)) {
        return false;
    }
    push = limit_length(glm::clamp(push, -Level::reach, Level::reach), people_tuning.top_shove);
    if (glm::length(push) < people_tuning.felling_shove) {
        person->stance.stagger(push);
        physics_.push(things_.at(id).body, push * people_tuning.shove_slide_share, {}, 0);
        return true;
    }
    knock_over(id, push, poses(id)[humanoid::head].position);
    if (person->ragdoll) {
        person->down_until = journal_.now() + people_tuning.floored_by_a_shove;
        person->up_by = person->down_until + people_tuning.patience;
    }
    return true;
}

bool People::look_at(ThingId id, ThingId thing) {
    return things_.find(thing) != nullptr && thing != id &&
           set_gaze(id, {.at = Gaze::At::thing, .thing = thing});
}

bool People::look_at(ThingId id, Vec3 point) {
    return within_level(point) && set_gaze(id, {.at = Gaze::At::point, .point = point});
}

bool People::look_at(ThingId id) {
    return set_gaze(id, {});
}

bool People::look_away(ThingId id) {
    return set_gaze(id, {.at = Gaze::At::nothing});
}

void People::everyone_up() {
    for (auto& [id, person] : state_.people) {
        if (person.ragdoll && !person.held && !person.up_by) {
            person.up_by = journal_.now() + people_tuning.patience;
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
        if (physics_.velocity(body).linear.y < -people_tuning.flailing_speed &&
            journal_.now() >= person.tossed_until) {
            knock_over(id, turn_by_yaw(person.stance.yaw()) * z_axis * -0.7f, feet);
            continue;
        }
        if (!person.rising) {
            person.stance.tick(line_of_sight(person, feet));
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

void People::review(ThingId id) {
    const Thing& thing = things_.at(id);
    const bool is_person = thing.block->kind == Block::Kind::person;
    if (things_.is_frozen()) {
        forget(id);
        return adopt(id);
    }
    if (is_person == state_.people.contains(id)) {
        return;
    }
    const Pose upright{physics_.pose(main_body(id)).position};
    forget(id);
    things_.take_body(id);
    things_.give_body(id, upright);
    adopt(id);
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
        person.ragdoll->set_conduct(physics_, thing.conduct);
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
    person.down_until = 0;
}

bool People::set_gaze(ThingId id, const Gaze& gaze) {
    Person* person = state_.people.find(id);
    if (person != nullptr) {
        person->gaze = gaze;
    }
    return person != nullptr;
}

Vec3 People::line_of_sight(const Person& person, Vec3 feet) const {
    const Gaze& gaze = person.gaze;
    const Vec3 eyes = feet + y_axis * people_tuning.eye_height;
    if (gaze.at == Gaze::At::nothing) {
        return turn_by_yaw(person.stance.yaw()) * z_axis;
    }
    if (gaze.at == Gaze::At::thing && things_.find(gaze.thing) != nullptr) {
        return physics_.centre_of_mass(main_body(gaze.thing)) - eyes;
    }
    return (gaze.at == Gaze::At::point ? gaze.point : state_.viewer) - eyes;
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
    const bool gives = !firm || physics_.traits(other->body).is_loose();
    const float jolt = bump.speed * (gives ? other->mass() / (other->mass() + mass)
                                           : people_tuning.fixed_jolt_share);
    if (jolt > people_tuning.felling_speed) {
        // The solver has already pushed the whole body; this adds the part that tips it over.
        const Vec3 push = flat(direction) * std::min(jolt, people_tuning.most_extra_push);
        knock_over(id, push + y_axis * people_tuning.bump_lift, bump.point);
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
        if (person.up_by && person.ragdoll && journal_.now() >= person.down_until &&
            (person.ragdoll->speed(physics_) < people_tuning.landed_speed ||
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
