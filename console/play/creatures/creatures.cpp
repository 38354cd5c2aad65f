#include "play/creatures/creatures.hpp"

#include "play/space/bodies.hpp"
#include "play/world.hpp"

namespace romp::console {
namespace {

constexpr struct {
    /// Metres a second, each tick.
    Number grip = 24.0 / ticks_per_second;
    Number grip_in_the_air = 9.0 / ticks_per_second;
    std::int32_t turn_a_tick = steps_in(13);
    Tick stumble = 5; ///< So short a time in the air isn't a fall.
    Tick real_fall = 21;
    Tick animal_lies = 5 * ticks_per_second;
    Tick getting_up = 30;
    std::int32_t toppling = steps_in(5);
    Number half_thickness = 0.16; ///< Of a person who is lying down.
} creature_tuning;

/// A person lies on their back, and an animal with its legs in the air.
Angle lying_pitch(const Actor& actor) {
    return actor.is(Kind::person) ? plus(0, -quarter_turn) : half_turn;
}

Angle turned_toward(Angle from, Angle to, std::int32_t most) {
    return plus(from, std::clamp(turn_between(from, to), -most, most));
}

void walk(Creature& creature) {
    Actor& actor = *creature.actor;
    if (actor.is_grounded && creature.air_ticks > creature_tuning.real_fall) {
        creature.landed = world().now;
        world().show.sound(name_of("dirt"), actor.position, 0.5);
    }
    creature.air_ticks = actor.is_grounded ? 0 : creature.air_ticks + 1;
    if (creature.wish == Vec{} && actor.velocity.x == 0 && actor.velocity.z == 0) {
        creature.speed = 0;
        return;
    }
    creature.speed = flat(actor.velocity).length();
    creature.metres = Number::from_raw((creature.metres + creature.speed / ticks_per_second).raw() &
                                       ((1024 << 16) - 1));

    Vec change = flat(creature.wish - actor.velocity);
    const Number size = change.length();
    // What has been flung isn't slowed by having nowhere to go.
    const Number grip = actor.is_grounded ? creature_tuning.grip
                        : creature.is_a_player && (creature.wish != Vec{} || creature.speed < 6)
                            ? creature_tuning.grip_in_the_air
                            : 0;
    change = size > grip ? change * (grip / size) : change;
    set_velocity(actor, actor.velocity + change);
    if (abs(creature.wish.x) + abs(creature.wish.z) > 0.05) {
        actor.face(turned_toward(actor.yaw, yaw_of(creature.wish), creature_tuning.turn_a_tick));
    }
}

void tumble(Creature& creature) {
    Actor& actor = *creature.actor;
    const Angle lying = lying_pitch(actor);
    actor.pitch = actor.is_grounded
                      ? turned_toward(actor.pitch, lying, creature_tuning.toppling * 2)
                      : plus(actor.pitch, creature.spin);
    const bool has_lain =
        !actor.is(Kind::person) && world().now - creature.since > creature_tuning.animal_lies;
    if ((creature.wants_up || has_lain) && actor.is_grounded && actor.pitch == lying) {
        creature.state = Creature::State::getting_up;
        creature.since = world().now;
    }
}

void get_up(Creature& creature) {
    Actor& actor = *creature.actor;
    const Number share = share_of(world().now - creature.since, creature_tuning.getting_up);
    const Number left = 1 - ease(Easing::out_back, share);
    actor.pitch = plus(0, (left * (turn_between(0, lying_pitch(actor)) / 2)).round() * 2);
    if (share == 1) {
        creature.state = Creature::State::standing;
        world().scripts.raise({.name = name_of("StoodUp"), .subject = actor.id, .thing = actor.id});
    }
}

} // namespace

bool Creature::is_in_the_air() const {
    return air_ticks > creature_tuning.stumble;
}

void Creature::leap(const Vec& velocity) {
    set_velocity(*actor, velocity);
    actor->is_grounded = false;
    air_ticks = 2 * creature_tuning.stumble;
}

bool Creature::fall(const Vec& push) {
    if (state == State::down) {
        return false;
    }
    state = State::down;
    since = world().now;
    wants_up = false;
    speed = 0;
    journey.start_again();
    // They go over backward, the way that they were pushed.
    if (flat(push) != Vec{}) {
        actor->face(yaw_of(-push));
    }
    const Number force = std::min<Number>(push.length(), 12);
    spin = -creature_tuning.toppling - (force * creature_tuning.toppling / 4).round();
    leap(actor->velocity + push + Vec{0, force / 4 + 1, 0});
    world().scripts.raise({.name = name_of("FellOver"), .subject = actor->id, .thing = actor->id});
    return true;
}

void Creature::pose(Figure& figure) const {
    figure.metres = metres;
    if (state != State::standing) {
        const Number lean = abs(sine(actor->pitch));
        figure.position.y -=
            actor->is(Kind::person) ? (figure.pivot - creature_tuning.half_thickness) * lean : 0;
        figure.clip = state == State::getting_up ? clips::jump
                      : actor->is_grounded       ? clips::lie
                                                 : clips::tumble;
    } else if (figure.clip != 0 && actor->is(Kind::has_clips)) {
        return;
    } else if (is_in_the_air()) {
        figure.clip = actor->velocity.y > 0 ? clips::jump : clips::fall;
    } else if (speed > 0.15) {
        figure.clip = speed > Creature::fastest_walk ? clips::run : clips::walk;
    } else {
        figure.clip = pastime != 0 ? pastime : clips::stand;
    }
    // Each is at its own point in the clip.
    figure.clip_seconds = seconds_in(world().now + static_cast<Tick>(actor->id.number % 16) * 23);
    figure.clip_loops = true;
}

int Creatures::free_seats() const {
    return static_cast<int>(std::ranges::count(seats_, nullptr, &Creature::actor));
}

void Creatures::adopt(Actor& actor) {
    actor.creature = std::ranges::find(seats_, nullptr, &Creature::actor);
    actor.creature->actor = &actor;
}

void Creatures::tick() {
    for (Creature& creature : seats_) {
        if (creature.actor == nullptr) {
            continue;
        }
        if (creature.state == Creature::State::down) {
            tumble(creature);
        } else if (creature.state == Creature::State::getting_up) {
            get_up(creature);
        } else {
            if (!creature.is_a_player && !creature.is_told) {
                think(creature);
            }
            if (!travel(creature)) {
                walk(creature);
            }
        }
    }
}

} // namespace romp::console
