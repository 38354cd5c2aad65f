// Shapes as the console collides with them: convex lumps, each a list of planes.
#pragma once

#include "assets/model.hpp"
#include "physics/shape.hpp"

namespace romp::cook {

struct Convex {
    /// Inside it, no point is further than `distance` along `normal`.
    struct Face {
        Vec3 normal{};
        float distance = 0;
    };

    std::vector<Face> faces; ///< The upright ones first.
    Bounds bounds;

    /// Where an upright line through `at` is within `radius` of it, from bottom to top.
    struct Span {
        float bottom = 0;
        float top = 0;
        float flatness = 0; ///< The upward part of its normal at the top.
    };
    std::optional<Span> span_at(Vec3 at, float radius) const;
};

/// A mesh stands for `model`, simplified, with a thin lump for each triangle. With no model it is
/// its hull.
std::vector<Convex> convexes_of(const Shape& shape, const Pose& pose, const Model* model);

} // namespace romp::cook
