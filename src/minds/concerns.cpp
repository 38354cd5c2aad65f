// What a creature makes of those that it knows of: whom to flee, fight or follow, and where to be.
#include "minds/senses.hpp"

namespace romp::minds {
namespace {

constexpr struct {
    /// Something that it fears may come this share as near again while it moves slowly.
    float habit = 0.45f;
    /// Once it flees, it goes on until it is this much farther off than what started it.
    float margin = 1.4f;
    Tick stays_afraid = ticks_in(0.5f);
    Tick stays_away = ticks_in(15);
    float flocking = 0.6f; ///< How far a sociable one's haunt is drawn from home to its flock.
    float peckish = 0.3f;
    float sniffing_range = 3; ///< Beyond its roam.
} concern_tuning;

/// Keeps the nearest of those that it is offered.
struct Nearest {
    const Figure* figure = nullptr;
    float distance = std::numeric_limits<float>::max();

    void offer(const Figure& other, float gap) {
        if (gap < distance) {
            *this = {&other, gap};
        }
    }
    ThingId id() const { return figure != nullptr ? figure->id : ThingId::none; }
};

float flight_distance(const Mind& mind, const Scene& scene, const Figure& other) {
    const float wary = scene.species.wariness * (1.2f - scene.mood.boldness);
    const float bodies = scene.self.half_width + other.half_width;
    if (mind.attitude_to(other.id)) {
        return bodies + std::max(wary, scene.species.wariness);
    }
    return bodies + wary * glm::mix(concern_tuning.habit, 1.0f, progress(1, 3.5f, other.speed()));
}

void take_fright(Mind& mind, const Scene& scene, const Figure& other) {
    const float berth = flight_distance(mind, scene, other);
    const float distance = scene.self.distance_to(other.position);
    const bool is_afraid = mind.fright.grips(scene.now);
    if (distance < berth * (is_afraid ? concern_tuning.margin : 1)) {
        const float strength = std::max(progress(berth * 1.3f, 0, distance),
                                        progress(0, scene.species.run_speed, other.speed()));
        mind.fright = {.of = other.id,
                       .from = other.position,
                       .strength = std::max(strength, is_afraid ? mind.fright.strength : 0),
                       .berth = berth * concern_tuning.margin,
                       .starts = scene.now,
                       .until =
                           std::max(mind.fright.until, scene.now + concern_tuning.stays_afraid)};
    } else if (other.id == mind.fright.of && !is_afraid) {
        mind.fright.from = other.position;
        mind.fright.until = scene.now;
    }
}

} // namespace

Vec3 safe_spot(const Mind& mind, const Scene& scene, Vec3 point) {
    const Fright& fright = mind.fright;
    if (scene.now < fright.until + concern_tuning.stays_away &&
        glm::length(flat(point - fright.from)) < fright.berth) {
        // On its own side, so that the way there doesn't lead past the danger.
        const Vec3 side =
            normalized_or(flat(scene.self.position + point - 2.0f * fright.from), x_axis);
        point = flat(fright.from) + side * fright.berth + y_axis * point.y;
    }
    return scene.fence ? limit_length(flat(point), *scene.fence - 1) + y_axis * point.y : point;
}

void take_stock(Mind& mind, const Scene& scene, std::span<const Figure* const> nearby,
                const std::optional<Figure>& you) {
    Concerns& concerns = mind.concerns;
    Nearest threat;
    Nearest enemy;
    Nearest prey;
    Nearest oddity;
    Vec3 flock = scene.self.position;
    float flock_size = 1;
    for (const Figure* other : nearby) {
        if (!mind.knows(other->id)) {
            continue;
        }
        // It doesn't swap what it is after for something only a little nearer.
        const float distance =
            scene.self.distance_to(other->position) * (other->id == mind.bout.focus ? 0.6f : 1);
        const bool is_personal = mind.attitude_to(other->id).has_value();
        switch (attitude_to(mind, scene, *other)) {
        case Attitude::friendly:
            flock += other->position;
            ++flock_size;
            break;
        case Attitude::curious:
            if (is_personal || glm::distance(other->position, concerns.haunt) <
                                   scene.species.roam + concern_tuning.sniffing_range) {
                oddity.offer(*other, distance);
            }
            break;
        case Attitude::fear:
            threat.offer(*other, distance / flight_distance(mind, scene, *other));
            break;
        case Attitude::hostile:
            if (distance < scene.species.sight * (0.7f + scene.mood.aggression)) {
                enemy.offer(*other, distance);
            }
            break;
        case Attitude::hunt:
            if (is_personal || mind.needs.hunger > concern_tuning.peckish) {
                prey.offer(*other, distance);
            }
            break;
        case Attitude::ignore:
            break;
        }
    }
    if (threat.figure != nullptr) {
        take_fright(mind, scene, *threat.figure);
    }
    concerns.threat = mind.fright.grips(scene.now) ? std::max(mind.fright.strength, 0.1f) : 0;
    concerns.enemy = enemy.id();
    concerns.prey = prey.id();
    concerns.oddity = scene.now >= mind.bored_until ? oddity.id() : ThingId::none;
    concerns.tags_along = you.has_value();
    concerns.companion = you ? you->id : ThingId::none;

    const float pull = flock_size > 1 ? concern_tuning.flocking * scene.mood.sociability : 0;
    concerns.haunt =
        safe_spot(mind, scene, you ? you->position : glm::mix(mind.home, flock / flock_size, pull));
    concerns.stray = progress(scene.species.roam + 0.3f, scene.species.roam + 1.8f,
                              scene.self.distance_to(concerns.haunt));
}

} // namespace romp::minds
