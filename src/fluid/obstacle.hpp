// A solid or a triangle of the level, in the form that is quickest to measure a drop against.
#pragma once

#include "physics/shape.hpp"

#include <span>

namespace romp::fluid {

/// How far a point is outside a surface, and which way is out.
struct Gap {
    float metres = 0;
    Vec3 normal = y_axis;
};

struct Obstacle {
    enum class Form : std::uint8_t { rounded_box, cylinder, convex, triangle, ground_triangle };

    /// For any but a hull, a mesh or a field.
    static Obstacle of(const Solid& solid, const Pose& body);
    /// Adds the planes of its faces to `faces`.
    static Obstacle convex(std::span<const Vec3> corners, std::vector<Vec4>& faces);
    /// What is under the ground's is inside it. Any other has two outsides.
    static std::optional<Obstacle> triangle(std::span<const Vec3, 3> corners, bool is_ground);

    Gap gap_to(Vec3 point, std::span<const Vec4> faces) const;

    Form form = Form::rounded_box;
    Bounds bounds;
    glm::mat3 axes{1}; ///< A triangle's corners.
    Vec3 centre{};     ///< A triangle's normal.
    Vec3 half_core{};  ///< Its size within the rounding.
    float rounding = 0;
    std::uint32_t first_face = 0;
    std::uint32_t face_count = 0;
};

} // namespace romp::fluid
