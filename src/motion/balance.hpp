// An active ragdoll. Its muscles hold it up, and it steps toward where it is falling. If that is no
// use it reaches for the ground, and goes limp.
#pragma once

#include "motion/ground.hpp"
#include "motion/ragdoll.hpp"

namespace romp {

class Balance {
public:
    enum class Footing : std::uint8_t { staggering, recovered, falling, limp };

    /// What it works.
    struct Body {
        Physics& physics;
        const Rig& rig;
        const Ragdoll& ragdoll;
        float mass = 0;
    };

    Balance() = default;
    /// Whoever starts one also calls `relax`, before the ragdoll goes or is left to itself.
    Balance(const Body& body, float yaw);
    void relax(const Body& body) const;

    /// The chest and head take all of `push`, and the muscles near `point` are weakened.
    void shove(const Body& body, Vec3 push, Vec3 point);
    Footing tick(const Body& body, const Ground& ground);

    bool is_falling() const { return falling_ticks_.has_value(); }
    /// From 0.15 to 1.
    float strength(Rig::Index bone) const { return strength_.at(bone); }

    void fields(this auto& self, auto&& field) {
        field("harness", self.harness_);
        field("yaw", self.yaw_);
        field("poise", self.poise_);
        field("strength", self.strength_);
        field("heading", self.heading_);
        field("lifted_from", self.lifted_from_);
        field("group", self.group_);
        field("swing", self.swing_);
        field("ticks", self.ticks_);
        field("falling_ticks", self.falling_ticks_);
    }

private:
    /// What it can feel of itself in this tick.
    struct Sense;

    static Sense sense(const Body& body, const Ground& ground);
    Vec3 foot_goal(const Rig& rig, const Sense& now, std::size_t leg) const;
    void choose_step(const Rig& rig, const Sense& now);
    Posture stepping_posture(const Rig& rig, const Ground& ground, const Sense& now) const;
    Posture bracing_posture(const Rig& rig, const Sense& now) const;
    void tense(const Body& body, const Posture& posture) const;

    ConstraintId harness_ = ConstraintId::none;
    float yaw_ = 0;
    float poise_ = 1; ///< At 0 it has lost its balance.
    std::vector<float> strength_;
    Vec3 heading_ = z_axis; ///< The way of the last shove.
    /// The legs step in two groups, as in a trot.
    std::vector<Vec3> lifted_from_;
    std::optional<int> group_;
    std::optional<float> swing_;
    int ticks_ = 0;
    std::optional<int> falling_ticks_;
};

} // namespace romp
