#include "play/space/bodies.hpp"

#include "play/world.hpp"

namespace romp::console {
namespace {

constexpr struct {
    /// Any faster, and it could pass through a thin wall in one tick.
    Number top_speed = 20;
    Number prop_step = 0.12;
    Number ledge = 0.2; ///< How far below a top a creature in the air may be, and still land.
    Number least_bounce = 1.2;
    Number loudest_knock = 6;
    Number resting_speed = 0.06;
    Number rolling_drag = 0.5; ///< Metres a second, each second.
    std::uint8_t ticks_to_sleep = 20;
} body_tuning;

bool is_on_its_feet(const Actor& actor) {
    return actor.creature != nullptr && actor.creature->state == Creature::State::standing;
}

void ride(Actor& actor) {
    const Actor* under = actor.is_grounded ? world().actors.find(actor.floor.thing) : nullptr;
    if (under == nullptr || !under->has_moved) {
        return;
    }
    Vec place = actor.position + under->shift;
    if (under->swing != 0) {
        place =
            under->position + turned(place - under->position, direction_of(plus(0, under->swing)));
        actor.face(plus(actor.yaw, under->swing));
    }
    actor.stand_at(place);
}

/// `normal` points from `other` toward `actor`.
void announce_touch(const Actor& actor, Thing other, const Vec& normal, Number speed) {
    Event touch{.name = name_of("Touched"),
                .subject = actor.id,
                .thing = actor.id,
                .other = other,
                .point = actor.position - flat(normal) * actor.kind->radius,
                .normal = -normal,
                .speed = speed};
    world().scripts.raise(touch);
    if (other) {
        std::swap(touch.thing, touch.other);
        touch.subject = other;
        touch.normal = normal;
        world().scripts.raise(touch);
    }
    if (actor.creature == nullptr && speed > body_tuning.least_bounce) {
        world().show.sound(name_of(actor.is(Kind::rolls) ? "rubber" : "wood"), actor.position,
                           std::min<Number>(speed / body_tuning.loudest_knock, 1));
    }
}

/// Trades speed along `normal`, and gives how fast they were closing.
Number collide(Actor& actor, Actor* other, const Vec& normal) {
    const bool gives_way = other != nullptr && other->is(Kind::loose);
    const Number closing = ((gives_way ? other->velocity : Vec{}) - actor.velocity).dot(normal);
    if (closing <= 0) {
        return 0;
    }
    const Number bounce = std::max(actor.kind->bounce, gives_way ? other->kind->bounce : 0);
    const Number change = closing + (closing > body_tuning.least_bounce ? closing * bounce : 0);
    const Number share = gives_way ? other->kind->mass / (other->kind->mass + actor.kind->mass) : 1;
    actor.velocity = actor.velocity + normal * (change * share);
    if (gives_way) {
        set_velocity(*other, other->velocity - normal * (change - change * share));
    }
    return closing;
}

void leave_walls(Actor& actor, const Obstacles& near, Number step) {
    const Number half = std::max<Number>((actor.height() - step) / 2, 0.01);
    const bool was_against_wall = std::exchange(actor.is_against_wall, false);
    for (const Obstacle& each : near) {
        if ((each.actor != nullptr ? each.actor->box : each.lump->box).high.y <=
            actor.position.y + step) {
            continue;
        }
        const Cylinder body{each.own(actor.position + Vec{0, step + half, 0}), actor.kind->radius,
                            half};
        const auto overlap = overlap_with_walls(each.planes(), body, !actor.is_grounded);
        if (!overlap) {
            continue;
        }
        Vec normal = each.outward(overlap->normal);
        Number depth = overlap->depth;
        // A steep slope is a wall, so that nothing can be pushed up it.
        if (normal.y != 0 && normal.y > -format::steepest_floor) {
            const Number per_level = 1 / flat(normal).length();
            normal = flat(normal) * per_level;
            depth *= per_level;
        }
        actor.stand_at(actor.position + normal * std::min(depth, body_tuning.top_speed / 40));
        const Number speed = collide(actor, each.actor, normal);
        if (std::exchange(actor.is_against_wall, true)) {
            continue;
        }
        if (std::exchange(actor.wall, each.thing()) != each.thing() || !was_against_wall) {
            announce_touch(actor, actor.wall, normal, speed);
        }
    }
}

Floor floor_under(const Actor& actor, const Obstacles& near, Number highest) {
    Floor floor = world().level.ground(actor.position);
    const Number radius = actor.is(Kind::rolls) ? actor.kind->radius / 4 : actor.kind->radius / 2;
    for (const Obstacle& each : near) {
        const Box& box = each.actor != nullptr ? each.actor->box : each.lump->box;
        if (box.high.y <= floor.height || box.low.y > highest ||
            (each.actor != nullptr && each.actor->creature != nullptr)) {
            continue;
        }
        if (const auto top = top_of(each.planes(), each.own(actor.position), radius)) {
            const Number height =
                top->height + (each.actor != nullptr ? each.actor->position.y : 0);
            if (height > floor.height && height <= highest) {
                floor = {height, each.outward(top->normal), each.thing()};
            }
        }
    }
    return floor;
}

void land(Actor& actor, const Floor& floor, Number snap) {
    const bool was_grounded = std::exchange(actor.is_grounded, false);
    const Floor before = std::exchange(actor.floor, floor);
    // A step up onto another part of one thing, such as a button's cap, is a new touch too.
    const bool is_new = before.thing != floor.thing || !was_grounded ||
                        (floor.thing && floor.height - before.height > body_tuning.prop_step);
    const Number clearance = actor.position.y - floor.height;
    const bool is_steep = floor.normal.y < format::steepest_floor;
    const bool is_rising = actor.velocity.y > 0 && actor.velocity.dot(floor.normal) > 0.3;
    if (clearance > (was_grounded && !is_steep && !is_rising ? snap : 0) ||
        (is_rising && floor.thing)) {
        return;
    }
    actor.stand_at({actor.position.x, floor.height, actor.position.z});
    Number speed = -actor.velocity.y;
    if (is_on_its_feet(actor) && !is_steep) {
        actor.velocity.y = 0;
    } else {
        speed = collide(actor, nullptr, floor.normal);
    }
    actor.is_grounded = !is_steep && actor.velocity.dot(floor.normal) < 0.3;
    if (is_new && !is_steep) {
        announce_touch(actor, floor.thing, floor.normal, speed);
    }
}

void rub(Actor& actor) {
    const Number speed = flat(actor.velocity).length();
    if (actor.is(Kind::rolls) && speed > 0) {
        constexpr Number steps_a_metre = 65536 / (2 * 3.14159265) / ticks_per_second;
        actor.rolling_yaw = speed > 0.3 ? yaw_of(actor.velocity) : actor.rolling_yaw;
        actor.pitch = plus(actor.pitch, (speed / actor.kind->radius * steps_a_metre).round());
    }
    if (actor.is_grounded) {
        const Number loss = (actor.is(Kind::rolls) ? body_tuning.rolling_drag + speed / 2
                                                   : actor.kind->friction * gravity) /
                            ticks_per_second;
        actor.velocity = speed > loss ? actor.velocity * (1 - loss / speed) : Vec{};
    }
}

void move_body(Actor& actor) {
    const Vec start = actor.position;
    ride(actor);
    const Number height_before = actor.position.y;
    actor.velocity.y =
        std::max(actor.velocity.y - gravity / ticks_per_second, -body_tuning.top_speed);
    const Vec& velocity = actor.velocity;
    // On a slope that holds it, the fall would only make it creep.
    const bool is_held = actor.is_grounded && velocity.y < 0 && is_on_its_feet(actor);
    actor.stand_at(actor.position + Vec{velocity.x / ticks_per_second,
                                        is_held ? 0 : velocity.y / ticks_per_second,
                                        velocity.z / ticks_per_second});

    const Number step = actor.creature == nullptr
                            ? std::min(body_tuning.prop_step, actor.height() / 2)
                        : actor.is_grounded ? format::step_height
                                            : body_tuning.ledge;
    // In the air it looks further down, for where its shadow falls.
    Box reach = grown(actor.box, 0.125);
    reach.low.y -= actor.is_grounded ? step : 4;
    Obstacles& near = world().obstacles;
    gather(near, reach, {actor.id});
    const Number fallen = std::max<Number>(height_before - actor.position.y, 0);
    leave_walls(actor, near, step + fallen);
    land(actor, floor_under(actor, near, actor.position.y + step + fallen),
         is_on_its_feet(actor) ? step : 0.04);
    if (!is_on_its_feet(actor)) {
        rub(actor);
    }

    const Vec gone = actor.position - start;
    if (actor.is_grounded &&
        abs(gone.x) + abs(gone.y) + abs(gone.z) < body_tuning.resting_speed / ticks_per_second) {
        ++actor.still_ticks;
    } else if (actor.still_ticks = 0; actor.creature == nullptr) {
        world().actors.wake_near(actor);
    }
}

} // namespace

void move_bodies() {
    for (Actor* actor : world().actors.all()) {
        if (actor->is(Kind::loose) && actor->still_ticks < body_tuning.ticks_to_sleep &&
            !actor->is_guided) {
            move_body(*actor);
        }
    }
}

void set_velocity(Actor& actor, const Vec& velocity) {
    if (actor.is(Kind::loose)) {
        const auto within = [](Number each) {
            return std::clamp(each, -body_tuning.top_speed, body_tuning.top_speed);
        };
        actor.velocity = {within(velocity.x), within(velocity.y), within(velocity.z)};
        actor.still_ticks = 0;
    }
}

} // namespace romp::console
