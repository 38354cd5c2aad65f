// The props that the hand carries as one: what was grabbed, all that is glued or hinged to it, and
// their children. Each has a grip of its own, so that a machine keeps its shape in the air.
#pragma once

#include "game/joints.hpp"

namespace romp {

/// Plain data, so that it can be saved. Whoever lifts one also releases it.
class Cargo {
public:
    /// `grabbed` must be a prop.
    static Cargo lift(Things& things, const Joints& joints, const Physics& physics,
                      ThingId grabbed);
    void release(Things& things, Joints& joints, Physics& physics) const;

    /// The part that is carried upright: a fixed one, or else the heaviest.
    ThingId root() const { return parts_.front().thing; }
    bool has(ThingId id) const { return std::ranges::contains(parts_, id, &Part::thing); }
    bool is_one_piece() const { return parts_.size() == 1; }
    /// Whether it stays wherever it is let go: it is fixed, or pinned to the lawn.
    bool stays_put() const { return stays_put_; }
    /// Of all the parts, in the root's space but raised so that they stand at height 0.
    const Shape& shape() const { return shape_; }
    float raised() const { return raised_; }
    /// Of whatever hangs from it by ropes, and of people stuck to it.
    float trailing_mass() const { return trailing_mass_; }

    /// Call each tick, to pull the root toward `target` and the rest along with it.
    void steer(const Things& things, Physics& physics, const Pose& target);
    /// Puts the root at `pose` and the rest around it, at once and at rest.
    void put(const Things& things, Physics& physics, const Pose& pose) const;
    void set_velocity(const Things& things, Physics& physics, const Velocity& velocity) const;

    void fields(this auto& self, auto&& field) {
        field("parts", self.parts_);
        field("shape", self.shape_);
        field("raised", self.raised_);
        field("trailing_mass", self.trailing_mass_);
        field("stays_put", self.stays_put_);
    }

private:
    struct Part {
        ThingId thing = ThingId::none;
        Pose in_root;
        ConstraintId grip = ConstraintId::none;

        void fields(this auto& self, auto&& field) {
            field("thing", self.thing);
            field("in_root", self.in_root);
            field("grip", self.grip);
        }
    };

    std::vector<Part> parts_;
    Shape shape_;
    float raised_ = 0;
    float trailing_mass_ = 0;
    bool stays_put_ = false;
};

} // namespace romp
