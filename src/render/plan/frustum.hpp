// A camera's lens, and the part of the world that it takes in.
#pragma once

#include "render/camera.hpp"

#include <array>

namespace romp {

inline constexpr float near_metres = 0.05f;

/// Depth runs from 1 at the near plane to 0 at infinity, which suits floating point.
inline Mat4 world_to_clip(const Camera& camera, Vec2 size) {
    const Vec2 spread = camera.spread(size);
    Mat4 lens(0);
    lens[0][0] = 1 / spread.x;
    lens[1][1] = -1 / spread.y;
    lens[2] = {-camera.shift, 0, -1};
    lens[3][2] = near_metres;
    return lens * camera.view();
}

/// The four sides of a view, as planes that face inward (after Gribb and Hartmann). They are kept
/// an axis at a time, so that one vector sum tests all four.
class Frustum {
public:
    explicit Frustum(const Mat4& to_clip) {
        const Mat4 rows = glm::transpose(to_clip);
        Mat4 planes{rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1]};
        for (int side = 0; side < 4; ++side) {
            planes[side] /= glm::length(Vec3(planes[side]));
        }
        axes_ = glm::transpose(planes);
        for (int axis = 0; axis < 3; ++axis) {
            sizes_.at(axis) = glm::abs(axes_[axis]);
        }
    }

    /// How many metres inside each plane the innermost corner of a box is.
    Vec4 clearances(Vec3 centre, Vec3 half_size) const {
        return rates(centre) + axes_[3] + sizes_[0] * half_size.x + sizes_[1] * half_size.y +
               sizes_[2] * half_size.z;
    }
    /// How fast those grow along a direction.
    Vec4 rates(Vec3 way) const { return axes_[0] * way.x + axes_[1] * way.y + axes_[2] * way.z; }

    static float least(Vec4 all) {
        return std::min(std::min(all.x, all.y), std::min(all.z, all.w));
    }

private:
    Mat4 axes_{};
    std::array<Vec4, 3> sizes_{};
};

} // namespace romp
