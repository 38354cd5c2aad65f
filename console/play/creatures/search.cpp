// `Navigation`: the searches.
#include "play/world.hpp"

namespace romp::console {
namespace {

constexpr int search_steps_a_tick = 32;

int cells_between(int first, int second) {
    const auto all = world().level[world().level->footholds];
    return std::abs(all[first].column - all[second].column) +
           std::abs(all[first].row - all[second].row);
}

} // namespace

void Navigation::send(Creature& creature, const Vec& goal, bool runs, bool is_a_whim) {
    const Journey::Hop hop = creature.journey.hop;
    const bool is_hopping = creature.journey.is_hopping();
    stop(creature);
    creature.is_told = false;
    creature.pastime = 0;
    creature.journey = {Journey::Status::planning, runs, is_a_whim, false, goal};
    // It plans again as it lands.
    if (is_hopping) {
        creature.journey.status = Journey::Status::moving;
        creature.journey.hop = hop;
    }
}

void Navigation::pause(Creature& creature) {
    if (creature.journey.is_under_way()) {
        stop(creature);
    }
}

void Navigation::stop(Creature& creature) {
    searcher_ = searcher_ == &creature ? nullptr : searcher_;
    creature.wish = creature.journey.is_under_way() ? Vec{} : creature.wish;
    creature.journey.status = Journey::Status::idle;
}

void Navigation::tick() {
    // The creatures take turns, so that none waits for ever.
    Creatures& creatures = world().creatures;
    const auto seats = static_cast<int>(creatures.end() - creatures.begin());
    for (int tried = 0; tried < seats && searcher_ == nullptr; ++tried) {
        next_seat_ = next_seat_ + 1 < seats ? next_seat_ + 1 : 0;
        if (Creature& creature = creatures.begin()[next_seat_];
            creature.journey.status == Journey::Status::planning) {
            return begin_search(creature);
        }
    }
    for (int step = 0; step < search_steps_a_tick && searcher_ != nullptr; ++step) {
        search_on();
    }
}

void Navigation::begin_search(Creature& creature) {
    if (++mark_ == 0) {
        work_in(notes_);
        mark_ = 1;
    }
    Journey& journey = creature.journey;
    block_obstacles();
    start_ = foothold_near(creature.actor->position);
    goal_ = foothold_near(journey.goal);
    if (start_ == none || goal_ == none) {
        return end_journey(creature, start_ == none ? "off the map" : "nowhere to stand");
    }
    if (goal_ != foothold_at(journey.goal) && !journey.is_a_whim) {
        journey.goal = place_of(goal_);
    }
    build_bridges();
    searcher_ = &creature;
    frontier_.clear();
    reach(start_, start_, 0, on_foot);
}

// Counting what is left for a little more breaks the many ties in favour of pressing on.
std::uint32_t Navigation::estimate(int foothold) const {
    const int guess = notes_[foothold].steps * 8 + cells_between(foothold, goal_) * 9;
    return static_cast<std::uint32_t>(std::min(guess, 0xffff)) << 16 | foothold;
}

void Navigation::reach(int foothold, int before, int steps, std::uint8_t way_in) {
    Note& note = notes_[foothold];
    if ((note.reached == mark_ && note.steps <= steps) || frontier_.is_full()) {
        return;
    }
    note.reached = mark_;
    note.steps = static_cast<std::uint16_t>(steps);
    note.before = static_cast<std::uint16_t>(before);
    note.way_in = way_in;
    frontier_.add(estimate(foothold));
    std::ranges::push_heap(frontier_, std::ranges::greater());
}

void Navigation::search_on() {
    if (frontier_.empty()) {
        return end_journey(*std::exchange(searcher_, nullptr), "no way");
    }
    const std::uint32_t best = frontier_[0];
    std::ranges::pop_heap(frontier_, std::ranges::greater());
    frontier_.drop_last();
    const auto at = static_cast<int>(best & 0xffff);
    if (at == goal_) {
        return finish_search();
    }
    // A shorter way to it has been found since.
    if (best != estimate(at)) {
        return;
    }
    const int steps = notes_[at].steps;
    for (int side = 0; side < 4; ++side) {
        if (const int next = neighbour(at, side); next != none) {
            reach(next, at, steps + 1, on_foot);
        }
    }
    for (std::uint8_t index = 0; notes_[at].bridged == mark_ && index < bridges_.size(); ++index) {
        if (const Bridge& bridge = bridges_[index]; bridge.from == at) {
            reach(bridge.to, at, steps + cells_between(at, bridge.to) + 2, index);
        }
    }
}

void Navigation::finish_search() {
    Creature& creature = *std::exchange(searcher_, nullptr);
    Journey& journey = creature.journey;
    // The route is known from its end, and only as far as the first link is kept.
    int last = goal_;
    int length = 1;
    journey.hop = {};
    for (int at = goal_; at != start_; at = notes_[at].before, ++length) {
        if (notes_[at].way_in != on_foot) {
            last = notes_[at].before;
            length = 0;
            journey.hop = bridges_[notes_[at].way_in].hop;
        }
    }
    for (; length > journey.route.most; --length) {
        last = notes_[last].before;
        journey.hop = {};
    }
    journey.is_partial = last != goal_;
    journey.route.clear();
    for (; length > 0; --length, last = notes_[last].before) {
        journey.route.add(static_cast<std::uint16_t>(last));
    }
    std::ranges::reverse(journey.route);
    journey.aim = std::min(1, journey.route.size() - 1);
    journey.status = Journey::Status::moving;
    journey.checked_at = world().now;
    journey.checked_place = creature.actor->position;
}

} // namespace romp::console
