// A person or an animal: what it is trying to do, and whatever is moving its bones just now.
#pragma once

#include "motion/balance.hpp"
#include "motion/rising.hpp"
#include "motion/stance.hpp"

namespace romp {

/// What its eyes follow.
struct Gaze {
    enum class At : std::uint8_t { viewer, thing, point, nothing };

    At at = At::viewer;
    ThingId thing = ThingId::none;
    Vec3 point{};

    void fields(this auto& self, auto&& field) {
        field("at", self.at);
        field("thing", self.thing);
        field("point", self.point);
    }
};

/// What a mind, a player or a script asks of its legs. It lasts until it is changed.
struct Intent {
    Vec3 velocity{}; ///< Level, and over the ground.
    /// With none, it faces the way that it goes. Standing still, a person then faces their gaze.
    std::optional<float> facing;
    /// How much quicker than usual it starts, stops and turns. Above 1 it can steer in the air.
    float agility = 1;
    Manner manner;

    void fields(this auto& self, auto&& field) {
        field("velocity", self.velocity);
        field("facing", self.facing);
        field("agility", self.agility);
        field("manner", self.manner);
    }
};

/// How its one body stands and moves.
struct Legwork {
    float turn_speed = 0;
    bool turning = false; ///< To face its gaze.
    bool grounded = true;
    bool leaping = false; ///< It has been sent upward, and isn't to be kept on the ground.
    ThingId bearer = ThingId::none; ///< What it stands on.
    Vec3 drive{};                   ///< The velocity that its legs last gave it, over the ground.

    void fields(this auto& self, auto&& field) {
        field("turn_speed", self.turn_speed);
        field("turning", self.turning);
        field("grounded", self.grounded);
        field("leaping", self.leaping);
        field("bearer", self.bearer);
        field("drive", self.drive);
    }
};

/// The water that it is in.
struct Soaking {
    float depth = 0; ///< Of its feet, below the surface.
    bool swimming = false;
    Vec3 current{};
    /// The way that it goes while it has nowhere else to go.
    Vec3 shoreward{};

    void fields(this auto& self, auto&& field) {
        field("depth", self.depth);
        field("swimming", self.swimming);
        field("current", self.current);
        field("shoreward", self.shoreward);
    }
};

/// What it sits on, which is for `Riders` to say. Its one body then starts at the seat.
struct Perch {
    ThingId mount = ThingId::none;
    Quat rotation = unturned; ///< Of the seat.
    float girth = 0;          ///< Half the width of what is between its knees.
    float settled = 0;        ///< From 0 to 1, as it sits down.

    void fields(this auto& self, auto&& field) {
        field("mount", self.mount);
        field("rotation", self.rotation);
        field("girth", self.girth);
        field("settled", self.settled);
    }
};

struct Creature {
    enum class State : std::uint8_t { standing, down, getting_up, staggering };

    /// Found again from `rig_key` after a load.
    const Rig* rig = nullptr;
    std::uint64_t rig_key = 0;
    float yaw = 0;
    Intent intent;
    std::optional<Gait> forced_gait;
    Gaze gaze;
    Legwork legwork;
    Stride stride;
    Stance stance;
    std::optional<Soaking> soaking;
    /// With one, its stride stands idle over the origin.
    std::optional<Perch> perch;
    /// In place of its one body, while it staggers or is down.
    std::optional<Ragdoll> ragdoll;
    std::optional<Balance> balance;
    std::optional<Rising> rising;
    bool held = false;
    /// Set once it is to get up: it waits to land, but no longer than this.
    std::optional<Tick> up_by;
    Tick down_until = 0;
    /// Tossed into the air, it expects the fall, and doesn't go limp before this.
    Tick tossed_until = 0;

    /// In a mirror, what it is doing in the real world while a ragdoll shows that.
    std::optional<State> mirrored;

    bool is_down() const {
        return mirrored ? mirrored == State::down : ragdoll && (!balance || balance->is_falling());
    }
    State state() const {
        if (mirrored) {
            return *mirrored;
        }
        if (is_down()) {
            return State::down;
        }
        if (balance || (rising && rising->is_after_stumble())) {
            return State::staggering;
        }
        return rising ? State::getting_up : State::standing;
    }

    void fields(this auto& self, auto&& field) {
        field("rig_key", self.rig_key);
        field("yaw", self.yaw);
        field("intent", self.intent);
        field("forced_gait", self.forced_gait);
        field("gaze", self.gaze);
        field("legwork", self.legwork);
        field("stride", self.stride);
        field("stance", self.stance);
        field("soaking", self.soaking);
        field("perch", self.perch);
        field("ragdoll", self.ragdoll);
        field("balance", self.balance);
        field("rising", self.rising);
        field("held", self.held);
        field("up_by", self.up_by);
        field("down_until", self.down_until);
        field("tossed_until", self.tossed_until);
        field("mirrored", self.mirrored);
    }
};

} // namespace romp
