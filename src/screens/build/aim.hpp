// Where the pointer is, and how the world is being seen.
#pragma once

#include "input/input_frame.hpp"
#include "render/camera.hpp"

namespace romp::build {

struct Aim {
    Camera camera;
    Vec2 view{};
    float dp = 1;
    Device device = Device::mouse;
    Vec2 pixel{};
    /// It is over the world, and not over a panel.
    bool in_world = false;

    Ray ray() const { return camera.ray_through(pixel, view); }
    std::optional<Vec2> pixel_of(Vec3 point) const { return camera.pixel_of(point, view); }
    /// The length of one dp, as far away as `point` is.
    float metres_per_dp(Vec3 point) const {
        const float depth =
            glm::dot(point - camera.eye, glm::normalize(camera.target - camera.eye));
        return 2 * depth * camera.spread(view).y / view.y * dp;
    }
    /// Whether it has gone far enough for a press at `from` to be a drag.
    bool has_left(Vec2 from) const { return glm::distance(pixel, from) > 8 * dp; }
};

} // namespace romp::build
