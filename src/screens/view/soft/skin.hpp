// Any rigid model, made to follow the nodes of a soft body: each node becomes a joint, so the model
// keeps its own materials and textures, and the renderer bends it as it does a person.
#pragma once

#include "assets/model.hpp"
#include "base/pool.hpp"
#include "physics/softness.hpp"

#include <span>

namespace romp {

/// A copy that is cut fine enough to bend. `placed` takes it into the body's own space. It has a
/// joint for each node, and a last one for whatever is no part of a flag's cloth.
ModelRef skinned_to(const SoftForm& form, const Model& model, const Mat4& placed);

/// For each node, the move that takes what is round it from rest to where it is, in the body's own
/// space.
PooledList<Mat4> node_moves(const SoftForm& form, std::span<const Vec3> points);

} // namespace romp
