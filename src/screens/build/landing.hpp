// Where something that is being placed or carried comes to rest.
#pragma once

#include "game/picking.hpp"
#include "screens/build/workbench.hpp"

namespace romp::build {

struct Load {
    Vec3 size{};
    /// From its bottom centre to the point of it that should be on the grid.
    Vec3 snap_point{};
    /// What it is made of, and so can't stand on. Sorted.
    std::vector<ThingId> things;
};

/// Its bottom centre: on the grid, and on top of whatever `ray` meets. On something of about its
/// own width, it is centred. Nothing when the ray points at the sky.
std::optional<Vec3> landing(const Workbench& bench, const Ray& ray, const Load& load);

} // namespace romp::build
