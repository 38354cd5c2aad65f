// Convex regions of space, which are what a prop is cut along.
#pragma once

#include "base/math.hpp"

#include <array>
#include <span>
#include <vector>

namespace romp::cutting {

/// What is kept is at or below it.
struct Plane {
    Vec3 normal{};
    float offset = 0;

    static Plane through(Vec3 point, Vec3 facing) {
        const Vec3 normal = glm::normalize(facing);
        return {normal, glm::dot(normal, point)};
    }
    float height_of(Vec3 point) const { return glm::dot(normal, point) - offset; }
    bool is_back_of(const Plane& other) const {
        return glm::dot(normal, other.normal) < -0.9999f && std::abs(offset + other.offset) < 2e-4f;
    }
    /// Two ways along it, which with the normal are right-handed. The first is level.
    std::array<Vec3, 2> axes() const;
};

/// Convex. It lives on the stack, since a cut makes many thousands.
class Polygon {
public:
    Polygon() = default;
    Polygon(std::initializer_list<Vec3> corners) : count_(corners.size()) {
        std::ranges::copy(corners, corners_.begin());
    }

    std::span<const Vec3> corners() const { return {corners_.data(), count_}; }
    bool empty() const { return count_ < 3; }
    void clip(const Plane& plane);
    void turn_over() { std::ranges::reverse(std::span(corners_).first(count_)); }

private:
    static constexpr std::size_t most = 16;

    std::array<Vec3, most> corners_; // NOLINT(*-member-init): only the first `count_` are read.
    std::size_t count_ = 0;
};

class Region {
public:
    struct Face {
        Plane plane;
        Polygon outline;
        bool cuts = true; ///< Otherwise it lies outside the prop.
    };

    /// All the room that a prop takes up.
    explicit Region(const Bounds& bounds);

    /// Loses what is above the plane. True if that gave it a new face, which is the last.
    bool clip(const Plane& plane);
    std::span<const Face> faces() const { return faces_; }
    bool empty() const { return faces_.size() < 4; }
    Bounds bounds() const;

    /// For a part of a shell, roughly the way that it faces.
    std::optional<Vec3> outward;

private:
    bool add_face(const Plane& plane, bool cuts);

    std::vector<Face> faces_;
    Vec3 middle_;
    float radius_;
};

} // namespace romp::cutting
