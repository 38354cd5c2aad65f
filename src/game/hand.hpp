// Grab. A prop, or a whole machine, is carried upright, over whatever is in the way, and lowered
// into place. A person dangles by the part that was taken hold of.
#pragma once

#include "game/cargo.hpp"
#include "game/editor.hpp"
#include "game/landing.hpp"

namespace romp {

class Riders;
class Waters;

struct Hold {
    ThingId thing = ThingId::none;
    bool dangles = false;
    /// A person has the one, and props the other.
    ConstraintId grip = ConstraintId::none;
    std::optional<Cargo> cargo;
    /// The thing, and all that is joined to it, descended from it or riding on it.
    std::vector<ThingId> company;

    Ray pointer;
    Vec3 away{};        ///< Level, from the player, as things were when it was picked up.
    float distance = 0; ///< Along the pointer, to where `pointer_offset` was measured.
    float reach = 0;
    /// From the spot under the thing to the point of it that follows the pointer.
    Vec3 pointer_offset{};
    /// From that spot to the grip.
    Vec3 grip_offset{};
    float yaw = 0;

    Vec3 hand{};
    Vec3 hand_velocity{};
    Vec3 spot{};                   ///< Where it would be set down.
    float clearance = 0;           ///< How far above that it has been lifted into the air.
    ThingId mount = ThingId::none; ///< Whose seat that is.
    std::optional<Tick> lowering_since;

    Pose picked_up_at;
    bool was_standing = false;

    void fields(this auto& self, auto&& field) {
        field("thing", self.thing);
        field("grip", self.grip);
        field("cargo", self.cargo);
        field("company", self.company);
        field("dangles", self.dangles);
        field("pointer", self.pointer);
        field("away", self.away);
        field("distance", self.distance);
        field("reach", self.reach);
        field("pointer_offset", self.pointer_offset);
        field("grip_offset", self.grip_offset);
        field("yaw", self.yaw);
        field("hand", self.hand);
        field("hand_velocity", self.hand_velocity);
        field("spot", self.spot);
        field("clearance", self.clearance);
        field("mount", self.mount);
        field("lowering_since", self.lowering_since);
        field("picked_up_at", self.picked_up_at);
        field("was_standing", self.was_standing);
    }
};

class Hand final : public SystemWith<std::optional<Hold>> {
public:
    Hand(Things& things, Creatures& creatures, Joints& joints, Editor& editor, Physics& physics,
         Journal& journal);

    /// From now on, what is carried over water stays on top of it, and people go on seats.
    void heed(const Waters& waters, Riders& riders) {
        waters_ = &waters;
        riders_ = &riders;
    }

    /// What follows the pointer. Null when nothing does, though a thing may still be going down.
    const Hold* carried() const { return state_ && !state_->lowering_since ? &*state_ : nullptr; }

    /// What is carried or is going down, with all that comes along.
    std::span<const ThingId> company() const;
    /// False for a floor or a wall that was built, and for a prop that is stuck to one.
    bool can_grab(ThingId id) const;
    void grab(const command::Grab& grab);
    void carry(const Ray& pointer);
    void set_down();
    void fling();
    void put_back();
    /// Finishes setting down something with joints, which is an edit only once it is down.
    void hurry();
    /// Sets down whatever it has, at once.
    void empty();
    /// For a mirror: lets go, and leaves it where it is.
    void give_up();

    void tick() override;
    void review(ThingId id) override;
    void forget(ThingId id) override;

private:
    Hold* following() { return state_ && !state_->lowering_since ? &*state_ : nullptr; }
    std::optional<Hold> hold_creature(ThingId id, Vec3 point);
    Hold hold_prop(ThingId id, Vec3 point);
    Landing landing_for(const Hold& hold) const;
    bool has_company(const Hold& hold) const {
        return !joints_.of(hold.thing).empty() || hold.company.size() > 1;
    }
    void find_spot(Hold& hold) const;
    Vec3 goal_of(const Hold& hold) const;
    Vec3 climb_toward(const Hold& hold, Vec3 goal) const;
    void finish_lowering();
    /// Ends the hold, and gives what it was.
    Hold let_go();

    Things& things_;
    Creatures& creatures_;
    Joints& joints_;
    Editor& editor_;
    Physics& physics_;
    Journal& journal_;
    const Waters* waters_ = nullptr;
    Riders* riders_ = nullptr;
};

} // namespace romp
