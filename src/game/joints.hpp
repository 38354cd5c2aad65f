// The ropes, glue and hinges of the running world. A joint belongs to things and not to their
// bodies, so it outlasts a resize, or a person going limp and standing up again.
#pragma once

#include "game/creatures/creatures.hpp"
#include "world/joint.hpp"

namespace romp {

/// Somewhere in the world, on a thing or on the lawn.
struct Anchor {
    ThingId thing = ThingId::none;
    Vec3 point{};
};

struct JointsState {
    /// What the physics was last asked for on behalf of a joint.
    struct Built {
        ConstraintId constraint = ConstraintId::none;
        Tie tie;

        void fields(this auto& self, auto&& field) {
            field("constraint", self.constraint);
            field("tie", self.tie);
        }
    };

    JointSet joints;
    JointSet parted; ///< Each has an end on a ruined prop, and holds nothing until that is mended.
    Table<JointId, Built> built;
    std::uint32_t last_id = 0;

    void fields(this auto& self, auto&& field) {
        field("joints", self.joints);
        field("parted", self.parted);
        field("built", self.built);
        field("last_id", self.last_id);
    }
};

class Joints final : public SystemWith<JointsState> {
public:
    Joints(const Things& things, const Creatures& creatures, Physics& physics, Journal& journal);

    const JointSet& all() const { return state_.joints; }
    const Joint* find(JointId id) const { return state_.joints.find(id); }
    /// Oldest first.
    PooledList<JointId> of(ThingId thing) const;
    /// Where both ends of a joint of this world are now.
    std::array<Vec3, 2> ends_of(const Joint& joint) const;
    /// A place that goes with a thing, from a `frame` in world space, and back again.
    JointEnd end_at(ThingId thing, const Pose& frame) const;
    Pose in_world(const JointEnd& end) const;

    /// Joins two things as they lie. Gives none for a stale id, a bad number or a thing and itself,
    /// and raises `no_room` past `Joint::most`. Only a hinge has an `axis`, and a rope a `length`.
    JointId make(Joint::Kind kind, const Anchor& first, const Anchor& second, Vec3 axis,
                 float length);
    /// False if there is no room for another joint, or they are too far apart.
    bool glue_to_parent(ThingId child);
    /// The id that the next new joint will get.
    JointId next_id() const { return JointId{state_.last_id + 1}; }
    /// Brings in a joint of the level, if both of its things are here.
    void restore(JointId id, const Joint& joint);
    /// No new joint will get this id, or a lower one.
    void reserve(JointId id);
    /// As `Things::allot`.
    void allot(Allotment::Range ids);
    /// For a mirror, where they are only drawn. Those with an end on a missing thing are left out.
    void mirror(const JointSet& joints);
    /// False unless it is a hinge.
    bool set_motor(JointId id, Motor motor);
    bool remove(JointId id);
    /// For a prop that is losing its form, and one that has it back.
    void part_from(ThingId thing);
    void rejoin(ThingId thing);
    bool is_parted(JointId id) const { return state_.parted.contains(id); }
    /// Moves the lawn's end of its glue and hinges to where the thing now is.
    void pin_where_it_is(ThingId thing);

    void tick() override;
    void start_afresh() override { state_ = {.last_id = state_.last_id}; }
    void forget(ThingId id) override;

private:
    bool is_here(ThingId thing) const;
    Tie::End on_body(const JointEnd& end) const;
    /// Nothing while the hand has lifted it off the lawn.
    std::optional<Tie> tie_for(const Joint& joint) const;
    void keep_lively(const Tie& tie);
    void untie(JointId id);

    const Things& things_;
    const Creatures& creatures_;
    Physics& physics_;
    Journal& journal_;
    std::optional<Allotment::Range> allotted_;
};

} // namespace romp
