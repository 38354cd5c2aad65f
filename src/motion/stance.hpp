// A person standing about: breathing, following the viewer with their head, shuffling round to
// face them, waving, and swaying when shoved.
#pragma once

#include "motion/rig.hpp"

namespace romp {

class Stance {
public:
    Stance() = default;
    /// People with different `variant`s breathe out of step.
    Stance(float yaw, std::uint32_t variant);

    float yaw() const { return yaw_; }
    bool is_waving() const { return wave_seconds_left_ > 0; }
    bool is_staggering() const { return stagger_seconds_left_ > 0; }

    /// Advances one tick. `to_viewer` runs from the head.
    void tick(Vec3 to_viewer);
    void wave();
    void stagger(Vec3 push);
    void turn(float angle) { yaw_ = wrap_angle(yaw_ + angle); }
    Posture posture() const;

    void fields(this auto& self, auto&& field) {
        field("yaw", self.yaw_);
        field("turn_speed", self.turn_speed_);
        field("turning", self.turning_);
        field("look", self.look_);
        field("seconds", self.seconds_);
        field("wave_seconds_left", self.wave_seconds_left_);
        field("shove", self.shove_);
        field("stagger_seconds_left", self.stagger_seconds_left_);
    }

private:
    float yaw_ = 0;
    float turn_speed_ = 0;
    bool turning_ = false;
    Vec2 look_{}; ///< Left and up, from straight ahead.
    float seconds_ = 0;
    float wave_seconds_left_ = 0;
    Vec3 shove_{}; ///< In their own space.
    float stagger_seconds_left_ = 0;
};

} // namespace romp
