// People who sit on something with a seat, and go wherever it does. Anyone who stands still on a
// free seat sits down, as does a player who leaps at an animal. A rider stays a solid body, so
// whatever fells a person still unseats them.
#pragma once

#include "game/creatures/creatures.hpp"

namespace romp {

class Joints;
class Players;

struct Ride {
    ThingId mount = ThingId::none;
    /// It holds nothing, and only keeps the two from colliding.
    ConstraintId truce = ConstraintId::none;
    Vec3 offset{};           ///< From the seat to where they were, which dies away.
    Vec3 velocity{};         ///< Of the seat, a tick ago.
    Vec3 due_at{};           ///< Where that takes them, unless something holds them back.
    bool is_handled = false; ///< Whether the mount was being carried, or gliding.
    /// Radians left of the lap that an animal runs when it is tapped. Above 0 is to its left.
    float lap = 0;
    bool holds_reins = false;

    void fields(this auto& self, auto&& field) {
        field("mount", self.mount);
        field("truce", self.truce);
        field("offset", self.offset);
        field("velocity", self.velocity);
        field("due_at", self.due_at);
        field("is_handled", self.is_handled);
        field("lap", self.lap);
        field("holds_reins", self.holds_reins);
    }
};

/// By rider. It ticks between the minds and the legs, so that reins overrule a mind.
class Riders final : public SystemWith<Table<ThingId, Ride>> {
public:
    Riders(const Things& things, Creatures& creatures, const Joints& joints, const Players& players,
           Physics& physics, Journal& journal);

    // These take any id.
    ThingId rider_of(ThingId mount) const;
    /// Nothing unless it has a seat that someone could take just now.
    std::optional<Vec3> free_seat(ThingId mount) const;
    /// What has the nearest free seat within reach of someone who stands on `feet`, above it.
    ThingId mount_under(Vec3 feet) const;
    /// False unless they are a person on their feet, and the seat is free.
    bool get_on(ThingId rider, ThingId mount);
    /// They stand beside it. False unless they were riding.
    bool get_off(ThingId rider);

    /// For a mirror, which moves the rider itself.
    void mirror(ThingId rider, const std::optional<Perch>& perch);

    void tick() override;
    void forget(ThingId id) override;

private:
    /// Nothing if it has none, or is in no state to bear anyone.
    std::optional<Pose> seat_of(ThingId mount) const;
    Vec3 velocity_of(ThingId mount, Vec3 seat) const;
    /// What they stand still on, or have leapt at.
    ThingId mount_for(ThingId id, const Creature& person) const;
    bool is_free_to_sit(ThingId rider) const;
    void keep_truce(ThingId rider, Ride& ride);
    /// False if they can't stay on.
    bool carry(ThingId rider, Ride& ride);
    void pull_reins(ThingId rider, Ride& ride);
    void start_lap(Ride& ride) const;
    void end(ThingId rider);

    const Things& things_;
    Creatures& creatures_;
    const Joints& joints_;
    const Players& players_;
    Physics& physics_;
    Journal& journal_;
};

} // namespace romp
