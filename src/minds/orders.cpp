// How a creature does as it is told.
#include "minds/conduct.hpp"

namespace romp::minds {
namespace {

constexpr struct {
    float arrived = 0.3f;
    float near_enough = 1; ///< When something keeps it from getting nearer.
    float following_slack = 0.7f;
    float touching = 0.4f;
    float safe = 12;
    float catching_speed = 6; ///< It can't pick up anything faster.
    float handing_over = 1.2f;
    float round_the_flag = 1.1f;
    int most_setbacks = 2;
} order_tuning;

using Deed = Wish::Deed;

float pace_of(const Scene& scene, const Order& order) {
    return order.runs ? scene.species.run_speed : scene.species.walk_speed;
}

Wish go_to(const Mind& mind, const Scene& scene, const Order& order, Vec3 goal) {
    const bool is_blocked = mind.way.setbacks > 0 || mind.way.side != 0;
    if (scene.self.distance_to(goal) <
        (is_blocked ? order_tuning.near_enough : order_tuning.arrived)) {
        return {.deed = Deed::arrives};
    }
    return head_for(scene, goal, pace_of(scene, order));
}

Wish hold(Mind& mind, const Scene& scene, const Order& order) {
    const Wish back = go_to(mind, scene, order, order.point);
    mind.bout.going = mind.bout.going
                          ? back.deed == Deed::none
                          : scene.self.distance_to(order.point) > order_tuning.near_enough;
    if (!mind.bout.going) {
        mind.way = {};
    }
    return mind.bout.going ? back : Wish{.eyes = Wish::Eyes::player};
}

/// It gets as near as it can, and stops once the crowd is in its way. `order.distance` is the
/// radius of that crowd.
Wish gather(Mind& mind, const Scene& scene, const Order& order, const Figure& flag) {
    const float distance = scene.self.distance_to(flag.position);
    const float ring = order_tuning.round_the_flag + scene.self.half_length;
    const bool is_in_crowd = distance < ring + order.distance;
    mind.bout.going = mind.bout.going
                          ? distance > ring && !(is_in_crowd && mind.way.stalled_seconds > 0.6f)
                          : distance > ring + order.distance + 1;
    if (!mind.bout.going) {
        mind.way = {};
        return {.face = flag.position, .eyes = Wish::Eyes::focus};
    }
    const float hurry = progress(0, 6, distance - ring - 0.7f * order.distance);
    return head_for(scene, flag.position,
                    glm::mix(scene.species.walk_speed, 0.75f * scene.species.run_speed, hurry),
                    ring);
}

Wish run_from(const Mind& mind, const Scene& scene, Vec3 danger) {
    if (scene.self.distance_to(danger) > order_tuning.safe) {
        return {.deed = Deed::gives_up};
    }
    const Vec3 away = normalized_or(flat(scene.self.position - danger), scene.self.forward);
    const bool is_cornered = mind.way.setbacks > 0;
    return {.goal = danger + away * (2 * order_tuning.safe),
            .speed = scene.species.run_speed,
            .deed = is_cornered ? Deed::gives_up : Deed::none};
}

Wish approach(const Mind& mind, const Scene& scene, const Order& order, const Figure& target) {
    const float gap = gap_to(scene.self, target);
    Wish wish = head_for(
        scene, target.position + flat(target.velocity) * std::clamp(0.1f * gap, 0.0f, 0.5f),
        pace_of(scene, order), scene.self.distance_to(target.position) - gap);
    wish.speed = std::min(wish.speed + target.speed(), pace_of(scene, order));
    wish.eyes = Wish::Eyes::focus;
    if (order.errand == Order::Errand::none) {
        return gap < order_tuning.touching ? Wish{.deed = Deed::arrives} : wish;
    }
    const bool is_lost = mind.way.setbacks >= order_tuning.most_setbacks ||
                         (scene.fence && glm::length(flat(target.position)) > *scene.fence + 0.5f);
    if (is_lost) {
        return {.deed = Deed::gives_up};
    }
    if (gap > order_tuning.touching) {
        return wish;
    }
    const bool is_within_jaws =
        std::abs(target.position.y - scene.self.position.y) < scene.self.height &&
        glm::length(target.velocity) < order_tuning.catching_speed;
    // Under one that is out of reach it waits, and that counts as getting nowhere.
    return is_within_jaws ? Wish{.graze = 1, .deed = Deed::picks_up} : wish;
}

Wish bring_back(const Mind& mind, const Scene& scene, const Figure& player) {
    const Vec3 goal =
        scene.fence ? limit_length(flat(player.position), *scene.fence) : player.position;
    const float short_by = order_tuning.handing_over + scene.self.half_length;
    if (scene.self.distance_to(goal) < short_by ||
        mind.way.setbacks >= order_tuning.most_setbacks) {
        // It stops first, or what it drops would roll away.
        return {.eyes = Wish::Eyes::player,
                .deed = scene.self.speed() < 0.2f ? Deed::arrives : Deed::none};
    }
    return head_for(scene, goal, 0.65f * scene.species.run_speed, short_by);
}

} // namespace

Wish obey(Mind& mind, const Scene& scene, const Order& order, const Figure& target) {
    if (order.errand == Order::Errand::gathering) {
        return gather(mind, scene, order, target);
    }
    if (order.errand == Order::Errand::carrying) {
        return bring_back(mind, scene, target);
    }
    if (order.errand == Order::Errand::travelling) {
        // Its route says when it is there, and when to give up, so it never waits long.
        mind.way.setbacks = 0;
        return {.goal = order.point, .speed = pace_of(scene, order)};
    }
    switch (order.action) {
    case Action::order_moveto:
        return go_to(mind, scene, order, target.position);
    case Action::order_follow:
        return keep_up(mind.bout, scene, target, order.distance, order_tuning.following_slack);
    case Action::order_attack:
        return attack(mind.bout, scene, target);
    case Action::order_flee:
        return run_from(mind, scene, target.position);
    case Action::order_interact:
        return approach(mind, scene, order, target);
    default:
        return hold(mind, scene, order);
    }
}

} // namespace romp::minds
