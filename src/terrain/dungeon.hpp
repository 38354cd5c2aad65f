// The plan of a dungeon: rooms on a lattice, joined by passages into a tree with a few loops. It is
// entered from the origin, heading toward -Z.
#pragma once

#include "base/math.hpp"

#include <vector>

namespace romp {

struct Dungeon {
    static constexpr int most_rooms = 10;
    /// Metres. Floors are made of these squares, and each wall is one long.
    static constexpr float square = 3;

    struct Wall {
        Vec3 middle{};
        bool runs_along_x = true;
    };

    /// With no height, in order of how many passages they are from the door.
    std::vector<Bounds> rooms;
    std::vector<Bounds> passages;
    std::vector<Wall> walls;
};

Dungeon plan_dungeon(std::uint32_t seed, int rooms);

} // namespace romp
