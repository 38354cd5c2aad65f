#include "game/minds/legs.hpp"

#include "game/minds/feelers.hpp"

namespace romp::minds {
namespace {

constexpr struct {
    float least_reach = 0.45f;
    float reach_seconds = 0.45f; ///< Its feelers reach as far as it goes in this long.
    float slowest = 0.2f;
    /// Standing, it turns only its head to anything within this angle.
    float glance = from_degrees(55);
    float first_wait_seconds = 1;
    int longest_wait = 10; ///< Times the first.
} legs_tuning;

/// It turns until what it faces is within a glance.
std::optional<float> facing_for(const Figure& self, const Wish& wish) {
    if (!wish.face || self.distance_to(*wish.face) < self.half_length) {
        return std::nullopt;
    }
    const float toward = yaw_of(*wish.face - self.position);
    const float aside = std::abs(wrap_angle(toward - yaw_of(self.forward)));
    return aside > legs_tuning.glance ? std::optional(toward) : std::nullopt;
}

/// One that gets nowhere stands for a while, a little longer each time, and then tries the other
/// side.
void note_setback(Way& way, Tick now) {
    ++way.setbacks;
    way.waits_until =
        now + ticks_in(legs_tuning.first_wait_seconds *
                       static_cast<float>(std::min(way.setbacks, legs_tuning.longest_wait)));
    way.side = -way.side;
    way.nearest.reset();
    way.stalled_seconds = 0;
}

} // namespace

Intent intent_for(const Lawn& lawn, const Scene& scene, Way& way, const Wish& wish, ThingId target,
                  float seconds) {
    const Figure& self = scene.self;
    Intent intent{.manner = {.crouch = wish.crouch, .graze = wish.graze, .rest = wish.rest}};
    if (wish.jostles) {
        way.waits_until = 0;
    }
    if (wish.speed == 0 || scene.now < way.waits_until) {
        intent.facing = facing_for(self, wish);
        return intent;
    }
    note_progress(way, self.position, wish.goal, seconds);
    if (way.is_stalled()) {
        note_setback(way, scene.now);
        return intent;
    }

    const Feelers feelers(lawn.world, self, target);
    const float stopping = legs_tuning.least_reach +
                           legs_tuning.reach_seconds * std::max(self.speed(), 0.5f * wish.speed);
    const float reach = std::clamp(self.distance_to(wish.goal) - self.half_length, 0.05f, stopping);
    const auto is_open = [&](Vec3 direction) {
        const float out = glm::length(flat(self.position) + direction * (self.half_length + reach));
        const bool strays =
            scene.fence && out > *scene.fence && glm::dot(direction, self.position) > 0;
        return !strays && feelers.is_open(direction, reach);
    };
    const Vec3 straight = normalized_or(flat(wish.goal - self.position), self.forward);
    const auto may_go = [&](Vec3 direction) {
        return wish.is_routed && direction == straight ? !feelers.finds_prop(direction, reach)
                                                       : is_open(direction);
    };
    const std::optional<Vec3> heading =
        find_way(way, straight, self.forward, seconds, std::cref(may_go));
    if (!heading) {
        return intent;
    }
    const bool is_near_an_edge =
        feelers.finds_drop(*heading, stopping) || feelers.finds_drop(self.forward, stopping);
    const float speed =
        is_near_an_edge ? std::min(wish.speed, scene.species.walk_speed) : wish.speed;

    PooledList<const Figure*> others = lawn.crowd().near(self.position, heeding_range(self, speed));
    std::erase_if(others,
                  [&](const Figure* other) { return other->id == self.id || other->id == target; });
    Vec3 velocity = wish.jostles ? *heading * speed : among_others(self, *heading * speed, others);
    Vec3 direction = normalized_or(velocity, *heading);
    // With no room to step aside, it waits its turn.
    if (glm::dot(direction, *heading) < 0.98f && !is_open(direction)) {
        velocity = *heading * (0.5f * glm::dot(velocity, *heading));
        direction = *heading;
    }
    if (glm::length(velocity) < std::min(legs_tuning.slowest, 0.5f * speed)) {
        return intent;
    }
    // Legs go forward as they turn, so with no room ahead it turns on the spot first.
    if (glm::dot(direction, self.forward) < 0.9f &&
        !feelers.is_open(self.forward, 0.1f + 0.2f * self.speed())) {
        intent.facing = yaw_of(direction);
    } else {
        intent.velocity = velocity;
    }
    return intent;
}

} // namespace romp::minds
