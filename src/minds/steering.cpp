#include "minds/steering.hpp"

namespace romp::minds {
namespace {

constexpr struct {
    float elbow_room = 0.15f;
    float foresight_seconds = 1.2f;
    /// It takes at least this long to close a gap.
    float closing_seconds = 0.45f;
    float swerve = 1.1f;
    float largest_other = 1.5f;
    float feeler_angle = from_degrees(22.5f);
    int feelers_a_side = 8;
    float keeps_side_seconds = 1;
    /// Going round a wall brings it no nearer, so that counts for less against it.
    float detour_patience = 10;
} steering_tuning;

Vec3 right_of(Vec3 direction) {
    return {-direction.z, 0, direction.x};
}

/// Sideways, and stronger the sooner and the more squarely they would meet.
Vec3 swerve_from(const Figure& self, Vec3 wanted, const Figure& other) {
    const Vec3 gap = flat(other.position - self.position);
    const Vec3 closing = wanted - flat(other.velocity);
    const float rate = glm::length(closing);
    if (rate < 0.1f || glm::dot(gap, closing) <= 0 || glm::dot(gap, wanted) <= 0) {
        return {};
    }
    const Vec3 along = closing / rate;
    const Vec3 right = right_of(along);
    const float room = self.half_width + other.extent(right) + 2 * steering_tuning.elbow_room;
    const float miss = glm::dot(gap, right);
    const float seconds = (glm::dot(gap, along) - self.half_length - other.extent(along)) / rate;
    // Two that meet head on both keep right.
    const float side = miss > 0.1f * room ? -1.0f : 1.0f;
    return right * (side * progress(room, 0.3f * room, std::abs(miss)) *
                    progress(steering_tuning.foresight_seconds, 0, seconds));
}

} // namespace

void note_progress(Way& way, Vec3 position, Vec3 goal, float seconds) {
    const float distance = glm::length(flat(goal - position));
    if (!way.nearest || distance < *way.nearest - 0.1f || glm::distance(goal, way.goal) > 1) {
        way.goal = goal;
        way.nearest = distance;
        way.stalled_seconds = 0;
    } else {
        way.stalled_seconds += seconds / (way.side != 0 ? steering_tuning.detour_patience : 1);
    }
}

float heeding_range(const Figure& self, float speed) {
    return self.half_length + steering_tuning.largest_other +
           speed * steering_tuning.foresight_seconds;
}

Vec3 among_others(const Figure& self, Vec3 wanted, std::span<const Figure* const> others) {
    const float speed = glm::length(wanted);
    Vec3 swerve{};
    for (const Figure* other : others) {
        swerve += swerve_from(self, wanted, *other);
    }
    Vec3 velocity =
        limit_length(wanted + limit_length(swerve, 1) * (steering_tuning.swerve * speed), speed);
    // Sliding off one may take it toward another, so it goes over them twice.
    for (int pass = 0; pass < 2; ++pass) {
        for (const Figure* other : others) {
            const Vec3 toward = normalized_or(flat(other->position - self.position), self.forward);
            const float gap = self.distance_to(other->position) - self.extent(toward) -
                              other->extent(toward) - steering_tuning.elbow_room;
            const float allowed = std::max(
                gap / steering_tuning.closing_seconds + glm::dot(other->velocity, toward), 0.0f);
            velocity -= toward * std::max(glm::dot(velocity, toward) - allowed, 0.0f);
        }
    }
    return velocity;
}

std::optional<Vec3> find_way(Way& way, Vec3 wanted, Vec3 forward, float seconds,
                             const std::function<bool(Vec3)>& is_open) {
    if (is_open(wanted)) {
        way.clear_seconds += seconds;
        way.side = way.clear_seconds > steering_tuning.keeps_side_seconds ? 0 : way.side;
        return wanted;
    }
    way.clear_seconds = 0;
    const float leaning = glm::cross(wanted, forward).y < 0 ? -1.0f : 1.0f;
    for (int feeler = 1; feeler <= steering_tuning.feelers_a_side; ++feeler) {
        for (const float side : {leaning, -leaning}) {
            const Vec3 direction =
                turn_by_yaw(side * steering_tuning.feeler_angle * static_cast<float>(feeler)) *
                wanted;
            if (way.side != -side && is_open(direction)) {
                way.side = side;
                return direction;
            }
        }
    }
    way.side = 0;
    return std::nullopt;
}

} // namespace romp::minds
