#include "game/nav/journey.hpp"

namespace romp::nav {
namespace {

constexpr struct {
    float at_corner = 0.22f;
    float turns_early_seconds = 0.12f;
    /// This near a corner, it will do to have drawn level with it.
    float beside_corner = 1;
    float progress = 0.15f;
    float detour = 2;
    float braking = 3.5f;
    Vec2 cornering_speeds{0.9f, 5}; ///< For a right angle, and for straight on.
    float lined_up = 0.85f;         ///< A cosine.
    float looks_ahead = 5;
    float cuts_corner_within = 3;
    float farthest_astray = 3;
    /// A door may be just opening, so it asks again after this long, and then ever less often.
    Tick retry = ticks_per_second;
    int longest_retry = 8;
} journey_tuning;

/// How far along the line between two points a third is, from 0 to 1.
float share_along(Vec3 from, Vec3 to, Vec3 point) {
    const Vec3 leg = flat(to - from);
    return std::clamp(glm::dot(point - from, leg) / std::max(glm::dot(leg, leg), 1e-6f), 0.0f,
                      1.0f);
}

} // namespace

std::string_view reason_for(Search::Stage trouble) {
    switch (trouble) {
    case Search::Stage::no_start:
        return "off the map";
    case Search::Stage::no_goal:
        return "nowhere to stand";
    case Search::Stage::too_far:
        return "too far";
    default:
        return "no way";
    }
}

void Journey::ask_again(Tick when) {
    if (need == Need::nothing) {
        need = Need::route;
        due = when;
    }
}

void Journey::take_result(const Search& search, Tick now) {
    need = Need::nothing;
    due = progressed = now;
    next = 1;
    if (search.stage() == Search::Stage::found) {
        route = search.route();
        failures = 0;
    } else {
        route.clear();
        trouble = search.stage();
        ask_again(now + journey_tuning.retry * std::min(++failures, journey_tuning.longest_retry));
    }
    // A new route after a stall is no progress, but one round a new obstacle starts afresh.
    if (stalls == 0 || (least_left && length_of(route) > *least_left + journey_tuning.detour)) {
        least_left.reset();
    }
}

void Journey::pass_corners(const minds::Figure& self) {
    while (next + 1 < route.size() && route[next].link == ThingId::none) {
        const Vec3 corner = route[next].point;
        const float distance = self.distance_to(corner);
        // Its nose may keep it from the foot of a ladder.
        const float near =
            route[next + 1].link != ThingId::none
                ? journey_tuning.at_corner + self.half_length - self.half_width
                : journey_tuning.at_corner + journey_tuning.turns_early_seconds * self.speed();
        const bool is_level = route[next + 1].link == ThingId::none &&
                              distance < journey_tuning.beside_corner &&
                              share_along(route[next - 1].point, corner, position) == 1;
        if (distance > near && !is_level) {
            return;
        }
        ++next;
    }
}

float Journey::note_progress(Tick now) {
    const float left =
        glm::distance(position, route[next].point) + length_of(std::span(route).subspan(next));
    if (!least_left || left < *least_left - journey_tuning.progress) {
        least_left = left;
        progressed = now;
        stalls = 0;
    }
    return seconds_in(now - progressed);
}

float Journey::top_speed(Vec3 forward) const {
    const Vec3 ahead = flat(route[next].point - position);
    float straightness = 0;
    if (!is_on_last_leg() && route[next + 1].link == ThingId::none) {
        const Vec3 onward = flat(route[next + 1].point - route[next].point);
        straightness =
            std::max(glm::dot(normalized_or(ahead, {}), normalized_or(onward, {})), 0.0f);
    }
    const float there = glm::mix(journey_tuning.cornering_speeds.x,
                                 journey_tuning.cornering_speeds.y, straightness * straightness);
    if (glm::dot(normalized_or(ahead, forward), forward) < journey_tuning.lined_up) {
        return journey_tuning.cornering_speeds.x;
    }
    return std::sqrt(there * there + 2 * journey_tuning.braking * glm::length(ahead));
}

std::optional<bool> Journey::check(Scout& scout) {
    const Map& map = scout.map();
    const Fit fit = map.grid().fit_for(gauge);
    const float leeway = leeway_of(map.grid(), gauge);
    if (route[next].link != ThingId::none) {
        return glm::distance(position, route[next - 1].point) < journey_tuning.farthest_astray;
    }
    const Vec3 last = route[next - 1].point;
    Vec3 from =
        flat(glm::mix(last, route[next].point, share_along(last, route[next].point, position))) +
        y_axis * position.y;
    if (glm::distance(from, position) > journey_tuning.farthest_astray) {
        return false;
    }
    float left = journey_tuning.looks_ahead;
    if (!scout.survey(from, leeway)) {
        return std::nullopt;
    }
    std::optional<Place> place = map.under(from, fit, leeway + map.grid().profile().step);
    for (std::size_t leg = next;
         place && left > 0 && leg < route.size() && route[leg].link == ThingId::none; ++leg) {
        const Vec3 travel = limit_length(flat(route[leg].point - from), left);
        if (!scout.survey(from + travel / 2.0f, glm::length(travel) / 2)) {
            return std::nullopt;
        }
        scout.spend(2);
        const bool is_whole = glm::length(flat(route[leg].point - from)) <= left;
        const Vec3 to = is_whole ? route[leg].point : from + travel;
        place = map.walk(*place, from, to, fit, Map::Care::cells);
        left = is_whole ? left - glm::length(travel) : 0;
        from = to;
    }

    // In a crowd, not everyone can touch the corner.
    if (place && !is_on_last_leg() && route[next + 1].link == ThingId::none &&
        glm::distance(position, route[next].point) < journey_tuning.cuts_corner_within) {
        const Vec3 beyond = route[next + 1].point;
        scout.spend(static_cast<int>(glm::distance(position, beyond) / 2));
        const auto end = map.under(position, fit, leeway).and_then([&](const Place& here) {
            return map.walk(here, position, beyond, fit, Map::Care::room);
        });
        if (end && std::abs(end->position.y - beyond.y) < map.grid().profile().clearance) {
            route[next++].point = position;
        }
    }
    return place.has_value();
}

} // namespace romp::nav
