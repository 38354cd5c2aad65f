// The walkable space round a point, kept up to date a few tiles at a time, for Build to show. It
// only looks at the world, and has a map of its own.
#pragma once

#include "game/nav/navigation.hpp"

namespace romp::nav {

class Overview {
public:
    struct Link {
        Arc arc;
        bool both_ways = true;
        std::string_view trouble; ///< Empty if it can be used.
    };

    struct Verdict {
        std::string words;
        bool is_trouble = false;
    };

    /// With no volumes it covers what is near `focus`, and with some, the nearest of what they do.
    void update(const Surveyor& surveyor, const NavProfile& profile, Vec3 focus);

    const Map& map() const { return map_; }
    /// Those that the last update baked.
    std::span<const Square> changed() const { return changed_; }
    std::span<const Link> links() const { return links_; }
    std::span<const Volume> volumes() const { return volumes_; }
    /// A count, or what is wrong.
    Verdict verdict() const;

private:
    void choose_tiles(Vec3 focus);
    /// False if it needs baking, and this update has done enough.
    bool refresh(const Surveyor& surveyor, Square tile);
    void try_links(const Surveyor& surveyor);

    Map map_;
    Table<Square, Waste> waste_;
    std::vector<Square> wanted_; ///< The nearest first.
    bool is_whole_ = false;      ///< They cover every volume.
    std::size_t turn_ = 0;
    std::vector<Square> changed_;
    std::vector<Link> links_;
    std::vector<Volume> volumes_;
};

} // namespace romp::nav
