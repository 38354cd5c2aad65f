// The models that garden.cpp lays out. All stand on y = 0 and show their front to +Z. They are in
// every frame, so each triangle has to earn its place.
#pragma once

#include "assets/model.hpp"

namespace romp {

/// A few flowers and their leaves, about 0.8 m across. Each seed scatters them differently.
ModelRef flowers_model(Vec3 petals, Vec3 heart, std::uint64_t seed);
ModelRef tuft_model();

/// About 4 m tall.
ModelRef round_tree_model(Vec3 leaves, std::optional<Vec3> fruit);
/// The same size, and with enough boughs and leaves to stand beside.
ModelRef leafy_tree_model(Vec3 leaves);
ModelRef fir_model();
ModelRef bush_model();
/// A dome with a radius and a height of 1 m. It is pale, to be tinted.
ModelRef hill_model();

/// A centred run of pickets along X, with a post at one end.
ModelRef fence_model(float length);
ModelRef cottage_model();
ModelRef cottage_panes_model();
ModelRef windmill_model();

} // namespace romp
