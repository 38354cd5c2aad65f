#include "nav/search.hpp"

namespace romp::nav {
namespace {

constexpr struct {
    /// Weighted A* (Pohl, 1970): no route is more than this times the shortest. It is just over
    /// what going by eight directions can add, so open ground is crossed without a look aside.
    float optimism = 1.09f;
    float homeward_haste = 3;
    std::size_t homeward_after = 400;
    std::size_t outward_for_each_homeward = 3;
    std::size_t longest_line = 128; ///< In spots.
    float leeway = 0.9f;
    int snapping_work = 8;
    int cells_a_unit_of_work = 6;
    int most_links_at_a_spot = 8;
} search_tuning;

} // namespace

float length_of(std::span<const Corner> route) {
    float length = 0;
    for (std::size_t index = 1; index < route.size(); ++index) {
        length += glm::distance(route[index - 1].point, route[index].point);
    }
    return length;
}

float leeway_of(const Grid& grid, Gauge gauge) {
    return std::max(search_tuning.leeway, grid.profile().spacing) +
           std::max(gauge.radius, grid.profile().radius);
}

void Search::step(Scout& scout) {
    scout.spend(1);
    if (stage_ == Stage::starting) {
        start(scout);
    } else if (stage_ == Stage::exploring) {
        explore(scout);
    } else if (stage_ == Stage::smoothing) {
        smooth(scout);
    }
}

void Search::start(Scout& scout) {
    const Map& map = scout.map();
    const Fit fit = map.grid().fit_for(gauge_);
    const float leeway = leeway_of(map.grid(), gauge_);
    if (!scout.survey(from_, leeway) || !scout.survey(to_, leeway)) {
        return;
    }
    scout.spend(2 * search_tuning.snapping_work);
    const std::optional<Place> start = map.nearest(from_, fit, leeway);
    // A goal that is nowhere near a floor means the one above or below it.
    const std::optional<Place> goal = map.nearest(to_, fit, leeway).or_else([&] {
        return map.under(to_, fit, std::numeric_limits<float>::max());
    });
    if (!start || !goal) {
        stage_ = start ? Stage::no_goal : Stage::no_start;
        return;
    }
    const bool is_roomy = map.grid().room_of(goal->spot.width) - gauge_.radius >=
                              glm::length(flat(to_ - goal->position)) &&
                          map.walk(*goal, goal->position, to_, fit, Map::Care::cells);
    to_ = is_roomy ? Vec3(to_.x, goal->position.y, to_.z) : goal->position;
    outward_.offer(*start, 0, 0, 0);
    homeward_.offer(*goal, 0, 0, 0);
    stage_ = Stage::exploring;
}

void Search::explore(Scout& scout) {
    const bool is_homeward =
        !have_met_ &&
        outward_.size() > search_tuning.homeward_after +
                              search_tuning.outward_for_each_homeward * homeward_.size();
    Frontier& frontier = is_homeward ? homeward_ : outward_;
    const std::optional<std::uint32_t> index = frontier.best();
    if (!index || outward_.size() > most_spots) {
        stage_ = index ? Stage::too_far : Stage::no_way;
        return;
    }
    const Frontier::Visit& visit = frontier.at(*index);
    const Frontier::Visit& goal = homeward_.at(0);
    if (!is_homeward && visit.cell == goal.cell && visit.layer == goal.layer) {
        retrace(*index);
    } else if (go_on_from(scout, frontier, *index)) {
        frontier.finish(*index);
    }
}

bool Search::go_on_from(Scout& scout, Frontier& frontier, std::uint32_t index) {
    const Map& map = scout.map();
    if (!scout.survey(frontier.at(index).position, map.grid().profile().spacing)) {
        return false;
    }
    // It may have been built over since it was reached.
    const std::optional<Place> place = map.at(frontier.at(index).cell, frontier.at(index).layer);
    if (!place) {
        return true;
    }
    if (!follow_links(scout, frontier, index, *place)) {
        return false;
    }
    const Fit fit = map.grid().fit_for(gauge_);
    std::array<std::optional<Place>, sides.size()> around;
    for (std::size_t side = 0; side < sides.size(); ++side) {
        around[side] = map.beside(*place, side, fit);
    }
    for (std::size_t side = 0; side < sides.size(); ++side) {
        const std::size_t next = (side + 1) % sides.size();
        const std::optional<Place>& first = around[side];
        const std::optional<Place>& second = around[next];
        if (!first) {
            continue;
        }
        offer(frontier, index, *first, glm::distance(place->position, first->position));
        // It cuts a corner only where it could go round either way.
        const auto across = second ? map.beside(*first, next, fit) : std::nullopt;
        const auto again = second && across ? map.beside(*second, side, fit) : std::nullopt;
        if (across && again && across->is(*again)) {
            offer(frontier, index, *across, glm::distance(place->position, across->position));
        }
    }
    return true;
}

bool Search::follow_links(Scout& scout, Frontier& frontier, std::uint32_t index,
                          const Place& place) {
    const std::span<const Mouth> mouths = scout.mouths();
    if (mouths.empty()) {
        return true;
    }
    const Map& map = scout.map();
    const Fit fit = map.grid().fit_for(gauge_);
    const float leeway = leeway_of(map.grid(), gauge_);
    const bool is_outward = &frontier == &outward_;
    const auto x_of = [](const Mouth& mouth) { return mouth.arc.from.x; };
    int tries_left = search_tuning.most_links_at_a_spot;
    for (auto mouth = std::ranges::lower_bound(mouths, place.position.x - leeway, {}, x_of);
         mouth != mouths.end() && x_of(*mouth) < place.position.x + leeway && tries_left > 0;
         ++mouth) {
        if (!(is_outward ? mouth->lets_in : mouth->lets_out) ||
            glm::distance(mouth->arc.from, place.position) > leeway) {
            continue;
        }
        if (!scout.survey(mouth->arc.from, leeway) || !scout.survey(mouth->arc.to, leeway)) {
            return false;
        }
        scout.spend(search_tuning.snapping_work);
        const std::optional<Place> near = map.nearest(mouth->arc.from, fit, leeway);
        const std::optional<Place> far =
            near && near->is(place) ? map.nearest(mouth->arc.to, fit, leeway) : std::nullopt;
        if (!far) {
            continue;
        }
        --tries_left;
        const Arc arc{mouth->arc.kind, place.position, far->position, mouth->arc.rise};
        if (scout.is_clear(arc, gauge_, mouth->link)) {
            offer(frontier, index, *far, arc.cost(), mouth->link);
        }
    }
    return true;
}

void Search::offer(Frontier& frontier, std::uint32_t parent, const Place& place, float cost,
                   ThingId link) {
    const bool is_outward = &frontier == &outward_;
    const float left =
        glm::distance(place.position, (is_outward ? homeward_ : outward_).at(0).position);
    have_met_ = have_met_ || (!is_outward && outward_.has(place));
    frontier.offer(place, frontier.at(parent).cost + cost,
                   left * (is_outward ? search_tuning.optimism : search_tuning.homeward_haste),
                   parent, link);
}

void Search::retrace(std::uint32_t index) {
    trail_ = {index};
    while (trail_.back() != 0) {
        trail_.push_back(outward_.at(trail_.back()).parent);
    }
    route_ = {{outward_.at(0).position}};
    stage_ = Stage::smoothing;
}

// Each step adds one corner: about the farthest visit that can be walked to in a straight line,
// found by doubling and then halving.
void Search::smooth(Scout& scout) {
    if (trail_.size() == 1) {
        if (route_.size() == 1 || route_.back().link != ThingId::none) {
            route_.emplace_back();
        }
        route_.back().point = to_;
        stage_ = Stage::found;
        return;
    }
    const Map& map = scout.map();
    const Fit fit = map.grid().fit_for(gauge_);
    const auto ahead = [this](std::size_t count) -> const Frontier::Visit& {
        return outward_.at(trail_[trail_.size() - 1 - count]);
    };
    std::size_t on_foot = 0;
    while (on_foot < std::min(trail_.size() - 1, search_tuning.longest_line) &&
           ahead(on_foot + 1).link == ThingId::none) {
        ++on_foot;
    }
    const std::optional<Place> start = map.at(ahead(0).cell, ahead(0).layer);
    const auto reaches = [&](std::size_t count) {
        scout.spend(static_cast<int>(count) / search_tuning.cells_a_unit_of_work + 1);
        const auto end =
            start ? map.walk(*start, start->position, ahead(count).position, fit, Map::Care::room)
                  : std::nullopt;
        return end && end->layer == ahead(count).layer;
    };
    std::size_t good = 1;
    std::size_t bad = on_foot + 1;
    while (good + 1 < bad) {
        const std::size_t count = bad > on_foot ? std::min(2 * good, on_foot) : (good + bad) / 2;
        (reaches(count) ? good : bad) = count;
    }
    route_.push_back({ahead(good).position, ahead(good).link});
    trail_.resize(trail_.size() - good);
}

} // namespace romp::nav
