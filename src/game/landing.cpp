#include "game/landing.hpp"

#include "game/creatures/riders.hpp"

namespace romp {
namespace {

struct LandingTuning {
    /// Pointing this near the middle of a thing's top stacks squarely on it.
    float magnet = 0.25f;
    float level_slope = 0.7f;     ///< The least upward part of a normal that counts as a top.
    float walkable_slope = 0.85f; ///< The same, for standing up on a ramp.
    float shoulder_to_shoulder = 0.8f;
    float gap = 0.01f;
    float climb_step = 0.25f;
    int most_climb_steps = 400;
    int most_nudges = 4;
    float step_up = 0.4f;
    float search_spacing = 0.33f;
    int search_rings = 20;
};

constexpr LandingTuning landing_tuning;

} // namespace

Landing::Spot Landing::under(const Ray& pointer, float reach) const {
    const std::optional<Touch> hit = physics_.cast_ray(pointer, reach, ignored_);
    if (!hit) {
        const Vec3 in_the_air = pointer.at(reach);
        const Vec3 rest = on_top_at(in_the_air);
        return {rest, std::max(in_the_air.y - rest.y, 0.0f)};
    }
    // A loose prop may be balanced anywhere. These would look silly, or be left hanging in the air.
    const bool needs_a_floor =
        stays_put_ || kind_ == Block::Kind::person || kind_ == Block::Kind::animal;
    if (needs_a_floor && physics_.traits(hit->body).motion == BodyTraits::Motion::upright) {
        // It goes beside a creature, on the side that was pointed at.
        const Vec3 feet = physics_.pose(hit->body).position;
        const Vec3 across = normalized_or(glm::cross(pointer.direction, y_axis), x_axis);
        const float side = glm::dot(hit->point - feet, across) < 0 ? -1 : 1;
        return {free_near(feet + across * (side * landing_tuning.shoulder_to_shoulder))};
    }
    if (hit->owner != ThingId::none) {
        const Vec3 to_middle = flat(physics_.centre_of_mass(hit->body) - hit->point);
        if (hit->normal.y < landing_tuning.level_slope ||
            glm::length(to_middle) < landing_tuning.magnet) {
            return {on_top_at(hit->point + to_middle)};
        }
    }
    const std::optional<Vec3> clear = nudged_clear(hit->point);
    if (!clear && needs_a_floor && hit->owner == ThingId::none) {
        return {free_near(hit->point)};
    }
    return {on_top_at(clear.value_or(hit->point))};
}

std::optional<Vec3> Landing::on_seat(const Ray& pointer, float reach, const Riders& riders) const {
    const std::optional<Touch> hit =
        kind_ == Block::Kind::person ? physics_.cast_ray(pointer, reach, ignored_) : std::nullopt;
    const std::optional<Vec3> seat = hit ? riders.free_seat(hit->owner) : std::nullopt;
    return seat.transform([this](Vec3 point) { return on_top_at(point); });
}

Vec3 Landing::on_top_at(Vec3 point) const {
    point.y = physics_.above_ground(point).y + landing_tuning.gap;
    for (int step = 0; step < landing_tuning.most_climb_steps && deepest_overlap(point); ++step) {
        point.y += landing_tuning.climb_step;
    }
    const std::optional<Touch> support = support_below(point);
    point.y = rest_height(point, support);
    return point;
}

Vec3 Landing::free_near(Vec3 point) const {
    for (int ring = 0; ring <= landing_tuning.search_rings; ++ring) {
        const int places = std::max(1, 5 * ring);
        for (int place = 0; place < places; ++place) {
            const float angle = 2 * pi * static_cast<float>(place) / static_cast<float>(places);
            const float radius = landing_tuning.search_spacing * static_cast<float>(ring);
            const Vec3 above = point + turn_by_yaw(angle) * Vec3(0, landing_tuning.step_up, radius);
            if (deepest_overlap(above)) {
                continue;
            }
            const std::optional<Touch> support = support_below(above);
            if (!support || support->owner == ThingId::none) {
                return {above.x, rest_height(above, support), above.z};
            }
            const BodyTraits& floor = physics_.traits(support->body);
            if (floor.is_loose()
                    ? floor.motion == BodyTraits::Motion::loose && support->normal.y > 0.95f
                    : support->normal.y > landing_tuning.walkable_slope) {
                return above - y_axis * support->distance;
            }
        }
    }
    return on_top_at(point);
}

std::optional<Touch> Landing::deepest_overlap(Vec3 point) const {
    const PooledList<Touch> touches = physics_.overlaps(shape_, {point, rotation_}, ignored_);
    if (touches.empty()) {
        return std::nullopt;
    }
    return std::ranges::max(touches, {}, &Touch::distance);
}

std::optional<Touch> Landing::support_below(Vec3 point) const {
    return physics_.cast_shape(shape_, {point, rotation_},
                               {0, physics_.ground_height(point) - point.y - 1, 0}, ignored_);
}

// On level ground, the sweep's own slack would leave it a hair too high.
float Landing::rest_height(Vec3 point, const std::optional<Touch>& support) const {
    const bool is_on_level_ground =
        support && support->owner == ThingId::none && support->normal.y > 0.999f;
    return !support || is_on_level_ground ? physics_.ground_height(point)
                                          : point.y - support->distance;
}

std::optional<Vec3> Landing::nudged_clear(Vec3 point) const {
    for (int nudge = 0; nudge < landing_tuning.most_nudges; ++nudge) {
        const std::optional<Touch> overlap = deepest_overlap(point + y_axis * landing_tuning.gap);
        if (!overlap) {
            return point;
        }
        if (std::abs(overlap->normal.y) > landing_tuning.level_slope) {
            break;
        }
        point += glm::normalize(flat(overlap->normal)) * (overlap->distance + landing_tuning.gap);
    }
    return std::nullopt;
}

} // namespace romp
