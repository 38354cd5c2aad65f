// Play's camera: it circles a point on the lawn, always looking down at it.
#pragma once

#include "input/input_frame.hpp"
#include "render/camera.hpp"

namespace romp {

class OrbitCamera {
public:
    static constexpr float nearest = 1;
    static constexpr float farthest = 120;
    static constexpr float steepest = -1.45f;
    static constexpr float shallowest = -0.12f;

    /// Which of the player's wishes are meant for the camera.
    struct Heeds {
        bool zoom = true;
        bool pan = true;
    };

    void steer(const InputFrame& input, Vec2 view, float seconds, Heeds heeds);
    /// The camera keeps to the garden, so that nobody gets lost, unless things are placed beyond.
    void allow(Vec3 point);
    Camera camera() const;

private:
    Vec3 focus_{0, 0.7f, 0};
    float reach_ = 22;
    float yaw_ = pi;
    float pitch_ = -0.265f;
    float wanted_distance_ = 7;
    float distance_ = wanted_distance_;
};

} // namespace romp
