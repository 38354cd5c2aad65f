// The camera of Walk: over the player's shoulder, or in their eyes. It stays out of walls.
#pragma once

#include "game/world.hpp"
#include "render/camera.hpp"

namespace romp {

class WalkCamera {
public:
    /// Cuts to behind the player, who must be walking.
    void start(const World& world, const Player& player, float yaw);
    void after_tick(const World& world, const Player& player);
    /// `blend` is how far to be from the tick before last to the last.
    void steer(const World& world, const Player& player, Vec2 turn, float zoom, float seconds,
               float blend);

    float yaw() const { return yaw_; }
    const Camera& camera() const { return camera_; }
    /// How far along its line of sight the player is.
    float distance() const { return boom_; }
    /// It is so close that all it would see of them is their inside.
    bool hides_player() const;

private:
    float yaw_ = 0;
    float pitch_ = 0;
    float wanted_boom_ = 4.8f;
    float boom_ = 0;
    float shoulder_ = 0;
    /// Their eyes, steadied, after the last two ticks.
    Vec3 before_{};
    Vec3 now_{};
    Camera camera_;
};

} // namespace romp
