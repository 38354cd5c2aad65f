#include "matter/cutting/region.hpp"

namespace romp::cutting {

std::array<Vec3, 2> Plane::axes() const {
    const Vec3 across = glm::normalize(std::abs(normal.y) < 0.999f ? glm::cross(y_axis, normal)
                                                                   : glm::cross(normal, z_axis));
    return {across, glm::cross(normal, across)};
}

// Sutherland and Hodgman's method.
void Polygon::clip(const Plane& plane) {
    std::array<float, most> heights; // NOLINT(*-member-init)
    std::size_t above = 0;
    for (std::size_t i = 0; i < count_; ++i) {
        heights[i] = plane.height_of(corners_[i]);
        above += heights[i] > 0 ? 1 : 0;
    }
    if (above == 0 || above == count_) {
        count_ -= above;
        return;
    }
    const std::array<Vec3, most> old = corners_;
    const std::size_t old_count = std::exchange(count_, 0);
    for (std::size_t i = 0, last = old_count - 1; i < old_count; last = i++) {
        if ((heights[last] > 0) != (heights[i] > 0) && count_ < most) {
            corners_[count_++] =
                old[last] + (old[i] - old[last]) * (heights[last] / (heights[last] - heights[i]));
        }
        if (heights[i] <= 0 && count_ < most) {
            corners_[count_++] = old[i];
        }
    }
}

Region::Region(const Bounds& bounds)
    : middle_(bounds.centre()), radius_(glm::length(bounds.size()) + 0.1f) {
    constexpr float margin = 0.005f;
    faces_.reserve(16);
    for (const Vec3 axis : {x_axis, y_axis, z_axis}) {
        add_face(Plane::through(bounds.high + margin, axis), false);
        add_face(Plane::through(bounds.low - margin, -axis), false);
    }
}

bool Region::clip(const Plane& plane) {
    constexpr float graze = 1e-5f;
    for (const Face& face : faces_) {
        for (const Vec3 corner : face.outline.corners()) {
            if (plane.height_of(corner) > graze) {
                return add_face(plane, true);
            }
        }
    }
    return false;
}

bool Region::add_face(const Plane& plane, bool cuts) {
    const auto [across, up] = plane.axes();
    const Vec3 centre = middle_ - plane.normal * plane.height_of(middle_);
    Polygon outline{centre - (across + up) * radius_, centre + (across - up) * radius_,
                    centre + (across + up) * radius_, centre - (across - up) * radius_};
    for (Face& face : faces_) {
        outline.clip(face.plane);
        face.outline.clip(plane);
    }
    std::erase_if(faces_, [](const Face& face) { return face.outline.empty(); });
    if (!outline.empty()) {
        faces_.push_back({plane, outline, cuts});
    }
    return !outline.empty();
}

Bounds Region::bounds() const {
    Bounds bounds;
    for (const Face& face : faces_) {
        for (const Vec3 corner : face.outline.corners()) {
            bounds.add(corner);
        }
    }
    return bounds;
}

} // namespace romp::cutting
