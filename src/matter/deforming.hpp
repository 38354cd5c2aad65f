// Where the points of a dented or a slumping prop have got to. Its body and its picture are both
// made by moving points with these, so the two agree.
#pragma once

#include "assets/model.hpp"
#include "world/wear.hpp"

#include <span>

namespace romp {

Vec3 dented(Vec3 point, std::span<const Dent> dents);
/// Hull by hull, so it takes several to show a hollow.
Shape dented(Shape shape, std::span<const Dent> dents);
/// The model gains corners where it needs them to bend.
ModelRef dented(const Model& model, std::span<const Dent> dents);

/// For a thing of that shape which is turned by `rotation` now.
Slump slump_of(const Shape& shape, Quat rotation, bool to_ash);

/// A slump is a sag, which is a change of form, and then a squash.
struct Sinking {
    explicit Sinking(const Slump& slump);

    float sag = 0;    ///< From 0 to 1: how far each point has gone toward `sagged`.
    Mat4 squash{1};   ///< In the thing's own space.
    Vec3 heap_size{}; ///< Of the puddle or the ash, which stands on the slump's frame.
};

Vec3 sagged(Vec3 point, const Slump& slump);
/// One hull, for the whole of it and its heap.
Shape slumped(const Shape& shape, const Slump& slump);
/// The same model with one joint, and one morph that sags it.
ModelRef able_to_sag(const Model& model, const Slump& slump);

} // namespace romp
