// Collision shapes as plain data, so that they can be described, saved and measured without Jolt.
#pragma once

#include "base/math.hpp"
#include "base/pool.hpp"

#include <cstdint>
#include <vector>

namespace romp {

/// Stands for a `TriangleMesh`, which is too big to copy into shapes and snapshots.
enum class MeshKey : std::uint64_t { none = 0 };

/// One lump, which is convex unless it is a mesh or a field. Capsules and cylinders stand along
/// their own Y.
struct Solid {
    enum class Kind : std::uint8_t { box, sphere, capsule, cylinder, hull, ground, mesh, field };

    Kind kind = Kind::box;
    Pose pose;
    Vec3 half_size{};         ///< For a mesh, its scale.
    float rounding = 0;       ///< The radius of the edges.
    std::vector<Vec3> points; ///< A hull's corners, or those of the hull round a mesh.
    MeshKey triangles = MeshKey::none;
    std::vector<float> heights; ///< Of a field's corners, row by row.

    static Solid box(Vec3 centre, Vec3 half_size, float rounding = 0.02f);
    static Solid sphere(Vec3 centre, float radius);
    static Solid capsule(Vec3 from, Vec3 to, float radius);
    static Solid cylinder(Vec3 centre, float radius, float height, float rounding = 0.02f);
    static Solid hull(std::vector<Vec3> points);
    /// Everything below height 0, out to `reach` on every side. Only for a fixed body.
    static Solid ground(float reach);
    /// Only for a body that isn't loose, in a `Physics` that has learnt the mesh.
    static Solid mesh(MeshKey triangles, std::vector<Vec3> outline);

    /// A square grid of heights that starts at the origin, with holes where they aren't numbers.
    /// Each cell is split from its first corner to its last. Only for a fixed body.
    static Solid height_field(std::vector<float> heights, float cell);

    /// Exact, when the solid belongs to a body at `body`.
    Bounds bounds(const Pose& body) const;

    bool operator==(const Solid&) const = default;

    void fields(this auto& self, auto&& field) {
        field("kind", self.kind);
        field("pose", self.pose);
        field("half_size", self.half_size);
        field("rounding", self.rounding);
        field("points", self.points);
        field("triangles", self.triangles);
        field("heights", self.heights);
    }
};

/// One or more solids, fixed together.
using Shape = PooledList<Solid>;

Bounds bounds_of(const Shape& shape, const Pose& pose = {});
/// About its origin.
Shape scaled(Shape shape, float factor);
/// A solid that can't be stretched that way and keep its kind becomes a hull.
Shape scaled(Shape shape, Vec3 factors);
Solid hull_around(const Shape& shape);

} // namespace romp
