// The endless landscape. Every height, tile and tree follows from the seed and the place alone, so
// any part can be made in any order, forgotten, and made again.
#pragma once

#include "terrain/landscape.hpp"

#include <string_view>
#include <vector>

namespace romp {

/// `corner` counts cells from the terrain's first. There is a level meadow round its middle.
Height wild_height(const Terrain& terrain, const Wilds& wilds, glm::ivec2 corner);
Tile wild_tile(const Terrain& terrain, const Wilds& wilds, glm::ivec2 cell);

struct WildProp {
    static constexpr std::size_t most_in_a_chunk = 64;

    std::string_view block;
    Vec2 at{};
    float yaw = 0;
    float size = 1;
};

/// None for a terrain that isn't endless. One where the ground has been painted has no block.
std::vector<WildProp> wild_props(const Landscape& land, PatchKey key);

} // namespace romp
