// Landscapes to test on.
#pragma once

#include "base/random.hpp"
#include "terrain/brushes.hpp"

namespace romp::test {

inline constexpr TerrainId first_terrain{1};

inline Landscape flat_land(const Terrain& terrain) {
    Landscape land;
    land.terrains.set(first_terrain, terrain);
    return land;
}

inline void touch(Landscape& land, const Brush& brush) {
    reshape(land, brushed(land, brush));
}

/// Every kind of brush, here and there within `reach`.
inline Landscape hilly(const Terrain& terrain, std::uint64_t seed, float reach) {
    Landscape land = flat_land(terrain);
    Random random(seed);
    const auto spot = [&] {
        return Vec3{random.between(-1, 1), random.between(-0.1f, 0.1f), random.between(-1, 1)} *
               reach;
    };
    for (int kind = 0; kind < 14; ++kind) {
        touch(land, {static_cast<Brush::Kind>(kind % 7), spot(), spot(),
                     random.between(0.2f, 0.5f) * reach, 0.15f * reach,
                     static_cast<Tile>(1 + random.below(4))});
    }
    return land;
}

} // namespace romp::test
