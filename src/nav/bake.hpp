// From what is solid over a tile to its part of the graph.
#pragma once

#include "nav/voxels.hpp"

namespace romp::nav {

/// A `NavVolume` where it is in the world.
struct Volume {
    Pose pose;
    Vec3 size{};

    bool contains(Vec3 point) const;
    Bounds bounds() const { return Bounds{-size / 2.0f, size / 2.0f}.transformed(pose.matrix()); }
};

/// Roughly how many cells were of no use, and why.
struct Waste {
    int steep = 0;
    int low = 0;
    int narrow = 0;
};

struct Baked {
    Tile tile;
    Waste waste;
};

/// Only the floors inside `volumes` count. With no list at all, every floor does.
Baked bake(const Voxels& voxels, std::optional<std::span<const Volume>> volumes = {});

} // namespace romp::nav
