// Where things are, and the ways that scripts move them: a push, a jump, or a glide during which a
// thing shoves aside whatever is in its way. All of it works on people as well as props.
#pragma once

#include "game/joints.hpp"

namespace romp {

/// A move and a turn, each on its own clock.
struct Glide {
    struct Span {
        Tick began = 0;
        Tick ticks = 0;

        void fields(this auto& self, auto&& field) {
            field("began", self.began);
            field("ticks", self.ticks);
        }
    };

    Pose from;
    Vec3 to{};
    float turn = 0; ///< About the upright through its origin.
    Span moving;
    Span turning;

    void fields(this auto& self, auto&& field) {
        field("from", self.from);
        field("to", self.to);
        field("turn", self.turn);
        field("moving", self.moving);
        field("turning", self.turning);
    }
};

/// Every method needs a thing that exists, and finite numbers: `Systems` checks both.
class Mover final : public SystemWith<Table<ThingId, Glide>> {
public:
    Mover(Things& things, Creatures& creatures, const Joints& joints, Physics& physics,
          const Journal& journal);

    Pose pose(ThingId id) const;
    Vec3 velocity(ThingId id) const;
    Bounds bounds(ThingId id) const;

    void push(ThingId id, Vec3 velocity, std::optional<Vec3> point);
    void move(ThingId id, Vec3 to, float seconds);
    void turn(ThingId id, float angle, float seconds);
    /// At once. `by` is in world space, about its origin.
    void turn(ThingId id, Quat by);
    /// Whatever is glued or hinged to it makes way, and nothing ends up in the lawn.
    void resize(ThingId id, std::optional<float> size);

    void stop_gliding(ThingId id);
    /// It, all that is glued or hinged to it, and their descendants.
    std::vector<ThingId> assembly_of(ThingId id) const;
    /// Whether one of them is being carried, is gliding or is fastened to the ground.
    bool is_held_in_place(std::span<const ThingId> assembly) const;
    /// Moves one thing at once, and it keeps its speed. `change` is in world space.
    void shift(ThingId id, const Pose& change);

    void tick() override;
    void forget(ThingId id) override;

private:
    /// Ends a stagger, in which a creature has no one body to move.
    void steady(ThingId id);
    /// Null for someone who is down, who can only jump.
    Glide* glide_of(ThingId id);
    /// Its descendants that glide only because it does.
    PooledList<ThingId> passengers_of(ThingId id) const;
    void guide(ThingId id, const Pose& change);

    Things& things_;
    Creatures& creatures_;
    const Joints& joints_;
    Physics& physics_;
    const Journal& journal_;
};

} // namespace romp
