#include "matter/cutting/lump.hpp"

namespace romp::cutting {
namespace {

constexpr struct {
    float thinnest = 0.026f;
    float clearance = 0.002f;
    float same_corner = 0.012f;
    /// A box stands in if each of its corners has one of the cell's this near, as a share of it.
    float boxy = 0.09f;
} lump_tuning;

constexpr std::array<Vec3, 13> lump_axes{{{1, 0, 0},
                                          {0, 1, 0},
                                          {0, 0, 1},
                                          {1, 1, 1},
                                          {1, 1, -1},
                                          {1, -1, 1},
                                          {-1, 1, 1},
                                          {1, 1, 0},
                                          {1, -1, 0},
                                          {1, 0, 1},
                                          {1, 0, -1},
                                          {0, 1, 1},
                                          {0, 1, -1}}};

Bounds bounds_of_points(std::span<const Vec3> points) {
    Bounds bounds;
    for (const Vec3 point : points) {
        bounds.add(point);
    }
    return bounds;
}

bool fills(const Bounds& bounds, std::span<const Vec3> points) {
    unsigned corners = 0;
    for (const Vec3 point : points) {
        const Vec3 out = (point - bounds.centre()) / glm::max(bounds.size(), 1e-4f);
        if (glm::all(glm::greaterThan(glm::abs(out), Vec3(0.5f - lump_tuning.boxy)))) {
            corners |= 1U << ((out.x > 0 ? 1U : 0) + (out.y > 0 ? 2U : 0) + (out.z > 0 ? 4U : 0));
        }
    }
    return corners == 0xff;
}

/// Its length, its width and its depth, near enough.
std::array<Vec3, 3> own_axes(std::span<const Vec3> points) {
    const auto farthest = [&](Vec3 from, const auto& distance) {
        return std::ranges::max(points, {}, [&](Vec3 point) { return distance(point - from); });
    };
    const Vec3 end = farthest(points[0], [](Vec3 v) { return glm::dot(v, v); });
    const Vec3 length =
        normalized_or(farthest(end, [](Vec3 v) { return glm::dot(v, v); }) - end, x_axis);
    const Vec3 side = farthest(end, [&](Vec3 v) { return glm::length(glm::cross(v, length)); });
    const Vec3 any = glm::cross(length, std::abs(length.y) < 0.9f ? y_axis : x_axis);
    const Vec3 depth = normalized_or(glm::cross(length, side - end), glm::normalize(any));
    return {length, glm::cross(depth, length), depth};
}

void thicken(std::vector<Vec3>& points) {
    for (const Vec3 axis : own_axes(points)) {
        const auto [least, most] =
            std::ranges::minmax(points, {}, [&](Vec3 point) { return glm::dot(point, axis); });
        const float lacking = lump_tuning.thinnest - glm::dot(most - least, axis);
        for (std::size_t left = lacking > 0 ? points.size() : 0; left-- > 0;) {
            points.push_back(points[left] + axis * (lacking / 2));
            points[left] -= axis * (lacking / 2);
        }
    }
}

} // namespace

std::vector<Vec3> outermost_of(std::span<const Vec3> points) {
    // Measured against its own size, a splinter gets as many corners as a cube.
    const Vec3 scale = 1.0f / glm::max(bounds_of_points(points).size(), 0.01f);
    std::vector<Vec3> outermost;
    for (const Vec3 axis : lump_axes) {
        // The slight lean picks a corner of a flat side, and not its middle.
        const Vec3 way = (axis + Vec3(0.011f, 0.007f, 0.003f)) * scale;
        std::array ends{points[0], points[0]};
        float least = glm::dot(points[0], way);
        float most = least;
        for (const Vec3 point : points) {
            if (const float along = glm::dot(point, way); along < least) {
                least = along;
                ends[0] = point;
            } else if (along > most) {
                most = along;
                ends[1] = point;
            }
        }
        for (const Vec3 end : ends) {
            if (std::ranges::none_of(outermost, [&](Vec3 other) {
                    return glm::dot(end - other, end - other) <
                           lump_tuning.same_corner * lump_tuning.same_corner;
                })) {
                outermost.push_back(end);
            }
        }
    }
    return outermost;
}

Solid lump_around(std::span<const Vec3> points) {
    std::vector<Vec3> corners = outermost_of(points);
    const Bounds bounds = bounds_of_points(corners);
    if (fills(bounds, corners)) {
        return Solid::box(
            bounds.centre(),
            glm::max(bounds.size() - 2 * lump_tuning.clearance, lump_tuning.thinnest) / 2.0f,
            0.01f);
    }
    for (Vec3& corner : corners) {
        corner -= normalized_or(corner - bounds.centre(), {}) * lump_tuning.clearance;
    }
    thicken(corners);
    return Solid::hull(std::move(corners));
}

} // namespace romp::cutting
