// `Navigation`: sharing out each tick's budget.
#include "game/nav/navigation.hpp"

namespace romp {
namespace {

using nav::Journey;
using nav::Shift;

constexpr struct {
    /// So that one long search doesn't hold up the rest.
    std::size_t searches_at_once = 4;
    int turn = Shift::budget / 4;
    int most_for_checks = Shift::budget / 3;
    Tick checks_every = 20;
    Tick lapses_after = ticks_per_second / 2;
    std::size_t most_tiles = 1024;
    Tick keeps_tiles = 60 * Tick{ticks_per_second};
} budget_tuning;

} // namespace

Navigation::Navigation(const Things& things, Creatures& creatures, const Mover& mover,
                       const Editor& editor, Physics& physics, Journal& journal)
    : things_(things), creatures_(creatures), editor_(editor), physics_(physics), journal_(journal),
      surveyor_(things, mover, physics, state_.marks) {}

void Navigation::adopt(ThingId id) {
    const Placement& origin = things_.at(id).origin;
    state_.marks.volumes.put(id, origin.nav_volume);
    state_.marks.links.put(id, origin.nav_link);
}

void Navigation::forget(ThingId id) {
    state_.marks.volumes.erase(id);
    state_.marks.links.erase(id);
    state_.crossings.erase(id);
    drop(id);
}

void Navigation::drop(ThingId id) {
    end_journey(id);
    state_.outcomes.erase(id);
}

void Navigation::end_journey(ThingId id) {
    state_.journeys.erase(id);
    state_.enquiries.erase(id);
}

void Navigation::tick() {
    const Tick now = journal_.now();
    for (const ThingId id : state_.crossings.ids()) {
        if (!cross(id, state_.crossings.at(id))) {
            state_.crossings.erase(id);
        }
    }
    if (const NavProfile& profile = editor_.settings().navigation;
        profile != state_.map.grid().profile()) {
        state_.map = nav::Map(profile);
        state_.journeys = {};
        state_.enquiries = {};
    }
    if (now % budget_tuning.lapses_after == 0) {
        for (const ThingId id : state_.journeys.ids()) {
            if (now - state_.journeys.at(id).guided > budget_tuning.lapses_after) {
                end_journey(id);
            }
        }
        tidy_map();
    }

    // Whichever goes first may spend it all on a tile, so they take turns.
    Shift shift(state_.map, surveyor_, now, state_.debt);
    const int at_first = shift.left();
    if (now % 2 == 0) {
        check_routes(shift);
        run_searches(shift);
    } else {
        run_searches(shift);
        check_routes(shift);
    }
    state_.debt = std::max(-shift.left(), 0);
    state_.tally.work = at_first - shift.left();
    state_.tally.tiles_baked += shift.tiles_baked();
}

void Navigation::check_routes(Shift& shift) {
    const Tick now = journal_.now();
    PooledList<std::pair<Tick, ThingId>> due;
    for (const auto& [id, journey] : state_.journeys) {
        if (journey.need == Journey::Need::nothing && journey.has_route() && journey.due <= now &&
            !state_.crossings.contains(id)) {
            due.emplace_back(journey.due, id);
        }
    }
    std::ranges::sort(due);
    shift.trust_since(now - budget_tuning.checks_every);
    const int stop_at = shift.left() - budget_tuning.most_for_checks;
    for (const auto& [since, id] : due) {
        Journey& journey = state_.journeys.at(id);
        const std::optional<bool> is_open =
            shift.is_over() || shift.left() < stop_at ? std::nullopt : journey.check(shift);
        if (!is_open) {
            return;
        }
        shift.spend(2);
        journey.due = now + budget_tuning.checks_every;
        if (!*is_open) {
            journey.route.clear();
            journey.ask_again(now);
        }
    }
}

bool Navigation::begin_search(Shift& shift) {
    std::pair<ThingId, Journey*> first{};
    for (auto& [id, journey] : state_.journeys) {
        if (journey.need == Journey::Need::route && journey.due <= journal_.now() &&
            (first.second == nullptr || journey.due < first.second->due) &&
            !state_.crossings.contains(id)) {
            first = {id, &journey};
        }
    }
    const auto [id, journey] = first;
    if (journey == nullptr) {
        return false;
    }
    shift.spend(static_cast<int>(state_.journeys.size() / 16));
    journey->need = Journey::Need::search;
    journey->planned_goal = journey->goal;
    state_.enquiries.set(id, {{journey->position, journey->goal, journey->gauge}, journal_.now()});
    return true;
}

void Navigation::run_searches(Shift& shift) {
    while (!shift.is_over()) {
        while (state_.enquiries.size() < budget_tuning.searches_at_once && begin_search(shift)) {
        }
        PooledList<ThingId> ids = state_.enquiries.ids();
        if (ids.empty()) {
            return;
        }
        // Only the first is sure to have enough left to bake with.
        std::ranges::rotate(ids, ids.begin() + journal_.now() / 2 % std::ssize(ids));
        for (const ThingId id : ids) {
            auto& [search, began] = state_.enquiries.at(id);
            shift.trust_since(began);
            const int stop_at = shift.left() - budget_tuning.turn;
            while (!search.is_over() && !shift.is_over() && shift.left() > stop_at) {
                search.step(shift);
            }
            if (search.is_over()) {
                state_.journeys.at(id).take_result(search, journal_.now());
                state_.enquiries.erase(id);
                ++state_.tally.searches;
            }
        }
    }
}

void Navigation::tidy_map() {
    PooledList<std::pair<Tick, nav::Square>> by_age;
    for (const auto& [tile, sheet] : state_.map.sheets()) {
        by_age.emplace_back(sheet.checked, tile);
    }
    std::ranges::sort(by_age);
    for (const auto& [checked, tile] : by_age) {
        if (journal_.now() - checked > budget_tuning.keeps_tiles ||
            state_.map.sheets().size() > budget_tuning.most_tiles) {
            state_.map.drop(tile);
        }
    }
}

} // namespace romp
