// The handles on the selection, as shapes on screen. They keep their size at any distance.
#pragma once

#include "base/pool.hpp"
#include "screens/build/aim.hpp"

#include <span>

namespace romp::build {

class Workbench;

struct Handle {
    enum class Kind : std::uint8_t { arrow, plane, ring, stretch, grow, face, corner };

    Kind kind = Kind::arrow;
    /// What it moves along, turns about, or lies across.
    int axis = 0;
    /// For a face, 1 or -1. For a corner, its index in the cage.
    int which = 0;
    /// Its origin is what the handle acts about, or for a face or a corner, the handle itself.
    Pose frame;
    /// A line, an outline, or one point.
    PooledList<Vec2> points;

    Vec3 direction(int along) const { return glm::mat3_cast(frame.rotation)[along]; }
    /// The best place to take hold of it.
    Vec2 grip() const;
    /// What a replay calls it: "move.x", "move.xz", "rotate.y", "scale.all", "face.+x", "corner.7".
    std::string id() const;
};

PooledList<Handle> handles_of(const Workbench& bench, const Aim& aim);
/// The nearest that is within the device's reach, or null.
const Handle* handle_at(std::span<const Handle> handles, const Aim& aim);

} // namespace romp::build
