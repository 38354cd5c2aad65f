#include "minds/conduct.hpp"

namespace romp::minds {
namespace {

constexpr struct {
    float braking = 3.5f;
    float creeping_speed = 0.35f;
    float catching_up = 1.1f; ///< Metres a second, for each metre that it lags.
    float striking_gap = 0.6f;
    float slowest_strike_seconds = 1.3f;
    float quickest_strike_seconds = 0.7f;
} conduct_tuning;

} // namespace

float gap_to(const Figure& self, const Figure& other) {
    const Vec3 toward = normalized_or(flat(other.position - self.position), self.forward);
    return self.distance_to(other.position) - self.half_length - other.extent(toward);
}

Wish head_for(const Scene& scene, Vec3 goal, float speed, float short_by) {
    const float left = std::max(scene.self.distance_to(goal) - short_by, 0.0f);
    return {.goal = goal,
            .speed = std::min(speed, std::max(std::sqrt(2 * conduct_tuning.braking * left),
                                              conduct_tuning.creeping_speed))};
}

Wish keep_up(Bout& bout, const Scene& scene, const Figure& leader, float distance, float slack) {
    const Vec3 toward =
        normalized_or(flat(leader.position - scene.self.position), scene.self.forward);
    const float lag = std::min(scene.self.distance_to(leader.position) - distance,
                               gap_to(scene.self, leader) - 0.3f);
    const float leaving = std::max(glm::dot(leader.velocity, toward), 0.0f);
    const float speed = leaving + lag * conduct_tuning.catching_up;
    bout.going = bout.going ? lag > 0 || speed > conduct_tuning.creeping_speed : lag > slack;
    if (!bout.going) {
        return {.face = leader.position, .eyes = Wish::Eyes::focus};
    }
    return {.goal = leader.position,
            .speed =
                std::min(std::max(speed, 0.5f * scene.species.walk_speed), scene.species.run_speed),
            .eyes = Wish::Eyes::focus};
}

Wish attack(Bout& bout, const Scene& scene, const Figure& target) {
    const float gap = gap_to(scene.self, target);
    const bool is_in_reach = gap < conduct_tuning.striking_gap &&
                             target.position.y < scene.self.position.y + scene.self.height + 0.5f &&
                             scene.self.position.y < target.position.y + target.height + 0.5f;
    bout.going = gap > conduct_tuning.striking_gap * (bout.going ? 0.5f : 1);
    Wish wish{.goal = target.position, .face = target.position, .eyes = Wish::Eyes::focus};
    if (bout.going) {
        wish.speed = std::min(target.speed() + 1 + 2 * gap, scene.species.run_speed);
    }
    if (is_in_reach && scene.now >= bout.next) {
        wish.deed = Wish::Deed::strikes;
        bout.next = scene.now + ticks_in(glm::mix(conduct_tuning.slowest_strike_seconds,
                                                  conduct_tuning.quickest_strike_seconds,
                                                  scene.mood.aggression));
    }
    // It gathers itself before each blow.
    wish.crouch = is_in_reach && bout.next - scene.now < ticks_in(0.3f) ? 0.45f : 0;
    return wish;
}

} // namespace romp::minds
