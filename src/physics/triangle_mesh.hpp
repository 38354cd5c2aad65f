// A model's triangles, made ready to collide with. Every body of that model shares them, at any
// scale, and a snapshot holds only their key.
#pragma once

#include "physics/shape.hpp"

#include <memory>
#include <span>

namespace romp {

struct TriangleMesh {
    struct Built;

    /// Three corners for each triangle. It is slow, and any thread may ask. With no triangle that
    /// has an area, the key is none.
    static TriangleMesh from(std::span<const Vec3> corners);

    MeshKey key = MeshKey::none; ///< The same for the same triangles.
    std::shared_ptr<const Built> built;
};

} // namespace romp
