// How something hot eats into a prop where it lands. Each upright column of the prop shortens by
// itself, and its body and its picture are both made from those.
#pragma once

#include "assets/model.hpp"
#include "matter/stuff.hpp"
#include "matter/thaw.hpp"
#include "world/wear.hpp"

namespace romp {

class Physics;

/// Measures a prop as it begins to melt.
Thaw thaw_of(const Physics& physics, const Shape& shape, const Slump& slump, const Stuff& stuff,
             float mass);

/// Takes `share` of its first volume from the columns round `point`, which is in its own space.
void eat_into(Thaw& thaw, const Slump& slump, Vec3 point, float share);
float share_eaten(const Thaw& thaw);
/// For `Slump::pits`, in a few steps, so that they seldom change.
std::vector<float> pits_of(const Thaw& thaw);

/// A box for each column that is left. It is empty if none is.
Shape pitted(const Thaw& thaw, const Slump& slump);
ModelRef pitted(const Model& model, const Slump& slump);

} // namespace romp
