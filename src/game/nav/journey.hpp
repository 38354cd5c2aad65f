// One creature's way to somewhere, and the rules for keeping to it.
#pragma once

#include "game/nav/right_of_way.hpp"
#include "nav/search.hpp"

namespace romp::nav {

/// What a creature is to do next.
struct Heading {
    enum class Kind : std::uint8_t { free, wait, walk, jostle, back_off, arrived, failed };

    Kind kind = Kind::free; ///< When it is free, it finds its own way.
    Vec3 point{};           ///< To go to, or to face while it waits.
    float top_speed = 0;
    std::string_view reason; ///< That it failed.
};

struct Journey {
    enum class Need : std::uint8_t { route, search, nothing };

    Gauge gauge;
    Vec3 position{};
    Vec3 goal{};
    Vec3 planned_goal{};
    /// It was sent by `nav.moveTo`, and so never goes without a route.
    bool insists = false;
    Tick guided = 0;

    Need need = Need::route;
    Tick due = 0; ///< When it may be searched for, or once it has a route, checked.
    int failures = 0;
    Search::Stage trouble = Search::Stage::no_way;

    Route route;
    std::uint32_t next = 1; ///< The corner that it is heading for.

    std::optional<float> least_left;
    Tick progressed = 0;
    int stalls = 0;
    int balks = 0; ///< Steers in a row in which its legs got it nowhere.
    Precedence precedence;

    bool has_route() const { return next < route.size(); }
    bool is_on_last_leg() const { return next + 1 == route.size(); }
    /// It goes on along its route meanwhile, if it still has one.
    void ask_again(Tick when);
    void take_result(const Search& search, Tick now);

    /// Moves on past the corners that it has come to.
    void pass_corners(const minds::Figure& self);
    /// Gives how long it has been getting no nearer.
    float note_progress(Tick now);
    /// Slow enough to turn toward the corner ahead, and to take it.
    float top_speed(Vec3 forward) const;
    /// Whether the next few metres can still be walked. None if the map isn't ready to say.
    std::optional<bool> check(Scout& scout);

    void fields(this auto& self, auto&& field) {
        field("gauge", self.gauge);
        field("position", self.position);
        field("goal", self.goal);
        field("planned_goal", self.planned_goal);
        field("insists", self.insists);
        field("guided", self.guided);
        field("need", self.need);
        field("due", self.due);
        field("failures", self.failures);
        field("trouble", self.trouble);
        field("route", self.route);
        field("next", self.next);
        field("least_left", self.least_left);
        field("progressed", self.progressed);
        field("stalls", self.stalls);
        field("balks", self.balks);
        field("precedence", self.precedence);
    }
};

/// "no way", "too far"…
std::string_view reason_for(Search::Stage trouble);

} // namespace romp::nav
