// The geometry of one convex lump. A body is an upright cylinder, and is tested as a point against
// planes that have been moved out by as much as it reaches toward each.
#pragma once

#include "format/play.hpp"

#include <optional>

namespace romp::console {

using Planes = std::span<const format::Plane>;

inline bool meet(const format::Box& a, const format::Box& b) {
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.z <= b.high.z &&
           b.low.z <= a.high.z && a.low.y <= b.high.y && b.low.y <= a.high.y;
}
inline format::Box grown(const format::Box& box, Number by) {
    return {box.low - Vec{by, by, by}, box.high + Vec{by, by, by}};
}

struct Cylinder {
    Vec centre;
    Number radius;
    Number half_height;
};

/// The way out, and how far that is.
struct Overlap {
    Vec normal;
    Number depth;
};

bool overlaps(Planes planes, const Cylinder& body);
/// Never by way of a floor, and only if `may_duck` by way of a ceiling.
std::optional<Overlap> overlap_with_walls(Planes planes, const Cylinder& body, bool may_duck);

struct Top {
    Number height;
    Vec normal;
};

/// Where a disc that is lowered over `point` comes to rest.
std::optional<Top> top_of(Planes planes, const Vec& point, Number radius);

struct Crossing {
    Number share; ///< Of the way from one end to the other.
    Vec normal;
};

/// Where a line goes in. One that starts inside doesn't.
std::optional<Crossing> crossing(Planes planes, const Vec& from, const Vec& to);

} // namespace romp::console
