// Changes to a landscape: making them a corner at a time, applying them, and finding them.
#pragma once

#include "terrain/relief.hpp"

#include <vector>

namespace romp {

/// No patch is more than this many from the first.
inline constexpr int farthest_patch = 20'000;

/// Gathers changes, while the landscape that it reads stays as it was.
class Reshaper {
public:
    explicit Reshaper(const Landscape& land) : land_(land) {}

    void set_height(TerrainId id, glm::ivec2 corner, Height height);
    void set_tile(TerrainId id, glm::ivec2 cell, Tile tile);
    Reshaping done() && { return std::move(reshaping_); }

private:
    Patch& patch(PatchKey key);

    const Landscape& land_;
    Reshaping reshaping_;
};

/// Whether the result would be within the limits, with a terrain for every patch.
bool can_reshape(const Landscape& land, const Reshaping& reshaping);
/// The same change, with every patch that would go with its terrain listed.
Reshaping spelt_out(const Landscape& land, Reshaping reshaping);
/// For one that is `spelt_out`.
void reshape(Landscape& land, const Reshaping& reshaping);
/// What a change to one landscape comes to in another, which may have other hills already. It
/// leaves out the terrains that they don't share, and is `spelt_out`.
Reshaping carried_over(const Landscape& from, const Reshaping& change, const Landscape& onto);
/// Gives a terrain other fields. What was sculpted on an endless one is sculpted on its new hills.
Reshaping with_fields(const Landscape& land, TerrainId id, const Terrain& terrain);
/// What turns one into the other.
Reshaping difference(const Landscape& from, const Landscape& to);
/// Boxes round all the ground that it may change, as seen from above.
std::vector<Bounds> reach_of(const Landscape& land, const Reshaping& reshaping);
TerrainId next_terrain_id(const Landscape& land);
/// Lays a terrain. An endless one takes the place of all the others.
Reshaping with_terrain(const Landscape& land, const Terrain& terrain);
/// Lays small, fine terrains on the bare lawn in `box`, so that it can be sculpted. They tile.
Reshaping plots_under(const Landscape& land, const Bounds& box);
bool is_a_plot(const Terrain& terrain);

} // namespace romp
