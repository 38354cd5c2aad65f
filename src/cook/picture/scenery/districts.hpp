// Writes lit parcels out as chunks, in districts, with what can be seen from where.
#pragma once

#include "cook/picture/scenery/parcel.hpp"

namespace romp::cook::picture {

void add_districts(Studio& studio, const Parcels& parcels, const std::vector<Triangle>& blockers);

/// About the most triangles that are drawn of them, looking round from the level's things.
int busiest_view(const Parcels& parcels, const Level& level);

} // namespace romp::cook::picture
