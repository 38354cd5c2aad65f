// A creature as one body for each bone, held together by limited joints. It is limp, unless
// something works its muscles.
#pragma once

#include "motion/rig.hpp"
#include "physics/physics.hpp"

#include <span>

namespace romp {

/// Plain data, so that it can be saved. Whoever makes one also removes it.
class Ragdoll {
public:
    static Ragdoll make(Physics& physics, const Rig& rig, const BonePoses& poses, Vec3 velocity,
                        float mass, ThingId owner);
    void remove(Physics& physics) const;

    BodyId body(Rig::Index bone) const { return bodies_.at(bone); }
    /// Between a bone and its parent.
    ConstraintId joint(Rig::Index bone) const { return joints_.at(bone - 1); }
    std::span<const BodyId> bodies() const { return bodies_; }
    BonePoses poses(const Physics& physics, const Rig& rig) const;
    /// Of the pelvis or the chest, whichever is faster.
    float speed(const Physics& physics) const;

    /// Bones near `point` get all of `velocity` and far ones less, which is what makes a tumble.
    void push(Physics& physics, const Rig& rig, Vec3 velocity, Vec3 point) const;
    void set_velocity(Physics& physics, Vec3 velocity) const;
    void set_conduct(Physics& physics, const Conduct& conduct) const;
    void move_by(Physics& physics, Vec3 offset) const;

    /// Call each tick. As a tumble ends an animal keels over, and a person who is `staying_down`
    /// sprawls on their back, so that their face can be seen. Once it has nearly stopped it is
    /// damped hard, so that even a heap sleeps.
    void settle(Physics& physics, const Rig& rig, bool held, bool staying_down);

    void fields(this auto& self, auto&& field) {
        field("bodies", self.bodies_);
        field("joints", self.joints_);
        field("rolling_ticks", self.rolling_ticks_);
        field("slow_ticks", self.slow_ticks_);
    }

private:
    /// Each gives whether there was anything left to do.
    bool roll_onto_back(Physics& physics) const;
    bool keel_over(Physics& physics, const Rig& rig) const;
    bool sprawl(Physics& physics) const;

    std::vector<BodyId> bodies_;
    std::vector<ConstraintId> joints_;
    int rolling_ticks_ = 0;
    int slow_ticks_ = 0;
};

} // namespace romp
