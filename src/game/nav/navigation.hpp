// Finds routes for creatures, tells their minds where to head next, and takes them over links.
//
// A tile is baked when a search first comes to it, so a level that nobody crosses costs nothing.
// The tiles and the searches under way are all in the snapshot.
#pragma once

#include "game/editor.hpp"
#include "game/nav/journey.hpp"
#include "game/nav/shift.hpp"

namespace romp {

namespace nav {

/// A jump or a climb that is under way.
struct Crossing {
    Arc arc;
    ThingId link = ThingId::none; ///< None for a hop up a step.
    Tick began = 0;

    void fields(this auto& self, auto&& field) {
        field("arc", self.arc);
        field("link", self.link);
        field("began", self.began);
    }
};

/// What it has cost, for benchmarks and tests.
struct Tally {
    int work = 0; ///< In the last tick.
    std::uint32_t tiles_baked = 0;
    std::uint32_t searches = 0; ///< That are over.

    void fields(this auto& self, auto&& field) {
        field("work", self.work);
        field("tiles_baked", self.tiles_baked);
        field("searches", self.searches);
    }
};

struct Enquiry {
    Search search;
    Tick began = 0;

    void fields(this auto& self, auto&& field) {
        field("search", self.search);
        field("began", self.began);
    }
};

struct State {
    Marks marks;
    Map map;
    Table<ThingId, Journey> journeys;
    Table<ThingId, Enquiry> enquiries;
    Table<ThingId, Crossing> crossings;
    /// Whether each one's last `nav.moveTo` got there.
    Table<ThingId, bool> outcomes;
    int debt = 0;
    Tally tally;

    void fields(this auto& self, auto&& field) {
        field("marks", self.marks);
        field("map", self.map);
        field("journeys", self.journeys);
        field("enquiries", self.enquiries);
        field("crossings", self.crossings);
        field("outcomes", self.outcomes);
        field("debt", self.debt);
        field("tally", self.tally);
    }
};

} // namespace nav

class Navigation final : public SystemWith<nav::State> {
public:
    Navigation(const Things& things, Creatures& creatures, const Mover& mover, const Editor& editor,
               Physics& physics, Journal& journal);

    const nav::State& now() const { return state_; }
    const nav::Surveyor& surveyor() const { return surveyor_; }

    /// Call each time that a creature steers. One that stops asking loses its route.
    nav::Heading guide(const minds::Figure& self, const minds::Crowd& crowd, Vec3 goal,
                       bool insists);
    bool is_guiding(ThingId id) const { return state_.journeys.contains(id); }
    /// Forgets its route, and how its last journey ended.
    void drop(ThingId id);

    void tick() override;
    void adopt(ThingId id) override;
    void review(ThingId id) override { adopt(id); }
    void forget(ThingId id) override;

private:
    void end_journey(ThingId id);
    void check_routes(nav::Shift& shift);
    void run_searches(nav::Shift& shift);
    /// For whoever has waited longest. False if nobody is waiting.
    bool begin_search(nav::Shift& shift);
    void tidy_map();

    // In navigation_guiding.cpp.
    nav::Heading follow(const minds::Figure& self, nav::Journey& journey);
    /// `heading`, unless it is in a jam.
    nav::Heading share_the_way(const minds::Figure& self, const minds::Crowd& crowd,
                               nav::Heading heading);
    nav::Heading conclude(ThingId id, std::optional<std::string_view> failure);
    nav::Heading take_link(const minds::Figure& self, nav::Journey& journey);
    /// Up a riser that the profile allows, but that is too much for its own legs.
    void hop_if_balked(const minds::Figure& self, nav::Journey& journey);
    /// False once it is over.
    bool cross(ThingId id, const nav::Crossing& crossing);

    const Things& things_;
    Creatures& creatures_;
    const Editor& editor_;
    Physics& physics_;
    Journal& journal_;
    nav::Surveyor surveyor_;
};

} // namespace romp
