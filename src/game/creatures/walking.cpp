#include "game/creatures/walking.hpp"

#include "motion/swimming.hpp"

namespace romp {
namespace {

constexpr struct {
    float acceleration = 9;
    float air_acceleration = 5; ///< For each unit of agility above 1.
    float stopped_speed = 0.05f;
    /// A person's head turns alone up to this angle; past it the feet follow.
    float turn_from = from_degrees(28);
    float turn_until = from_degrees(3);
    float turn_speed = 3.2f;
    float turn_acceleration = 16;
    /// Corners are taken no harder than this, in m/s².
    float cornering = 9;
    /// A floor this near beneath it bears it, even as it lands or stands still.
    float touching = 0.04f;
    float fastest_descent = 4;
    /// It feels for a step this share of its own radius ahead.
    float foresight = 0.35f;
    float ducked = 0.78f; ///< Of their height.
    /// In water it keeps this share of its speed, up to a top speed once it swims.
    float wading = 0.65f;
    float top_swimming_speed = 2.4f;
    float swimming_acceleration = 4;
    float sitting_seconds = 0.25f;
    /// A rider's left hand, from their shoulders: holding on, and thrown up from `thrilling_speed`.
    Vec3 holding_on{0.13f, -0.3f, 0.3f};
    Vec3 cheering{0.6f, 0.3f, 0.04f};
    float thrilling_speed = 3.4f;
} walking_tuning;

bool is_swimming(const Creature& creature) {
    return creature.soaking && creature.soaking->swimming;
}

/// What comes of its intent in any water that it is in.
Intent in_water(const Creature& creature, Intent intent) {
    if (!creature.soaking) {
        return intent;
    }
    const Soaking& soaking = *creature.soaking;
    if (intent.velocity == Vec3() && soaking.shoreward != Vec3()) {
        intent = {.velocity = soaking.shoreward};
    }
    intent.velocity *= glm::mix(1.0f, walking_tuning.wading,
                                progress(0, swimming_depth(*creature.rig), soaking.depth));
    if (soaking.swimming) {
        intent.velocity = limit_length(intent.velocity, walking_tuning.top_swimming_speed);
        intent.manner = {.wag = intent.manner.wag, .swim = 1, .hands = intent.manner.hands};
    }
    return intent;
}

/// The velocity of the ground, or of the water, that it moves through.
Vec3 current_round(const Creature& creature) {
    return creature.soaking && creature.soaking->swimming ? creature.soaking->current : Vec3();
}

/// What it stands on.
struct Floor {
    Touch touch;
    float rise = 0; ///< How far above its own base it would rest there.
    Velocity velocity;
    bool is_loose = false; ///< And hard, so that it is pushed along and not stepped onto.
};

std::optional<Floor> floor_at(const Walker& walker, Vec3 feet, float above, float below) {
    const Physics& physics = walker.physics;
    const auto touch =
        physics.cast_down(walker.thing.body, feet + y_axis * above, above + below, walker.id);
    if (!touch) {
        return std::nullopt;
    }
    Velocity velocity = physics.velocity(touch->body);
    velocity.linear += glm::cross(velocity.angular, feet - physics.centre_of_mass(touch->body));
    const BodyTraits& traits = physics.traits(touch->body);
    if (traits.soft && traits.is_loose()) {
        // Under a load it is always on its way up, and never gets there.
        velocity = {flat(physics.velocity(touch->body).linear)};
    }
    return Floor{*touch, above - touch->distance, velocity, traits.is_loose() && !traits.soft};
}

void turn(Creature& creature, const Intent& intent, Vec3 sight) {
    Legwork& legs = creature.legwork;
    const bool is_going = intent.velocity != Vec3();
    const Vec3 way = is_going ? intent.velocity : sight;
    const float aside = wrap_angle(intent.facing.value_or(yaw_of(way)) - creature.yaw);
    if (is_going || intent.facing) {
        legs.turning = std::abs(aside) > 0.002f;
    } else {
        legs.turning =
            creature.rig->upright && !creature.rising &&
            std::abs(aside) > (legs.turning ? walking_tuning.turn_until : walking_tuning.turn_from);
    }
    // A long body comes round more slowly.
    const float nimble =
        intent.agility * std::min(1.0f, 0.7f / std::max(creature.rig->wheelbase, 0.1f));
    const float fastest =
        std::min(walking_tuning.turn_speed * nimble, intent.agility * walking_tuning.cornering /
                                                         std::max(glm::length(legs.drive), 0.1f));
    const float wanted = legs.turning ? std::clamp(aside * turning_rate * std::sqrt(intent.agility),
                                                   -fastest, fastest)
                                      : 0;
    legs.turn_speed =
        approach(legs.turn_speed, wanted,
                 walking_tuning.turn_acceleration * intent.agility * intent.agility * tick_seconds);
    creature.yaw = wrap_angle(creature.yaw + legs.turn_speed * tick_seconds);
}

/// Unless it is told which way to face, it goes only forward, and slows down to turn.
Vec3 wanted_velocity(const Creature& creature, const Intent& intent) {
    if (intent.facing || intent.agility > 1) {
        return intent.velocity;
    }
    const Vec3 forward = turn_by_yaw(creature.yaw) * z_axis;
    const float speed = glm::length(intent.velocity);
    const float afoot = 1 - creature.stance.manner().rest;
    return forward *
           (afoot * std::max(glm::dot(intent.velocity, forward), std::min(0.25f * speed, 0.6f)));
}

/// Lifts it onto a step or a rise ahead, and gives the vertical speed that keeps it on the ground.
float follow_ground(const Walker& walker, Vec3& feet) {
    const Creature& creature = walker.creature;
    const float step = step_height(*creature.rig);
    const Vec3 next = feet + creature.legwork.drive * tick_seconds;
    const float radius = walker.physics.shape(walker.thing.body).front().half_size.x;
    const Vec3 ahead =
        next + normalized_or(creature.legwork.drive, {}) * (walking_tuning.foresight * radius);
    const std::optional<Floor> coming = floor_at(walker, ahead, step, step);
    if (coming && coming->rise > 0.006f && coming->rise < step &&
        (!coming->is_loose || coming->touch.owner == creature.legwork.bearer)) {
        feet.y += coming->rise;
    } else if (!coming || coming->rise < -0.006f) {
        if (const std::optional<Floor> under = floor_at(walker, next, 0.02f, step)) {
            return std::clamp(under->rise / tick_seconds, -walking_tuning.fastest_descent, 0.0f);
        }
    }
    return 0;
}

void drive(const Walker& walker, const Intent& intent, const std::optional<Floor>& floor,
           Vec3& feet) {
    Legwork& legs = walker.creature.legwork;
    Physics& physics = walker.physics;
    const BodyId body = walker.thing.body;
    const Vec3 bearing = floor ? floor->velocity.linear : current_round(walker.creature);
    const bool swims = is_swimming(walker.creature);
    Vec3 velocity = physics.velocity(body).linear - bearing;
    const Vec3 wanted = wanted_velocity(walker.creature, intent);
    const bool is_driven =
        swims || wanted != Vec3() || glm::length(legs.drive) > walking_tuning.stopped_speed;

    // Its legs do all the pushing while it walks. At rest, friction holds it and it can sleep.
    const float friction = is_driven ? 0 : walker.thing.block->body.friction;
    if (physics.traits(body).friction != friction) {
        physics.set_friction(body, friction);
    }
    if (!is_driven) {
        legs.drive = {};
        return;
    }
    const float acceleration =
        swims   ? walking_tuning.swimming_acceleration
        : floor ? walking_tuning.acceleration * intent.agility
                : walking_tuning.air_acceleration * std::max(intent.agility - 1, 0.0f);
    velocity += limit_length(wanted - flat(velocity), acceleration * tick_seconds);
    legs.drive = flat(velocity);
    if (floor && !swims && physics.traits(body).conduct.gravity_factor > 0) {
        // A little is left of any upward speed, so that a balloon can still lift it away.
        const float lifting = std::clamp(velocity.y, 0.0f, 0.3f);
        const float following = follow_ground(walker, feet);
        velocity.y = following < 0 ? following : lifting;
    }
    physics.set_velocity(body, {velocity + bearing});
}

/// A crouching person is lower, and stays down until there is room to stand.
Manner duck(const Walker& walker, Manner manner) {
    const Shape& own = walker.thing.block->shape;
    const BodyId body = walker.thing.body;
    const bool is_low = walker.physics.shape(body).front().half_size.y < own.front().half_size.y;
    if (!walker.creature.rig->upright || is_low == (manner.crouch > 0.5f)) {
        return manner;
    }
    if (!is_low) {
        walker.physics.set_shape(body, lowered(own, walking_tuning.ducked));
        return manner;
    }
    Ignored ignored(walker.id);
    ignored.all_that_is_loose = true;
    const Shape& low = walker.physics.shape(body);
    const Vec3 headroom = y_axis * (bounds_of(own).high.y - bounds_of(low).high.y);
    const auto roof = walker.physics.cast_shape(
        low, {walker.physics.pose(body).position + y_axis * 0.02f}, headroom, ignored);
    if (roof && roof->normal.y < -0.5f) {
        manner.crouch = 1;
    } else {
        walker.physics.set_shape(body, own);
    }
    return manner;
}

void sit_still(const Walker& walker, Vec3 sight) {
    Creature& creature = walker.creature;
    Perch& perch = creature.perch.value();
    perch.settled = approach(perch.settled, 1, tick_seconds / walking_tuning.sitting_seconds);
    const Rig& rig = *creature.rig;
    const float speed = glm::length(flat(walker.physics.velocity(walker.thing.body).linear));
    const float thrill = eased(0.6f, 1, speed / walking_tuning.thrilling_speed);
    const Vec3 shoulders = y_axis * rig.bones[rig.arms.front().upper].joint.y;
    Manner manner{.hands = creature.intent.manner.hands};
    auto& [left, right] = manner.hands;
    // Astride, one hand keeps hold of the mane.
    left = left.value_or(shoulders + glm::mix(walking_tuning.holding_on, walking_tuning.cheering,
                                              perch.girth > 0 ? 0 : thrill));
    if (!right && !creature.stance.is_waving()) {
        right = shoulders + glm::mix(walking_tuning.holding_on, walking_tuning.cheering, thrill) *
                                Vec3(-1, 1, 1);
    }
    creature.stance.tick(manner, turn_by_yaw(-creature.yaw) * sight, 0, creature.stride);
}

} // namespace

Shape lowered(const Shape& standing, float share) {
    const Bounds whole = bounds_of(standing);
    const float height = share * whole.high.y;
    const float radius = std::min(whole.size().x, whole.size().z) / 2;
    return {Solid::cylinder(y_axis * (height / 2), radius, height, 0.37f * radius)};
}

float step_height(const Rig& rig) {
    return std::clamp(0.52f * rig.hip_height, 0.14f, 0.6f);
}

void walk_along(const Walker& walker, Vec3 sight) {
    Creature& creature = walker.creature;
    if (creature.perch) {
        return sit_still(walker, sight);
    }
    Legwork& legs = creature.legwork;
    const Vec3 feet = walker.physics.pose(walker.thing.body).position;
    const Vec3 velocity = walker.physics.velocity(walker.thing.body).linear;
    if (velocity != Vec3() || legs.turn_speed != 0 || !creature.stride.is_at_rest()) {
        const std::optional<Floor> floor =
            legs.grounded ? floor_at(walker, feet, 0.1f, step_height(*creature.rig)) : std::nullopt;
        const Vec3 bearing = floor ? floor->velocity.linear : Vec3();
        const ThingId bearer = floor ? floor->touch.owner : ThingId::none;
        const bool is_firm =
            bearer != ThingId::none && !walker.things.at(bearer).block->is_creature();
        creature.stride.shift({bearing * tick_seconds});
        legs.drive = flat(velocity - bearing);
        creature.stride.tick(*creature.rig,
                             {walker.physics, walker.id, is_firm ? bearer : ThingId::none},
                             {feet, creature.yaw, velocity - bearing - current_round(creature),
                              legs.turn_speed, !legs.grounded, creature.forced_gait});
    }
    creature.stance.tick(in_water(creature, creature.intent).manner,
                         turn_by_yaw(-creature.yaw) * sight, legs.turn_speed, creature.stride);
}

void walk(const Walker& walker, Vec3 sight) {
    Creature& creature = walker.creature;
    if (creature.perch) {
        return sit_still(walker, sight);
    }
    Legwork& legs = creature.legwork;
    Physics& physics = walker.physics;
    const BodyId body = walker.thing.body;
    const Rig& rig = *creature.rig;
    const bool is_free = physics.traits(body).is_loose();
    const Intent intent =
        in_water(creature, creature.rising || !is_free ? Intent{} : creature.intent);
    turn(creature, intent, sight);

    const bool is_still =
        physics.is_asleep(body) && intent.velocity == Vec3() && legs.turn_speed == 0;
    if (!is_still || !creature.stride.is_at_rest()) {
        const Pose before = physics.pose(body);
        Vec3 feet = before.position;
        const Vec3 velocity = physics.velocity(body).linear;
        legs.leaping = legs.leaping && velocity.y > 0;
        const bool hugs = legs.grounded && legs.drive != Vec3() && !is_swimming(creature);
        const std::optional<Floor> floor =
            legs.leaping
                ? std::nullopt
                : floor_at(walker, feet, 0.02f, hugs ? step_height(rig) : walking_tuning.touching);
        // Wedged somewhere, it stands on whatever holds it.
        const bool is_wedged = !legs.leaping && is_free && !is_swimming(creature) &&
                               std::abs(velocity.y) < 0.05f &&
                               physics.traits(body).conduct.gravity_factor > 0 && legs.grounded;
        legs.grounded = floor || is_wedged;
        legs.bearer = floor ? floor->touch.owner : ThingId::none;

        const Velocity bearing = floor ? floor->velocity : Velocity{};
        if (bearing.linear != Vec3()) {
            const float spin = bearing.angular.y * tick_seconds;
            creature.yaw = wrap_angle(creature.yaw + spin);
            creature.stride.shift(Pose{feet, turn_by_yaw(spin)} *
                                  Pose{bearing.linear * tick_seconds - feet});
        }
        // Another creature may hold it up, but is no place for a foot.
        const bool is_firm =
            legs.bearer != ThingId::none && !walker.things.at(legs.bearer).block->is_creature();
        creature.stride.tick(rig, {physics, walker.id, is_firm ? legs.bearer : ThingId::none},
                             {feet, creature.yaw,
                              velocity - bearing.linear - current_round(creature), legs.turn_speed,
                              !legs.grounded, creature.forced_gait});
        if (is_free) {
            drive(walker, intent, floor, feet);
            // A person is round, so their body has no need to turn.
            const Pose after{feet, rig.upright ? before.rotation : turn_by_yaw(creature.yaw)};
            if (feet != before.position ||
                (!rig.upright && (legs.turn_speed != 0 || bearing.angular.y != 0))) {
                physics.nudge(body, after);
            }
        }
    }
    creature.stance.tick(duck(walker, intent.manner), turn_by_yaw(-creature.yaw) * sight,
                         legs.turn_speed, creature.stride);
}

} // namespace romp
