// Where the cracks run: each pattern shares a prop's bounds out into convex regions.
#pragma once

#include "matter/cutting/region.hpp"
#include "world/wear.hpp"

namespace romp::cutting {

inline constexpr std::size_t most_cells = 64;

/// A hollow prop is first parted into six sides, and each of those is cracked like a sheet.
std::vector<Region> regions_for(const Bounds& bounds, const Cut& cut, bool hollow);

/// The axis that wood's grain runs along.
int longest_axis(Vec3 size);

} // namespace romp::cutting
