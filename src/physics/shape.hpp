// Collision shapes as plain data, so that they can be described, saved and measured without Jolt.
#pragma once

#include "base/math.hpp"

#include <cstdint>
#include <vector>

namespace romp {

/// One convex lump. Capsules and cylinders stand along their own Y axis.
struct Solid {
    enum class Kind : std::uint8_t { box, sphere, capsule, cylinder, hull, ground };

    Kind kind = Kind::box;
    Pose pose;
    Vec3 half_size{};
    float rounding = 0;       ///< The radius of the edges.
    std::vector<Vec3> points; ///< A hull's corners.

    static Solid box(Vec3 centre, Vec3 half_size, float rounding = 0.02f);
    static Solid sphere(Vec3 centre, float radius);
    static Solid capsule(Vec3 from, Vec3 to, float radius);
    static Solid cylinder(Vec3 centre, float radius, float height, float rounding = 0.02f);
    static Solid hull(std::vector<Vec3> points);
    /// Everything below height 0, out to `reach` on every side. Only for a fixed body.
    static Solid ground(float reach);

    /// Exact, when the solid belongs to a body at `body`.
    Bounds bounds(const Pose& body) const;

    bool operator==(const Solid&) const = default;

    void fields(this auto& self, auto&& field) {
        field("kind", self.kind);
        field("pose", self.pose);
        field("half_size", self.half_size);
        field("rounding", self.rounding);
        field("points", self.points);
    }
};

/// One or more solids, fixed together.
using Shape = std::vector<Solid>;

Bounds bounds_of(const Shape& shape, const Pose& pose = {});
/// About its origin.
Shape scaled(Shape shape, float factor);

} // namespace romp
