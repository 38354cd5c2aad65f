// Shaping the ground to hold water: a bowl for a pond, and an island in a sea bed.
#pragma once

#include "terrain/reshaping.hpp"

namespace romp {

/// Digs a sandy bowl whose water, with the middle of its surface at `middle`, ends short of
/// `radius`. It raises nothing.
Reshaping dug_for_pond(const Landscape& land, Vec3 middle, float radius);

/// An endless sea bed, under whatever terrains there are.
Reshaping with_sea_bed(const Landscape& land, std::uint32_t seed);
/// How far from the origin the slopes of an island of this radius reach.
float foot_of_island(float radius);
/// Takes all the ground beyond `radius` of the origin down a beach to the sea bed.
Reshaping sunk_around_island(const Landscape& land, float radius, std::uint32_t seed);

} // namespace romp
