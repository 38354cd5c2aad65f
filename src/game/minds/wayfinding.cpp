#include "game/minds/wayfinding.hpp"

#include "game/minds/thinker.hpp"
#include "game/nav/navigation.hpp"

namespace romp::minds {
namespace {

constexpr struct {
    Tick looks_every = 24; ///< A multiple of how often it steers.
    float stalled_seconds = 0.7f;
    float too_near_to_matter = 1;
} wayfinding_tuning;

bool is_hindered(const Lawn& lawn, const Scene& scene, const Way& way, Vec3 goal, ThingId target) {
    const Figure& self = scene.self;
    if (!is_turn_of(self.id, scene.now, wayfinding_tuning.looks_every) ||
        glm::distance(self.position, goal) < wayfinding_tuning.too_near_to_matter) {
        return false;
    }
    // Whoever is in a crowd is often held up, and no route would help.
    const bool is_held_up =
        way.side != 0 || (way.stalled_seconds > wayfinding_tuning.stalled_seconds &&
                          lawn.crowd().near(self.position, heeding_range(self, 0)).size() == 1);
    Ignored ignored(target);
    ignored.all_that_is_loose = true;
    const Vec3 line = goal - self.position;
    return is_held_up || lawn.world.physics.cast_ray({self.position + y_axis * (self.height / 2),
                                                      normalized_or(line, y_axis)},
                                                     glm::length(line), ignored);
}

} // namespace

nav::Heading find_heading(const Lawn& lawn, const Scene& scene, const Minded& minded,
                          const Wish& wish, ThingId target) {
    Navigation& navigation = lawn.world.navigation;
    const Mind& mind = minded.mind;
    const Order* order = minded.order();
    if (order != nullptr && order->errand == Order::Errand::travelling) {
        return navigation.guide(scene.self, lawn.crowd(), order->point, true);
    }
    const bool has_purpose = order != nullptr
                                 ? !is_flight(order->action)
                                 : mind.bout.action == Action::regroup && mind.concerns.tags_along;
    const bool asks = has_purpose && wish.speed > 0 && within_level(wish.goal) &&
                      (navigation.is_guiding(scene.self.id) ||
                       is_hindered(lawn, scene, mind.way, wish.goal, target));
    return asks ? navigation.guide(scene.self, lawn.crowd(), wish.goal, false) : nav::Heading{};
}

Wish by_way_of(const nav::Heading& heading, Wish wish) {
    switch (heading.kind) {
    case nav::Heading::Kind::free:
        return wish;
    case nav::Heading::Kind::walk:
    case nav::Heading::Kind::jostle:
        wish.goal = heading.point;
        wish.is_routed = true;
        wish.jostles = heading.kind == nav::Heading::Kind::jostle;
        wish.speed = std::min(wish.speed, heading.top_speed);
        return wish;
    case nav::Heading::Kind::arrived:
        return {.deed = Wish::Deed::arrives};
    case nav::Heading::Kind::failed:
        return {.deed = Wish::Deed::gives_up};
    default:
        return {};
    }
}

Intent carried_out(const nav::Heading& heading, const Figure& self, Intent intent) {
    if (heading.kind == nav::Heading::Kind::wait) {
        intent.facing = yaw_of(heading.point - self.position);
    } else if (heading.kind == nav::Heading::Kind::back_off) {
        intent.facing = yaw_of(self.forward);
        intent.velocity = (heading.point - self.position) * heading.top_speed;
    }
    return intent;
}

} // namespace romp::minds
