// What each brush does to the ground. They work in world space, so terrains that tile stay joined.
#pragma once

#include "terrain/reshaping.hpp"

#include <span>
#include <string_view>

namespace romp {

/// All that it can touch, as seen from above.
Bounds reach_of(const Brush& brush);
/// On a terrain that is too coarse for it, a brush is as wide as it must be to leave a mark.
float radius_on(const Terrain& terrain, const Brush& brush);
std::size_t corners_reached(const Landscape& land, const Brush& brush);
/// The plots that it needs under it first. It needs none while it is on a terrain that was laid
/// on purpose.
Reshaping plots_for(const Landscape& land, const Brush& brush);
Reshaping brushed(const Landscape& land, const Brush& brush);
/// Levels the ground in each box to the height of its bottom, and lays `tile` there.
Reshaping paved(const Landscape& land, std::span<const Bounds> boxes, Tile tile);

} // namespace romp
