// Finds a route a little at a time. It is plain data, so it can be put down after any step, saved,
// and taken up again.
#pragma once

#include "nav/arc.hpp"
#include "nav/frontier.hpp"

namespace romp::nav {

/// One end of a link, with the arc that leads from it to the other.
struct Mouth {
    ThingId link = ThingId::none;
    Arc arc;
    bool lets_in = true;
    bool lets_out = true;
};

/// What a search needs of the world.
class Scout {
public:
    virtual ~Scout() = default;

    virtual const Map& map() const = 0;
    /// Brings the map up to date near a point. False if that isn't done yet: ask again.
    virtual bool survey(Vec3 point, float reach) = 0;
    /// In order of X.
    virtual std::span<const Mouth> mouths() = 0;
    virtual bool is_clear(const Arc& arc, Gauge gauge, ThingId link) = 0;
    /// Counts work, of which going on from one spot is 1.
    virtual void spend(int work) = 0;
};

struct Corner {
    Vec3 point{};
    ThingId link = ThingId::none; ///< By which it is reached, if that isn't on foot.

    void fields(this auto& self, auto&& field) {
        field("point", self.point);
        field("link", self.link);
    }
};

/// It begins with where it starts.
using Route = std::vector<Corner>;

/// Along straight lines from corner to corner.
float length_of(std::span<const Corner> route);

/// How far from where it is asked for the end of a route or of a link may be.
float leeway_of(const Grid& grid, Gauge gauge);

class Search {
public:
    static constexpr std::size_t most_spots = 40'000;

    enum class Stage : std::uint8_t {
        starting,
        exploring,
        smoothing,
        // It is over.
        found,
        no_start,
        no_goal,
        no_way,
        too_far,
    };

    Search() = default;
    Search(Vec3 from, Vec3 to, Gauge gauge) : from_(from), to_(to), gauge_(gauge) {}

    void step(Scout& scout);

    Stage stage() const { return stage_; }
    bool is_over() const { return stage_ >= Stage::found; }
    /// Once it is found.
    const Route& route() const { return route_; }

    void fields(this auto& self, auto&& field) {
        field("from", self.from_);
        field("to", self.to_);
        field("gauge", self.gauge_);
        field("stage", self.stage_);
        field("outward", self.outward_);
        field("homeward", self.homeward_);
        field("have_met", self.have_met_);
        field("trail", self.trail_);
        field("route", self.route_);
    }

private:
    void start(Scout& scout);
    void explore(Scout& scout);
    /// False if it has to wait for the map.
    bool go_on_from(Scout& scout, Frontier& frontier, std::uint32_t index);
    /// The same.
    bool follow_links(Scout& scout, Frontier& frontier, std::uint32_t index, const Place& place);
    void offer(Frontier& frontier, std::uint32_t parent, const Place& place, float cost,
               ThingId link = ThingId::none);
    void retrace(std::uint32_t index);
    void smooth(Scout& scout);

    Vec3 from_{};
    Vec3 to_{};
    Gauge gauge_;
    Stage stage_ = Stage::starting;
    /// The lawn has no end, so a search from outside a pen would have none either. A second, slower
    /// one sets out from the goal, only to see whether that is shut in.
    Frontier outward_;
    Frontier homeward_;
    bool have_met_ = false;
    /// The visits that are yet to be smoothed, with the goal first.
    std::vector<std::uint32_t> trail_;
    Route route_;
};

} // namespace romp::nav
