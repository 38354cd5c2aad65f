// Tells a skeleton's front from its back, and finds its head, neck and tail.
#pragma once

#include "assets/rigs/body_plan.hpp"

namespace romp::rigs {

/// Whether it faces -Z. The `legs` are those at +X, from +Z to -Z.
bool faces_backward(const Armature& armature, std::span<const Chain> legs);

/// For a plan that has its limbs. It leaves out what it can't find.
void find_ends(BodyPlan& plan);

} // namespace romp::rigs
