// Finds what a ray meets, and what is nearest to a point, among many triangles.
#pragma once

#include "base/math.hpp"

#include <array>
#include <vector>

namespace romp::cook::picture {

using Triangle = std::array<Vec3, 3>;

inline Vec3 area_of(const Triangle& triangle) {
    return glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]) / 2.0f;
}

class TriangleTree {
public:
    struct Hit {
        std::uint32_t triangle = 0;
        float distance = 0;
        Vec3 shares{}; ///< Of its three corners.
        bool is_from_behind = false;
    };
    enum class Sides : bool { front, both };

    explicit TriangleTree(std::span<const Triangle> triangles);

    std::optional<Hit> cast(const Ray& ray, float reach, Sides sides) const;
    /// There must be a triangle.
    Hit nearest(Vec3 point) const;

private:
    /// A branch's first child comes straight after it.
    struct Node {
        Bounds box;
        std::uint32_t first = 0; ///< Of a leaf's triangles, or a branch's second child.
        std::uint32_t count = 0;
    };
    struct Entry {
        Triangle corners;
        Vec3 middle;
        std::uint32_t number;
    };

    void grow(std::uint32_t first, std::uint32_t count);
    /// Visits each triangle whose box is nearer than `limit`, the nearer boxes first.
    void walk(const auto& distance_to, const float& limit, const auto& visit) const;

    std::vector<Node> nodes_;
    std::vector<Entry> entries_;
};

} // namespace romp::cook::picture
