// What things collide with, for one chunk of a terrain.
#pragma once

#include "physics/shape.hpp"
#include "terrain/landscape.hpp"

namespace romp {

/// From the chunk's first corner, at height 0.
Shape chunk_shape(const Landscape& land, PatchKey chunk);

} // namespace romp
