// Between a terrain and a picture of its heights, which has a pixel for each corner.
#pragma once

#include "assets/heightmap.hpp"
#include "terrain/landscape.hpp"

namespace romp {

/// Black is its lowest corner and white its highest, so nothing is lost. For an endless terrain, it
/// is of the columns and rows at its middle.
Heightmap heightmap_of(const Landscape& land, TerrainId id);
/// The terrain takes the picture's size, or as much of it as it can, and keeps its tiles. `range`
/// is for a picture that doesn't say what black and white stand for.
Reshaping with_heightmap(const Landscape& land, TerrainId id, const Heightmap& map, Vec2 range);

} // namespace romp
