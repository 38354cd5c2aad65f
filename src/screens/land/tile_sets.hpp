// The pictures that terrains are drawn with, each made or read once.
#pragma once

#include "terrain/chunk_model.hpp"

#include <filesystem>

namespace romp {

class Modules;

/// Where an atlas's path starts: the game's folder, or else the level's. Empty for the lawn.
std::filesystem::path atlas_folder(Modules& modules);

class TileSets {
public:
    /// An atlas that can't be read is reported once, and the built-in tiles stand in for it.
    const TileSet& of(const Terrain& terrain, Modules& modules);

private:
    struct Made {
        std::optional<Atlas> atlas;
        TileSet set;
    };

    const TileSet& of(const std::optional<Atlas>& atlas, Modules& modules);

    ImageRef borders_;
    std::vector<Made> made_;
};

} // namespace romp
