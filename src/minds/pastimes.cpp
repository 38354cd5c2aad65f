// How a creature does what it has chosen for itself.
#include "minds/conduct.hpp"
#include "minds/senses.hpp"

namespace romp::minds {
namespace {

constexpr struct {
    float there = 0.35f;
    float longest_trip_seconds = 30;
    float grazing_pace = 0.4f; ///< Of its walk.
    float at_heel = 1.7f;
    float sniffing_gap = 0.4f;
    Tick peck = ticks_in(0.9f);
    Tick swerves_every = ticks_in(0.45f);
    float flight_reach = 30;
    /// This far from its haunt, it bolts round in a curve and no farther out.
    float leash = 10;
} pastime_tuning;

/// Of a few spots in its haunt, the best is a little way off and doesn't need a sharp turn.
Vec3 somewhere_new(const Mind& mind, const Scene& scene, float radius) {
    Vec3 best{};
    float best_score = std::numeric_limits<float>::lowest();
    for (int tries = 0; tries < 3; ++tries) {
        const Vec3 outward = turn_by_yaw(scene.random.between(-pi, pi)) * z_axis;
        const Vec3 spot = safe_spot(
            mind, scene, mind.concerns.haunt + outward * (radius * scene.random.between(0.35f, 1)));
        const Vec3 way = flat(spot - scene.self.position);
        const float score = std::min(glm::length(way), 1.5f + scene.self.half_length) +
                            0.6f * glm::dot(normalized_or(way, {}), scene.self.forward);
        if (score > best_score) {
            best = spot;
            best_score = score;
        }
    }
    return best;
}

/// Goes to the bout's goal. None once it is there, or has found that it can't be.
std::optional<Wish> travel(Mind& mind, const Scene& scene) {
    Bout& bout = mind.bout;
    const float distance = scene.self.distance_to(bout.goal);
    const bool is_put_off = mind.way.setbacks > 0 || (mind.way.side != 0 && distance < 1.5f);
    bout.going = bout.going && distance > pastime_tuning.there && !is_put_off;
    return bout.going ? std::optional(head_for(scene, bout.goal, bout.speed)) : std::nullopt;
}

Wish finish(Mind& mind, const Scene& scene) {
    mind.bout.until = scene.now;
    return {};
}

Wish graze(Mind& mind, const Scene& scene) {
    Bout& bout = mind.bout;
    if (!bout.going && scene.now >= bout.next) {
        const Vec3 ahead = scene.self.position + turn_by_yaw(scene.random.between(-0.7f, 0.7f)) *
                                                     scene.self.forward * 0.75f;
        bout.goal = safe_spot(mind, scene, ahead);
        bout.going = glm::length(flat(ahead - mind.concerns.haunt)) < scene.species.roam;
        bout.next = scene.after(2.5f, 5);
        mind.way = {};
    }
    Wish wish = travel(mind, scene).value_or(Wish{});
    const bool is_between_pecks =
        scene.species.darts &&
        (bout.going || (bout.next - scene.now) % pastime_tuning.peck < pastime_tuning.peck / 3);
    wish.graze = is_between_pecks ? 0.2f : 1;
    return wish;
}

Wish bolt(Mind& mind, const Scene& scene) {
    Bout& bout = mind.bout;
    if (scene.now >= bout.next) {
        const Vec3 away =
            normalized_or(flat(scene.self.position - mind.fright.from), scene.self.forward);
        const Vec3 homeward = flat(mind.concerns.haunt - scene.self.position);
        const Vec3 sideways = homeward - away * glm::dot(homeward, away);
        const float curve = 1.5f * progress(0.4f * pastime_tuning.leash, pastime_tuning.leash,
                                            glm::length(homeward));
        const float scatter = scene.species.darts ? 0.9f : 0.15f;
        const Vec3 way = turn_by_yaw(scene.random.between(-scatter, scatter)) *
                         normalized_or(away + normalized_or(sideways, {}) * curve, away);
        bout.goal = scene.self.position + way * pastime_tuning.flight_reach;
        bout.next = scene.now + pastime_tuning.swerves_every;
    }
    bout.until = std::max(bout.until, mind.fright.until);
    mind.concerns.stir = mind.fright.from;
    return {.goal = bout.goal,
            .speed = glm::mix(scene.species.walk_speed, scene.species.run_speed,
                              std::max(mind.fright.strength, 0.2f))};
}

Wish regroup(Mind& mind, const Scene& scene, const std::optional<Figure>& companion) {
    if (mind.concerns.tags_along) {
        Figure leader = companion.value_or(Figure{});
        leader.position = safe_spot(mind, scene, companion ? leader.position : mind.concerns.haunt);
        const Wish wish = keep_up(mind.bout, scene, leader, pastime_tuning.at_heel, 0);
        return mind.bout.going ? wish : finish(mind, scene);
    }
    if (const std::optional<Wish> wish = travel(mind, scene)) {
        return *wish;
    }
    // With no way back, it makes its home where it is.
    if (mind.way.setbacks > 0 && mind.way.side != 0) {
        mind.home = scene.self.position;
    }
    return finish(mind, scene);
}

Wish investigate(Mind& mind, const Scene& scene, const Figure& oddity) {
    Bout& bout = mind.bout;
    const float gap = gap_to(scene.self, oddity);
    if (bout.going && gap > pastime_tuning.sniffing_gap && mind.way.setbacks == 0) {
        Wish wish = head_for(scene, oddity.position, scene.species.walk_speed);
        wish.eyes = Wish::Eyes::focus;
        return wish;
    }
    if (std::exchange(bout.going, false)) {
        bout.until = scene.after(1.5f, 3);
    }
    return {.face = oddity.position, .eyes = Wish::Eyes::focus, .graze = 0.5f};
}

} // namespace

void begin(Mind& mind, const Scene& scene, Action action) {
    const Species& species = scene.species;
    const Concerns& concerns = mind.concerns;
    const Action before = mind.bout.action;
    if (before == Action::investigate) {
        mind.bored_until = scene.after(15, 30);
    }
    if (action != before || action != Action::regroup || !concerns.tags_along) {
        mind.way = {};
    }
    Bout bout{.action = action,
              .until = scene.now + ticks_in(pastime_tuning.longest_trip_seconds),
              .speed = species.walk_speed * scene.random.between(0.7f, 1),
              .going = true};
    switch (action) {
    case Action::wander:
        bout.goal = somewhere_new(mind, scene, species.roam);
        bout.speed =
            scene.random.chance(species.friskiness) ? 0.45f * species.run_speed : bout.speed;
        break;
    case Action::watch:
        bout.goal = concerns.stir.value_or(scene.self.position + scene.self.forward);
        bout.until = scene.after(1.2f, 2.5f);
        break;
    case Action::investigate:
        bout.focus = concerns.oddity;
        bout.until = scene.after(10, 12);
        break;
    case Action::graze:
        bout = {action, scene.after(5, 10), scene.after(1.5f, 4)};
        bout.speed = std::max(pastime_tuning.grazing_pace * species.walk_speed, 0.3f);
        break;
    case Action::drink:
        bout.goal = safe_spot(mind, scene, concerns.tags_along ? scene.self.position : mind.home);
        break;
    case Action::rest:
        bout.until = scene.after(12, 20);
        break;
    case Action::regroup:
        bout.focus = concerns.companion;
        bout.goal = somewhere_new(mind, scene, 0.6f * species.roam);
        bout.speed = species.walk_speed * (scene.self.distance_to(bout.goal) > 5 ? 1.6f : 1);
        break;
    case Action::flee:
        bout.until = scene.after(0.6f, 0.8f);
        break;
    case Action::fight:
    case Action::hunt:
        bout.focus = action == Action::fight ? concerns.enemy : concerns.prey;
        bout.next = action == before ? mind.bout.next : 0;
        bout.until = scene.after(1, 1.5f);
        break;
    default:
        bout.until = scene.after(1.5f, 4);
        break;
    }
    mind.bout = bout;
    mind.concerns.stir.reset();
}

Wish pass_time(Mind& mind, const Scene& scene, const std::optional<Figure>& focus) {
    switch (mind.bout.action) {
    case Action::wander:
        if (const std::optional<Wish> wish = travel(mind, scene)) {
            return *wish;
        }
        return finish(mind, scene);
    case Action::watch:
        return {.face = mind.bout.goal, .eyes = Wish::Eyes::point};
    case Action::investigate:
        return focus ? investigate(mind, scene, *focus) : finish(mind, scene);
    case Action::graze:
        return graze(mind, scene);
    case Action::drink:
        return mind.needs.thirst > 0 ? travel(mind, scene).value_or(Wish{.graze = 1})
                                     : finish(mind, scene);
    case Action::rest:
        return {.eyes = Wish::Eyes::player, .rest = 1};
    case Action::regroup:
        return regroup(mind, scene, focus);
    case Action::flee:
        return bolt(mind, scene);
    case Action::fight:
    case Action::hunt:
        return focus ? attack(mind.bout, scene, *focus) : finish(mind, scene);
    default:
        return {.eyes = Wish::Eyes::player};
    }
}

} // namespace romp::minds
