// The pictures that terrains are drawn with, each made or read once.
#pragma once

#include "terrain/chunk_model.hpp"

#include <filesystem>
#include <future>

namespace romp {

class Modules;

/// Where an atlas's path starts: the game's folder, or else the level's. Empty for the lawn.
std::filesystem::path atlas_folder(Modules& modules);

class TileSets {
public:
    /// An atlas that can't be read is reported once, and the built-in tiles stand in for it.
    const TileSet& of(const Terrain& terrain, Modules& modules);
    /// Starts painting the built-in tiles on another thread, if nothing has needed them yet.
    void get_ready();
    void forget_atlases() { made_.clear(); }

private:
    struct Made {
        Atlas atlas;
        TileSet set;
    };

    std::shared_future<TileSet> built_in_;
    std::vector<Made> made_;
};

} // namespace romp
