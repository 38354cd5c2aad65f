// The solid that a cell collides as: few corners, and never too thin to lie still.
#pragma once

#include "physics/shape.hpp"

#include <span>

namespace romp::cutting {

/// Those that are farthest out, in each of 26 directions. There must be some.
std::vector<Vec3> outermost_of(std::span<const Vec3> points);

/// A shade smaller than the points, so that neighbours start apart. A brick comes out as a box.
Solid lump_around(std::span<const Vec3> points);

} // namespace romp::cutting
