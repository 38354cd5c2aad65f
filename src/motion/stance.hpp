// All of a standing creature but its feet: breathing, looking, waving, grazing and wagging.
#pragma once

#include "motion/stride.hpp"

namespace romp {

/// How a creature carries itself. The numbers run from 0 to 1, and it eases into them.
struct Manner {
    float crouch = 0;
    float graze = 0; ///< Its nose goes to the ground.
    float rest = 0;  ///< It lies down.
    float wag = 0;
    float swim = 0;
    /// Where the left hand and the right should be, in its own space.
    std::array<std::optional<Vec3>, 2> hands;

    void fields(this auto& self, auto&& field) {
        field("crouch", self.crouch);
        field("graze", self.graze);
        field("rest", self.rest);
        field("wag", self.wag);
        field("swim", self.swim);
        field("hands", self.hands);
    }
};

class Stance {
public:
    Stance() = default;
    /// Those with different `variant`s breathe out of step.
    explicit Stance(std::uint32_t variant);

    bool is_waving() const { return wave_seconds_left_ > 0; }
    /// As far as it has eased into it.
    const Manner& manner() const { return manner_; }

    /// Advances one tick. `sight` runs from the head, in the creature's own space.
    void tick(const Manner& wanted, Vec3 sight, float turn_speed, const Stride& stride);
    void wave();

    /// Lays the layers over each other: the trunk's sway and the legs, the arms, the tail, the
    /// head.
    BonePoses poses(const Rig& rig, const Stride& stride, Vec3 position, float yaw) const;

    void fields(this auto& self, auto&& field) {
        field("manner", self.manner_);
        field("grips", self.grips_);
        field("look", self.look_);
        field("bank", self.bank_);
        field("tail", self.tail_);
        field("tail_speed", self.tail_speed_);
        field("wag_phase", self.wag_phase_);
        field("seconds", self.seconds_);
        field("wave_seconds_left", self.wave_seconds_left_);
    }

private:
    float rhythm(float period) const { return sine(2 * pi * seconds_ / period); }
    Posture person_posture(const Rig& rig, const Stride& stride, const Pose& place) const;
    Posture animal_posture(const Rig& rig, const Stride& stride) const;
    void hold_out_hands(const Rig& rig, const Pose& place, BonePoses& poses) const;
    void curl_tail(const Rig& rig, BonePoses& poses) const;

    Manner manner_;
    std::array<float, 2> grips_{}; ///< How far each hand has gone to where it should be.
    Vec2 look_{};                  ///< Left and up, from straight ahead.
    float bank_ = 0;               ///< Into a turn, to its left.
    Vec2 tail_{};                  ///< How far its tip has swung left and up, in tails.
    Vec2 tail_speed_{};
    float wag_phase_ = 0;
    float seconds_ = 0;
    float wave_seconds_left_ = 0;
};

/// Down on its legs with its feet in their places, facing +Z over the origin. At 1 an end of the
/// trunk is at its usual height.
Posture crouching(const Rig& rig, float hind, float front);

} // namespace romp
