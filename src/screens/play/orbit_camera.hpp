// The camera of Play and of Build: it circles a point on the lawn, always looking down at it.
#pragma once

#include "input/input_frame.hpp"
#include "render/camera.hpp"

namespace romp {

struct Landscape;

class OrbitCamera {
public:
    static constexpr float nearest = 1;
    static constexpr float farthest = 120;
    static constexpr float steepest = -1.45f;
    static constexpr float shallowest = -0.12f;

    /// It starts higher and further back, and goes anywhere.
    static OrbitCamera for_building();

    /// Which of the player's wishes are meant for the camera.
    struct Heeds {
        bool zoom = true;
        bool pan = true;
    };

    void steer(const InputFrame& input, Vec2 view, float seconds, Heeds heeds);
    /// Goes up and down with the land as it pans, and keeps out of it. Call it after `steer`.
    /// It pans along the top of a sea, and goes under only when it is lowered.
    void keep_above(const Landscape& land, float seconds, std::optional<float> sea_level = {});
    /// The camera keeps to the garden, so that nobody gets lost, unless things are placed beyond.
    void allow(Vec3 point);
    /// Looks at a point, from as far away as it is now.
    void bring_to(Vec3 point);
    /// Stands just behind a point, looking along `yaw`.
    void stand_at(Vec3 point, float yaw);
    /// Cuts to as near that view as it can go.
    void look_from(Vec3 eye, Vec3 target);
    /// Keeps a moving point in view. Call it each frame.
    void follow(Vec3 point, Vec3 velocity, float seconds);
    /// Glides to look from so far away, and along `yaw` if there is one.
    void swing_to(float distance, std::optional<float> yaw);
    /// Glides until all of `bounds` is in view.
    void frame(const Bounds& bounds);
    /// Glides back from something so big and so near that it would fill the view.
    void back_away_from(const Bounds& bounds);
    /// Cuts to a view of a whole level.
    void take_in(const Bounds& bounds);
    Camera camera() const;
    float yaw() const { return yaw_; }

private:
    Vec3 focus_{0, 0.7f, 0};
    std::optional<Vec3> wanted_focus_;
    float reach_ = 22;
    float ground_ = 0; ///< Under the focus.
    bool has_panned_ = false;
    float lift_ = 0; ///< Of the eye, to clear a hill.
    float farthest_ = farthest;
    float yaw_ = pi;
    std::optional<float> wanted_yaw_;
    float pitch_ = -0.265f;
    float wanted_distance_ = 7;
    float distance_ = wanted_distance_;
};

} // namespace romp
