// A creature's feet. Each stays planted until its turn in the gait, and then swings to where the
// ground will be under it. They follow the body, and never move it.
#pragma once

#include "base/pool.hpp"
#include "motion/gait.hpp"
#include "motion/ground.hpp"
#include "motion/rig.hpp"

namespace romp {

/// What the feet have to keep up with.
struct Travel {
    Vec3 position{};
    float yaw = 0;
    Vec3 velocity{}; ///< Over the ground.
    float turn_speed = 0;
    bool airborne = false;
    std::optional<Gait> gait; ///< With none, it goes by the speed.
};

class Stride {
public:
    struct Foot {
        Pose at;         ///< Of the sole, leaving out the arc of a swing.
        Pose goal;       ///< Where it will land.
        float phase = 0; ///< It lands at 0.
        float swing = 0; ///< From 0 to 1, while it is off the ground.
        float lift = 0;  ///< The height of that arc.
        bool planted = true;

        Vec3 sole() const { return at.position + y_axis * (planted ? 0 : lift * sine(pi * swing)); }

        void fields(this auto& self, auto&& field) {
            field("at", self.at);
            field("goal", self.goal);
            field("phase", self.phase);
            field("swing", self.swing);
            field("lift", self.lift);
            field("planted", self.planted);
        }
    };

    /// How the weight lies, each from about -1 to 1. The trunk sways and bobs with it.
    struct Load {
        float left = 0;
        float front = 0;
        float all = 0;

        void fields(this auto& self, auto&& field) {
            field("left", self.left);
            field("front", self.front);
            field("all", self.all);
        }
    };

    Stride() = default;
    /// Standing still, with every foot in its place.
    Stride(const Rig& rig, const Ground& ground, Vec3 position, float yaw);
    /// The same on level ground, until its first tick finds where the ground really is.
    Stride(const Rig& rig, Vec3 position, float yaw);

    const PooledList<Foot>& feet() const { return feet_; }
    Gait gait() const { return gait_; }
    /// Smoothed, and in the creature's own space.
    Vec3 velocity() const { return velocity_; }
    const Load& load() const { return load_; }
    /// The height of the ground under the hind feet and under the front ones.
    Vec2 level() const { return level_; }
    /// From 0 on the ground to 1 in the air.
    float flight() const { return flight_; }
    /// How far a landing has bent its legs, in metres.
    float squash() const { return squash_; }
    /// Nothing about it will change until the body moves.
    bool is_at_rest() const { return at_rest_; }

    void tick(const Rig& rig, const Ground& ground, const Travel& travel);
    /// The ground has moved, or the creature has been put somewhere else. It turns only about Y.
    void shift(const Pose& change);
    /// Plants each foot on the ground beneath where `poses` has it.
    void plant(const Rig& rig, const Ground& ground, const BonePoses& poses);

    void fields(this auto& self, auto&& field) {
        field("feet", self.feet_);
        field("gait", self.gait_);
        field("phase", self.phase_);
        field("velocity", self.velocity_);
        field("load", self.load_);
        field("level", self.level_);
        field("flight", self.flight_);
        field("falling_speed", self.falling_speed_);
        field("squash", self.squash_);
        field("at_rest", self.at_rest_);
    }

private:
    /// The pace of this tick.
    struct Beat;

    const Footfalls& choose_gait(const Rig& rig, const Travel& travel);
    void walk(const Rig& rig, const Ground& ground, const Travel& travel);
    void step(const Rig& rig, const Ground& ground, const Travel& travel, const Beat& beat,
              std::size_t leg);
    void fly(const Rig& rig, const Travel& travel);
    void land(const Rig& rig, const Ground& ground, const Travel& travel);
    Vec2 level_of_feet(const Rig& rig) const;

    PooledList<Foot> feet_;
    Gait gait_ = Gait::walk;
    float phase_ = 0;
    Vec3 velocity_{};
    Load load_;
    Vec2 level_{};
    float flight_ = 0;
    std::optional<float> falling_speed_; ///< While it is in the air.
    float squash_ = 0;
    bool at_rest_ = true;
};

} // namespace romp
