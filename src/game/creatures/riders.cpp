#include "game/creatures/riders.hpp"

#include "game/creatures/walking.hpp"
#include "game/joints.hpp"
#include "game/landing.hpp"
#include "game/players/players.hpp"

namespace romp {
namespace {

constexpr struct {
    float reach = 1;        ///< Someone who stands this near a seat takes it.
    float grasp = 0.3f;     ///< A player who leaps this near an animal swings up on to it.
    float settling = 0.82f; ///< What each tick leaves of their way to it.
    float height = 0.62f;   ///< Of a rider's body, beside a standing one.
    /// They are thrown by a seat whose up has no more of the sky in it than this, and by one that
    /// loses this much speed in a tick.
    float least_upright = 0.25f;
    float throwing_jolt = 3.5f;
    float toss = 2.5f;
    float dragged_off = 0.3f; ///< Held back this far in one tick, as by a rope.
    float lifted_off = 0.15f; ///< Speed upward that a rope gives in one tick: about their weight.
    /// A rider who would walk at this speed has an animal go at its pace.
    float walking_speed = 1.75f;
    float most_haste = 1.8f;
    /// A lap is this many seconds of its pace from its middle.
    float lap_radius = 0.55f;
    float still = 0.002f;
} riding_tuning;

} // namespace

Riders::Riders(const Things& things, Creatures& creatures, const Joints& joints,
               const Players& players, Physics& physics, Journal& journal)
    : things_(things), creatures_(creatures), joints_(joints), players_(players), physics_(physics),
      journal_(journal) {}

// A mirror has no rides, but knows where its creatures sit.
ThingId Riders::rider_of(ThingId mount) const {
    for (const auto& [id, creature] : creatures_.all()) {
        if (creature.perch && creature.perch->mount == mount) {
            return id;
        }
    }
    return ThingId::none;
}

std::optional<Pose> Riders::seat_of(ThingId mount) const {
    const Thing* thing = things_.find(mount);
    if (thing == nullptr || !thing->block->seat || thing->body == BodyId::none ||
        thing->is_ruined() || thing->is_piece() || things_.is_frozen()) {
        return std::nullopt;
    }
    const Creature* animal = creatures_.find(mount);
    Pose seat;
    if (animal == nullptr) {
        seat = physics_.pose(thing->body) * Pose{*thing->block->seat * thing->look.scale()};
    } else if (animal->rig->upright || animal->state() != Creature::State::standing) {
        return std::nullopt;
    } else {
        const Rig::Bone& pelvis = animal->rig->bones[Rig::pelvis];
        const Rig::Bone& chest = animal->rig->bones[Rig::chest];
        const Vec3 back = (chest.tip - pelvis.joint) / 2.0f + y_axis * chest.radius;
        seat = creatures_.poses(mount)[Rig::pelvis] * Pose{back + *thing->block->seat};
    }
    return (seat.rotation * y_axis).y > riding_tuning.least_upright ? std::optional(seat)
                                                                    : std::nullopt;
}

Vec3 Riders::velocity_of(ThingId mount, Vec3 seat) const {
    const BodyId body = things_.at(mount).body;
    const Velocity velocity = physics_.velocity(body);
    return velocity.linear + glm::cross(velocity.angular, seat - physics_.centre_of_mass(body));
}

std::optional<Vec3> Riders::free_seat(ThingId mount) const {
    const std::optional<Pose> seat = seat_of(mount);
    return seat && rider_of(mount) == ThingId::none ? std::optional(seat->position) : std::nullopt;
}

ThingId Riders::mount_under(Vec3 feet) const {
    std::pair nearest{riding_tuning.reach, ThingId::none};
    for (const BodyId body :
         physics_.bodies_within({feet - riding_tuning.reach, feet + riding_tuning.reach})) {
        const ThingId owner = physics_.traits(body).owner;
        if (const std::optional<Vec3> seat = free_seat(owner);
            seat && feet.y > seat->y - riding_tuning.grasp) {
            nearest = std::min(nearest, {glm::distance(*seat, feet), owner});
        }
    }
    return nearest.second;
}

bool Riders::is_free_to_sit(ThingId rider) const {
    return physics_.traits(things_.at(rider).body).is_loose() &&
           std::ranges::none_of(joints_.of(rider),
                                [this](JointId id) { return joints_.find(id)->is_rigid(); });
}

bool Riders::get_on(ThingId rider, ThingId mount) {
    const Creature* person = creatures_.find(rider);
    const std::optional<Vec3> seat = free_seat(mount);
    if (person == nullptr || !person->rig->upright || person->ragdoll || !seat ||
        !is_free_to_sit(rider)) {
        return false;
    }
    end(rider);
    const Vec3 feet = physics_.pose(things_.at(rider).body).position;
    Ride& ride = state_.set(rider, {.mount = mount,
                                    .offset = limit_length(feet - *seat, 2 * riding_tuning.reach),
                                    .velocity = velocity_of(mount, *seat),
                                    .due_at = feet});
    creatures_.perch(rider, Perch{.mount = mount});
    journal_.raise({.kind = Event::Kind::got_on, .thing = mount, .point = *seat, .other = rider});
    physics_.set_velocity(things_.at(rider).body, {ride.velocity});
    carry(rider, ride);
    return true;
}

bool Riders::get_off(ThingId rider) {
    const Ride* ride = state_.find(rider);
    if (ride == nullptr || !creatures_.find(rider)->perch) {
        return false;
    }
    const Thing& thing = things_.at(rider);
    const Vec3 seat = physics_.pose(thing.body).position;
    const float foot = physics_.bounds(creatures_.main_body(ride->mount)).low.y;
    end(rider);
    const Vec3 beside =
        Landing(physics_, *thing.block, unturned).free_near(flat(seat) + y_axis * foot);
    creatures_.shift(rider, {beside - seat});
    physics_.set_velocity(thing.body, {});
    return true;
}

void Riders::tick() {
    for (const ThingId rider : state_.ids()) {
        Ride& ride = state_.at(rider);
        if (creatures_.find(rider) == nullptr || !creatures_.find(rider)->perch ||
            !is_free_to_sit(rider)) {
            end(rider);
        } else if (carry(rider, ride)) {
            pull_reins(rider, ride);
        } else {
            const Vec3 seat = physics_.pose(things_.at(rider).body).position;
            creatures_.knock_over(rider, y_axis * riding_tuning.toss, seat);
            end(rider);
        }
    }
    for (const auto& [id, creature] : creatures_.all()) {
        if (creature.rig->upright && !creature.perch && !creature.ragdoll) {
            if (const ThingId mount = mount_for(id, creature); mount != ThingId::none) {
                get_on(id, mount);
            }
        }
    }
}

ThingId Riders::mount_for(ThingId id, const Creature& person) const {
    const Legwork& legs = person.legwork;
    const BodyId body = things_.at(id).body;
    const Vec3 wish = person.intent.velocity;
    if (legs.grounded) {
        // Nobody could stop in time on an animal's round back.
        const bool stays = legs.bearer != ThingId::none && !legs.leaping &&
                           (wish == Vec3() || creatures_.find(legs.bearer) != nullptr);
        const std::optional<Vec3> seat = stays ? free_seat(legs.bearer) : std::nullopt;
        return seat && glm::distance(*seat, physics_.pose(body).position) < riding_tuning.reach
                   ? legs.bearer
                   : ThingId::none;
    }
    if (!players_.is_a_walker(id) || journal_.now() >= person.tossed_until) {
        return ThingId::none;
    }
    for (const Touch& touch : physics_.overlaps(body, riding_tuning.grasp)) {
        const std::optional<Vec3> seat =
            creatures_.find(touch.owner) != nullptr ? free_seat(touch.owner) : std::nullopt;
        if (!seat) {
            continue;
        }
        // One who has just jumped off is on their way out.
        const Vec3 way = normalized_or(flat(*seat - physics_.pose(body).position), {});
        const Vec3 closing = physics_.velocity(body).linear - velocity_of(touch.owner, *seat);
        if (glm::dot(normalized_or(wish, {}), way) > 0.5f && glm::dot(closing, way) > -1) {
            return touch.owner;
        }
    }
    return ThingId::none;
}

// Either of them is given a new body when it is resized, carried or sent gliding. `walk` gives a
// rider back their height once they are off, and have the room.
void Riders::keep_truce(ThingId rider, Ride& ride) {
    if (physics_.has_joint(ride.truce)) {
        return;
    }
    const Thing& thing = things_.at(rider);
    physics_.set_shape(thing.body, lowered(thing.block->shape, riding_tuning.height));
    const auto middle_of = [this](BodyId body) {
        return Tie::End{body, {physics_.pose(body).inverse() * physics_.centre_of_mass(body)}};
    };
    ride.truce =
        physics_.add_tie({.kind = Tie::Kind::truce,
                          .ends = {middle_of(things_.at(ride.mount).body), middle_of(thing.body)}});
}

void Riders::mirror(ThingId rider, const std::optional<Perch>& perch) {
    const bool is_seated = perch && seat_of(perch->mount);
    if (const Ride* ride = state_.find(rider);
        ride != nullptr && (!is_seated || ride->mount != perch->mount)) {
        physics_.remove_joint(ride->truce);
        physics_.set_shape(things_.at(rider).body, things_.at(rider).block->shape);
        state_.erase(rider);
    }
    creatures_.perch(rider, perch);
    if (is_seated) {
        keep_truce(rider,
                   state_.contains(rider) ? state_.at(rider) : state_.set(rider, {perch->mount}));
    }
}

bool Riders::carry(ThingId rider, Ride& ride) {
    const std::optional<Pose> seat = seat_of(ride.mount);
    if (!seat) {
        return false;
    }
    const Thing& mount = things_.at(ride.mount);
    const Thing& thing = things_.at(rider);
    const Vec3 velocity = velocity_of(ride.mount, seat->position);
    const float lift = physics_.velocity(thing.body).linear.y - ride.velocity.y;
    const Vec3 before = flat(std::exchange(ride.velocity, velocity));
    const float lost = glm::dot(before - velocity, normalized_or(before, {}));
    const bool is_handled = mount.handling != Thing::Handling::none;
    const bool is_of_itself = !std::exchange(ride.is_handled, is_handled) && !is_handled;
    const Pose now = physics_.pose(thing.body);
    if ((is_of_itself && std::min(lost, glm::length(before)) > riding_tuning.throwing_jolt) ||
        glm::distance(now.position, ride.due_at) > riding_tuning.dragged_off ||
        (lift > riding_tuning.lifted_off && !joints_.of(rider).empty())) {
        return false;
    }
    keep_truce(rider, ride);
    Conduct weightless = thing.conduct;
    weightless.gravity_factor = 0;
    if (physics_.traits(thing.body).conduct != weightless) {
        physics_.set_conduct(thing.body, weightless);
    }
    ride.offset *= riding_tuning.settling;
    ride.due_at = seat->position + ride.offset + velocity * tick_seconds;
    // Left alone, the two can sleep.
    if (glm::distance(now.position, seat->position + ride.offset) > riding_tuning.still ||
        glm::distance(physics_.velocity(thing.body).linear, velocity) > riding_tuning.still) {
        physics_.nudge(thing.body, {seat->position + ride.offset, now.rotation});
        physics_.set_velocity(thing.body, {velocity});
    }
    const Creature* animal = creatures_.find(ride.mount);
    creatures_.perch(rider, Perch{ride.mount, seat->rotation,
                                  animal != nullptr ? animal->rig->bones[Rig::chest].radius : 0});
    return true;
}

// It turns toward the middle of the lawn, which is where the camera mostly looks.
void Riders::start_lap(Ride& ride) const {
    const Vec3 left = turn_by_yaw(creatures_.find(ride.mount)->yaw) * x_axis;
    const Vec3 place = physics_.pose(things_.at(ride.mount).body).position;
    ride.lap = glm::dot(left, place) > 0 ? -2 * pi : 2 * pi;
}

void Riders::pull_reins(ThingId rider, Ride& ride) {
    const Creature* animal = creatures_.find(ride.mount);
    if (animal == nullptr) {
        return;
    }
    for (const Event& event : journal_.coming()) {
        if (event.kind == Event::Kind::clicked &&
            (event.thing == rider || event.thing == ride.mount)) {
            start_lap(ride);
        }
    }
    const float pace = things_.at(ride.mount).block->pace;
    const Vec3 wish = creatures_.find(rider)->intent.velocity;
    Intent intent{.velocity =
                      limit_length(wish / riding_tuning.walking_speed, riding_tuning.most_haste) *
                      pace};
    if (wish != Vec3()) {
        ride.lap = 0;
    } else if (ride.lap != 0) {
        const float aside = std::copysign(1 / (turning_rate * riding_tuning.lap_radius), ride.lap);
        intent.velocity = turn_by_yaw(animal->yaw + aside) * z_axis * pace;
        ride.lap = approach(ride.lap, 0, std::abs(animal->legwork.turn_speed) * tick_seconds);
    }
    const bool holds_reins = intent.velocity != Vec3() || players_.is_a_walker(rider);
    if (std::exchange(ride.holds_reins, holds_reins) || holds_reins) {
        creatures_.steer(ride.mount, intent);
    }
}

void Riders::end(ThingId rider) {
    if (!state_.contains(rider)) {
        return;
    }
    const Ride ride = state_.at(rider);
    state_.erase(rider);
    physics_.remove_joint(ride.truce);
    if (ride.holds_reins && creatures_.find(ride.mount) != nullptr) {
        creatures_.steer(ride.mount, {});
    }
    if (const Thing& thing = things_.at(rider); thing.body != BodyId::none) {
        physics_.set_conduct(thing.body, thing.conduct);
    }
    if (creatures_.find(rider) != nullptr) {
        creatures_.perch(rider, std::nullopt);
    }
    journal_.raise({.kind = Event::Kind::got_off, .thing = ride.mount, .other = rider});
}

void Riders::forget(ThingId id) {
    for (const ThingId rider : state_.ids()) {
        if (rider == id || state_.at(rider).mount == id) {
            end(rider);
        }
    }
}

} // namespace romp
