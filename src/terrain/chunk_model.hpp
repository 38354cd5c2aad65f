// What is drawn for one chunk of a terrain.
#pragma once

#include "assets/model.hpp"
#include "terrain/landscape.hpp"

namespace romp {

/// What a terrain is drawn with.
struct TileSet {
    ImageRef atlas;
    ImageRef borders;
    std::optional<Atlas> own; ///< Nothing for the built-in tiles.
};

/// From the chunk's first corner, at height 0. It has the triangles of `chunk_shape`, but that each
/// flat square is one fan.
ModelRef chunk_model(const Landscape& land, PatchKey chunk, const TileSet& tile_set);

} // namespace romp
