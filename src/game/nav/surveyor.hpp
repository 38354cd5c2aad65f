// Shows the world to the `nav` layer: bakes its tiles, tells when one is out of date, and tries the
// arcs of links. It keeps nothing.
#pragma once

#include "game/mover.hpp"
#include "nav/bake.hpp"
#include "nav/search.hpp"

namespace romp::nav {

/// The things that have each component.
struct Marks {
    Table<ThingId, NavVolume> volumes;
    Table<ThingId, NavLink> links;

    void fields(this auto& self, auto&& field) {
        field("volumes", self.volumes);
        field("links", self.links);
    }
};

/// All that a tile is baked from.
struct Site {
    Square tile;
    std::vector<BodyId> ground;
    std::vector<BodyId> obstacles;
    /// None unless the level has some, somewhere.
    std::optional<std::vector<Volume>> volumes;
    /// It changes when any of them does, so nothing has to say that a door has swung.
    std::uint64_t fingerprint = 0;
    int work = 0; ///< That it took to find.
};

class Surveyor {
public:
    Surveyor(const Things& things, const Mover& mover, const Physics& physics, const Marks& marks)
        : things_(things), mover_(mover), physics_(physics), marks_(marks) {}

    const Marks& marks() const { return marks_; }

    Site site_of(const Grid& grid, Square tile) const;
    /// With the work that it took.
    std::pair<Baked, int> bake(const Grid& grid, const Site& site) const;

    // These two need a thing that has the component.
    Volume volume_of(ThingId id) const;
    Arc arc_of(ThingId link) const;
    /// Both ends of every link, in order of X.
    std::vector<Mouth> mouths() const;
    /// Whether a walker can be swept along all of it. Creatures and the link itself don't count.
    bool is_clear(const Arc& arc, Gauge gauge, ThingId link) const;

private:
    enum class Role : std::uint8_t { none, ground, obstacle };

    Role role_of(BodyId body) const;

    const Things& things_;
    const Mover& mover_;
    const Physics& physics_;
    const Marks& marks_;
};

} // namespace romp::nav
