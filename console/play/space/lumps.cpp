#include "play/space/lumps.hpp"

#include <algorithm>

namespace romp::console {
namespace {

using format::Plane;

constexpr int floor_y = format::steepest_floor.raw() / 4;

/// Takes only the product's high word, which saves the processor all the shifting.
Number times(std::int32_t part, Number length) {
    return Number::from_raw(
        static_cast<std::int32_t>(std::int64_t{part * 65536} * (length * 4).raw() >> 32));
}

Vec normal_of(const Plane& plane) {
    return {Number::from_raw(plane.x * 4), Number::from_raw(plane.y * 4),
            Number::from_raw(plane.z * 4)};
}

/// With `y` left out.
Number level_gap(const Plane& plane, const Vec& point) {
    return times(plane.x, point.x) + times(plane.z, point.z) - plane.distance;
}

Number gap(const Plane& plane, const Vec& point) {
    return level_gap(plane, point) + (plane.y == 0 ? 0 : times(plane.y, point.y));
}

Number gap(const Plane& plane, const Cylinder& body) {
    if (plane.y == 0) {
        return level_gap(plane, body.centre) - body.radius;
    }
    const Number nearest = body.centre.y + (plane.y < 0 ? body.half_height : -body.half_height);
    return level_gap(plane, body.centre) + times(plane.y, nearest) -
           times(plane.level, body.radius);
}

} // namespace

bool overlaps(Planes planes, const Cylinder& body) {
    return std::ranges::all_of(planes, [&](const Plane& plane) { return gap(plane, body) < 0; });
}

std::optional<Overlap> overlap_with_walls(Planes planes, const Cylinder& body, bool may_duck) {
    const Plane* nearest = nullptr;
    Number depth = format::reach;
    for (const Plane& plane : planes) {
        const Number outside = gap(plane, body);
        if (outside >= 0) {
            return {};
        }
        if (-outside < depth && plane.y < floor_y && (may_duck || plane.y > -floor_y)) {
            nearest = &plane;
            depth = -outside;
        }
    }
    return nearest != nullptr ? std::optional(Overlap{normal_of(*nearest), depth}) : std::nullopt;
}

std::optional<Top> top_of(Planes planes, const Vec& point, Number radius) {
    const Plane* lid = nullptr;
    Number top = 2 * format::reach;
    Number bottom = -top;
    for (const Plane& plane : planes) {
        const Number inside = times(plane.level, radius) - level_gap(plane, point);
        if (plane.y == 0) {
            if (inside < 0) {
                return {};
            }
            continue;
        }
        const Number height = inside * plane.per_y;
        if (plane.y < 0) {
            bottom = std::max(bottom, height);
        } else if (height < top) {
            top = height;
            lid = &plane;
        }
    }
    return lid != nullptr && bottom <= top ? std::optional(Top{top, normal_of(*lid)})
                                           : std::nullopt;
}

std::optional<Crossing> crossing(Planes planes, const Vec& from, const Vec& to) {
    const Plane* face = nullptr;
    Number enters = -1;
    Number leaves = 1;
    for (const Plane& plane : planes) {
        const Number start = gap(plane, from);
        const Number end = gap(plane, to);
        if ((start > 0) == (end > 0)) {
            if (start > 0) {
                return {};
            }
            continue;
        }
        const Number share = start / (start - end);
        if (start <= 0) {
            leaves = std::min(leaves, share);
        } else if (share > enters) {
            enters = share;
            face = &plane;
        }
        if (enters > leaves) {
            return {};
        }
    }
    return face != nullptr ? std::optional(Crossing{enters, normal_of(*face)}) : std::nullopt;
}

} // namespace romp::console
