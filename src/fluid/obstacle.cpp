#include "fluid/obstacle.hpp"

#include <algorithm>
#include <ranges>

namespace romp::fluid {
namespace {

constexpr float touching = 1e-6f;

Vec3 signs_of(Vec3 point) {
    return {point.x < 0 ? -1 : 1, point.y < 0 ? -1 : 1, point.z < 0 ? -1 : 1};
}

/// From a box about the origin, for a point that is `past` its sides on their positive halves.
Gap gap_past(Vec3 past) {
    const Vec3 outside = glm::max(past, 0.0f);
    if (const float metres = glm::length(outside); metres > touching) {
        return {metres, outside / metres};
    }
    if (past.y >= past.x && past.y >= past.z) {
        return {past.y, y_axis};
    }
    return past.x >= past.z ? Gap{past.x, x_axis} : Gap{past.z, z_axis};
}

Gap gap_to_cylinder(Vec3 point, Vec3 half) {
    const float out = glm::length(flat(point));
    const Gap gap = gap_past({out - half.x, std::abs(point.y) - half.y, -1e6f});
    const Vec3 outward = out > touching ? flat(point) / out : x_axis;
    return {gap.metres, outward * gap.normal.x + y_axis * (gap.normal.y * signs_of(point).y)};
}

Gap gap_to_triangle(Vec3 point, const glm::mat3& corners, Vec3 normal, bool is_ground) {
    const float height = glm::dot(point - corners[0], normal);
    std::optional<Vec3> nearest;
    for (int side = 0; side < 3; ++side) {
        const Vec3 from = point - corners[side];
        const Vec3 edge = corners[(side + 1) % 3] - corners[side];
        if (glm::dot(glm::cross(edge, from), normal) < 0) {
            const Vec3 way =
                from - edge * std::clamp(glm::dot(from, edge) / glm::dot(edge, edge), 0.0f, 1.0f);
            nearest = nearest && glm::dot(*nearest, *nearest) < glm::dot(way, way) ? *nearest : way;
        }
    }
    const float metres = nearest ? glm::length(*nearest) : 0;
    if (is_ground && height < 0) {
        return {nearest ? std::numeric_limits<float>::max() : height, normal};
    }
    if (nearest && metres > touching) {
        return {metres, *nearest / metres};
    }
    return {std::abs(height), height < 0 ? -normal : normal};
}

std::optional<Vec3> normal_of(std::span<const Vec3, 3> corners) {
    const Vec3 across = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    const float twice_area = glm::length(across);
    return twice_area > touching ? std::optional(across / twice_area) : std::nullopt;
}

Bounds bounds_round(std::span<const Vec3> corners) {
    Bounds bounds;
    for (const Vec3 corner : corners) {
        bounds.add(corner);
    }
    return bounds;
}

} // namespace

Obstacle Obstacle::of(const Solid& solid, const Pose& body) {
    const Pose pose = body * solid.pose;
    if (solid.kind == Solid::Kind::ground) {
        constexpr float depth = 64;
        const Vec3 half(solid.half_size.x, depth / 2, solid.half_size.z);
        const Vec3 centre = pose.position - y_axis * half.y;
        return {.bounds = {centre - half, centre + half}, .centre = centre, .half_core = half};
    }
    const bool is_round = solid.kind == Solid::Kind::sphere || solid.kind == Solid::Kind::capsule;
    const float rounding = is_round ? solid.half_size.x : 0;
    return {.form = solid.kind == Solid::Kind::cylinder ? Form::cylinder : Form::rounded_box,
            .bounds = solid.bounds(body),
            .axes = glm::mat3_cast(pose.rotation),
            .centre = pose.position,
            .half_core = solid.half_size - rounding,
            .rounding = rounding};
}

Obstacle Obstacle::convex(std::span<const Vec3> corners, std::vector<Vec4>& faces) {
    const std::size_t first = faces.size();
    for (std::size_t corner = 0; corner + 2 < corners.size(); corner += 3) {
        const std::optional<Vec3> normal = normal_of(corners.subspan(corner).first<3>());
        // The triangles of one face come in a row.
        if (normal && (faces.size() == first || glm::dot(*normal, Vec3(faces.back())) < 0.999f)) {
            faces.emplace_back(*normal, glm::dot(*normal, corners[corner]));
        }
    }
    return {.form = Form::convex,
            .bounds = bounds_round(corners),
            .first_face = static_cast<std::uint32_t>(first),
            .face_count = static_cast<std::uint32_t>(faces.size() - first)};
}

std::optional<Obstacle> Obstacle::triangle(std::span<const Vec3, 3> corners, bool is_ground) {
    return normal_of(corners).transform([&](Vec3 normal) {
        return Obstacle{.form = is_ground ? Form::ground_triangle : Form::triangle,
                        .bounds = bounds_round(corners),
                        .axes = {corners[0], corners[1], corners[2]},
                        .centre = normal};
    });
}

Gap Obstacle::gap_to(Vec3 point, std::span<const Vec4> faces) const {
    if (form == Form::triangle || form == Form::ground_triangle) {
        return gap_to_triangle(point, axes, centre, form == Form::ground_triangle);
    }
    if (form == Form::convex) {
        Gap gap{face_count > 0 ? std::numeric_limits<float>::lowest()
                               : std::numeric_limits<float>::max()};
        for (const Vec4 face : faces.subspan(first_face, face_count)) {
            if (const float metres = glm::dot(Vec3(face), point) - face.w; metres > gap.metres) {
                gap = {metres, Vec3(face)};
            }
        }
        return gap;
    }
    const Vec3 local = (point - centre) * axes;
    if (form == Form::cylinder) {
        const Gap gap = gap_to_cylinder(local, half_core);
        return {gap.metres, axes * gap.normal};
    }
    const Gap gap = gap_past(glm::abs(local) - half_core);
    return {gap.metres - rounding, axes * (gap.normal * signs_of(local))};
}

} // namespace romp::fluid
