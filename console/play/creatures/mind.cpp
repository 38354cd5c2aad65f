#include "play/creatures/mind.hpp"

#include "play/world.hpp"

namespace romp::console {
namespace {

constexpr struct {
    Tick between_thoughts = 8;
    Number notices_within = 9;
    Number fears_within = 7; ///< With no boldness.
    Number company = 2.2;
    Number safe = 12;
    Number roams = 4;
    Tick fright = 2 * ticks_per_second;
} mind_tuning;

Number distance_between(const Vec& a, const Vec& b) {
    return flat(a - b).length();
}

void rest(Creature& creature) {
    creature.wish = {};
    if (creature.journey.is_a_whim) {
        world().navigation.stop(creature);
    }
}

/// Straight there if it can, and otherwise by a route.
void head_for(Creature& creature, const Vec& place, bool runs) {
    const Vec& here = creature.actor->position;
    Journey& journey = creature.journey;
    creature.pastime = 0;
    if (journey.is_under_way() &&
        (journey.is_hopping() || distance_between(journey.goal, place) < 2)) {
        journey.runs = runs;
    } else if (world().navigation.is_clear(here, place) ||
               (journey.status == Journey::Status::failed &&
                distance_between(journey.goal, place) < 2)) {
        world().navigation.pause(creature);
        creature.wish = flat(place - here).normalized() * pace_of(runs);
    } else {
        world().navigation.send(creature, place, runs, true);
    }
}

/// Of the ways that lead away, it takes the straightest that is clear.
void run_from(Creature& creature, const Vec& threat) {
    const Vec& here = creature.actor->position;
    const Angle away = yaw_of(here - threat);
    rest(creature);
    creature.pastime = 0;
    for (const int eighths : {0, 1, -1, 2, -2}) {
        const Vec way = direction_of(plus(away, eighths * quarter_turn / 2));
        if (world().navigation.is_clear(here, here + way * 1.5)) {
            creature.wish = way * pace_of(true);
            return;
        }
    }
}

void obey(Creature& creature) {
    Order& order = creature.mind.order;
    const Actor& actor = *creature.actor;
    const std::optional<Vec> place = order.thing ? world().position_of(order.thing) : order.point;
    const Number distance = distance_between(actor.position, place.value_or(actor.position));
    if (place && order.kind == Order::Kind::flee && distance < mind_tuning.safe) {
        return run_from(creature, *place);
    }
    if (place && order.kind != Order::Kind::flee && distance > order.distance) {
        return head_for(creature, *place,
                        order.runs || (order.thing && distance > order.distance + 3));
    }
    rest(creature);
    creature.mind.home = actor.position;
    if (order.kind == Order::Kind::go_to) {
        world().scripts.raise(
            {.name = name_of("Arrived"), .subject = actor.id, .point = order.point});
    }
    if (!place || order.kind == Order::Kind::go_to || order.kind == Order::Kind::flee) {
        order = {};
    }
}

Attitude attitude_toward(const Mind& mind, const Actor& other) {
    const Creature* creature = other.creature;
    if (creature != nullptr && creature->is_a_player) {
        if (const Attitude own = mind.attitude_to(name_of("you")); own != Attitude::ignore) {
            return own;
        }
    }
    const Name species = creature != nullptr ? creature->mind.species : 0;
    const Attitude own =
        mind.attitude_to(species != 0 ? species : name_of(world().level.text(other.kind->block)));
    return own == Attitude::ignore && creature != nullptr && species != mind.species
               ? mind.attitude_to(name_of("anyone"))
               : own;
}

/// Gives the nearest thing that it likes, having taken fright at any that it fears.
const Actor* look_round(Creature& creature) {
    const Mind& mind = creature.mind;
    const Box near = grown(creature.actor->box, mind_tuning.notices_within);
    const Actor* liked = nullptr;
    Number nearest = mind_tuning.notices_within;
    for (const Actor* other : world().actors.all()) {
        if (!other->is(Kind::loose) || other == creature.actor || !meet(near, other->box)) {
            continue;
        }
        const Attitude attitude = attitude_toward(mind, *other);
        if (attitude == Attitude::ignore) {
            continue;
        }
        const Number distance = distance_between(other->position, creature.actor->position);
        if (attitude == Attitude::fear &&
            distance < mind_tuning.fears_within * (1 - mind.boldness)) {
            scare(creature, other->position, other->id);
        } else if (attitude <= Attitude::curious && distance < nearest) {
            liked = other;
            nearest = distance;
        }
    }
    return liked;
}

void potter(Creature& creature) {
    Mind& mind = creature.mind;
    Random& random = world().random;
    const Vec& here = creature.actor->position;
    if (world().now >= mind.until) {
        // Apart, since compilers for the two machines work out a call's arguments in different
        // orders.
        const Vec way = direction_of(static_cast<Angle>(random.next()));
        mind.stroll = mind.home + way * random.between(1, mind_tuning.roams);
        mind.is_strolling = !mind.is_strolling && world().navigation.is_clear(here, mind.stroll);
        mind.until = world().now + ticks_in(random.between(2, 5));
        creature.pastime =
            !creature.actor->is(Kind::person) && random.next() % 3 != 0 ? clips::graze : 0;
    }
    rest(creature);
    if (mind.is_strolling && distance_between(here, mind.stroll) > 0.4) {
        creature.wish = flat(mind.stroll - here).normalized() * (pace_of(false) * 0.6);
    }
}

} // namespace

Attitude Mind::attitude_to(Name name) const {
    const Feeling* found = std::ranges::find(feelings, name, &Feeling::about);
    return found != feelings.end() ? found->attitude : Attitude::ignore;
}

void Mind::feel(Name about, Attitude attitude) {
    feelings.remove_if([about](const Feeling& each) { return each.about == about; });
    if (feelings.add({about, attitude}) == nullptr) {
        fault("A creature has room for 6 feelings.");
    }
}

void scare(Creature& creature, const Vec& from, Thing of) {
    Mind& mind = creature.mind;
    if (std::exchange(mind.scared_until, world().now + mind_tuning.fright) == 0) {
        world().scripts.raise(
            {.name = name_of("Scared"), .subject = creature.actor->id, .other = of});
    }
    mind.stroll = from;
}

void think(Creature& creature) {
    Mind& mind = creature.mind;
    const Journey& journey = creature.journey;
    const Actor& actor = *creature.actor;
    if (mind.species == 0 || (journey.is_under_way() && !journey.is_a_whim) ||
        journey.is_hopping() ||
        (world().now + actor.id.number) % mind_tuning.between_thoughts != 0) {
        return;
    }
    if (mind.order.kind != Order::Kind::none) {
        return obey(creature);
    }
    const Actor* liked = mind.feelings.empty() ? nullptr : look_round(creature);
    if (world().now < mind.scared_until) {
        return run_from(creature, mind.stroll);
    }
    if (std::exchange(mind.scared_until, 0) != 0) {
        world().scripts.raise({.name = name_of("Calmed"), .subject = actor.id});
        mind.home = actor.position;
        mind.is_strolling = false;
    }
    if (liked == nullptr) {
        return potter(creature);
    }
    mind.home = actor.position;
    if (const Number distance = distance_between(liked->position, actor.position);
        distance > mind_tuning.company) {
        head_for(creature, liked->position,
                 distance > 2 * mind_tuning.company &&
                     attitude_toward(mind, *liked) == Attitude::friendly);
    } else {
        rest(creature);
    }
}

} // namespace romp::console
