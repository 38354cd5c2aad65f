#include "play/creatures/journey.hpp"

#include "play/space/bodies.hpp"
#include "play/world.hpp"

namespace romp::console {
namespace {

constexpr struct {
    Number walk = 1.3;
    Number run = 3.6;
    Number near_enough = 0.3;
    Tick between_looks_ahead = 8;
    int looks_ahead = 7; ///< Footholds.
    Number least_in_a_second = 0.25;
    int most_setbacks = 3;
    Number climbing_speed = 1.2;
} journey_tuning;

void take_off(Creature& creature) {
    Journey::Hop& hop = creature.journey.hop;
    Actor& actor = *creature.actor;
    hop.from = actor.position;
    hop.began = world().now;
    const Number top = std::max(hop.from.y, hop.to.y) + hop.arc;
    const auto seconds_to_fall = [&](Number to) { return sqrt((top - to) * 2 / gravity); };
    hop.ticks =
        std::max(ticks_in(hop.way == format::Link::jump
                              ? seconds_to_fall(hop.from.y) + seconds_to_fall(hop.to.y)
                              : (hop.to - hop.from).length() / journey_tuning.climbing_speed),
                 1);
    actor.face(yaw_of(hop.to - hop.from));
    creature.leap({0, sqrt((top - hop.from.y) * 2 * gravity), 0});
}

void fly(Creature& creature) {
    Journey::Hop& hop = creature.journey.hop;
    Actor& actor = *creature.actor;
    const Tick gone = world().now - hop.began;
    const Number share = share_of(gone, hop.ticks);
    Vec place = mixed(hop.from, hop.to, share);
    if (hop.way == format::Link::jump) {
        place.y += gravity / 2 * seconds_in(gone) * seconds_in(std::max(hop.ticks - gone, 0));
    } else {
        // Up first and then over, or over and then down.
        const bool is_up = hop.to.y > hop.from.y;
        place = mixed(hop.from, hop.to, ease(is_up ? Easing::in_cubic : Easing::out_cubic, share));
        place.y =
            mixed(hop.from.y, hop.to.y, ease(is_up ? Easing::out_quad : Easing::in_quad, share));
    }
    actor.velocity = {0, (place.y - actor.position.y) * ticks_per_second, 0};
    actor.stand_at(place);
    actor.floor.height = world().level.ground_height(place);
    actor.is_guided = true;
    if (share == 1) {
        creature.air_ticks += hop.ticks;
        creature.wish = actor.velocity = {};
        creature.journey.status = Journey::Status::planning;
    }
}

/// Whether it has got nowhere in the last second.
bool is_stuck(Creature& creature) {
    Journey& journey = creature.journey;
    if (world().now - journey.checked_at < ticks_per_second) {
        return false;
    }
    journey.checked_at = world().now;
    const Vec& here = creature.actor->position;
    return (std::exchange(journey.checked_place, here) - here).length() <
           journey_tuning.least_in_a_second;
}

void cut_corners(Creature& creature) {
    Journey& journey = creature.journey;
    const Navigation& navigation = world().navigation;
    for (int ahead = journey_tuning.looks_ahead; ahead > 0; ahead /= 2) {
        const int aim = std::min(journey.aim + ahead, journey.route.size() - 1);
        if (aim > journey.aim && navigation.is_clear(creature.actor->position,
                                                     navigation.place_of(journey.route[aim]))) {
            journey.aim = aim;
            return;
        }
    }
}

} // namespace

Number pace_of(bool runs) {
    return runs ? journey_tuning.run : journey_tuning.walk;
}

void end_journey(Creature& creature, Text reason) {
    Journey& journey = creature.journey;
    journey.status = reason.empty() ? Journey::Status::arrived : Journey::Status::failed;
    creature.wish = {};
    if (!journey.is_a_whim) {
        creature.mind.home = creature.actor->position;
        creature.mind.is_strolling = false;
        world().scripts.raise({.name = name_of(reason.empty() ? "Arrived" : "Failed"),
                               .subject = creature.actor->id,
                               .point = journey.goal,
                               .text = reason});
    }
}

bool travel(Creature& creature) {
    Journey& journey = creature.journey;
    if (journey.status != Journey::Status::moving) {
        creature.wish = journey.is_under_way() ? Vec{} : creature.wish;
        return false;
    }
    if (journey.is_hopping()) {
        fly(creature);
        return true;
    }
    if (is_stuck(creature)) {
        journey.status = Journey::Status::planning;
        if (++journey.setbacks > journey_tuning.most_setbacks) {
            end_journey(creature, "stuck");
        }
        return false;
    }
    if ((world().now + creature.actor->id.number) % journey_tuning.between_looks_ahead == 0) {
        cut_corners(creature);
    }
    const bool is_last = journey.aim >= journey.route.size() - 1;
    const Vec aim = is_last && !journey.is_partial
                        ? journey.goal
                        : world().navigation.place_of(journey.route[journey.aim]);
    const Vec way = flat(aim - creature.actor->position);
    if (const Number distance = way.length(); distance > journey_tuning.near_enough) {
        creature.wish = way * (pace_of(journey.runs) / distance);
    } else if (!is_last) {
        ++journey.aim;
    } else if (journey.hop.way != format::Link::none) {
        take_off(creature);
    } else if (journey.is_partial) {
        journey.status = Journey::Status::planning;
    } else {
        end_journey(creature);
    }
    return journey.is_hopping();
}

} // namespace romp::console
