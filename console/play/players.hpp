// The four players: their pads, the game's actions, and the people that they walk about as.
#pragma once

#include "play/actors.hpp"
#include "play/play.hpp"

namespace romp::console {

struct Player {
    int index = 0;
    Pad pad;
    std::uint16_t pressed = 0; ///< In this tick.
    std::uint16_t released = 0;

    Actor* walker = nullptr;
    Number walk_speed = 1.75;
    Number run_speed = 4.6;
    Number jump_speed = 4.7;
    Tick jump_wanted_until = -1;
    Tick back_at = 0; ///< After losing a life.

    bool is_here() const;
    /// Over the ground, as the camera sees it, and up to 1 long.
    Vec stick() const;
    Text doing() const;

    /// Does nothing for someone who is walking already.
    void step_in(const Vec& place, Angle yaw);
    void return_to(const Vec& place, Angle yaw);
    void want_jump();
    void walk();
};

class Players {
public:
    Players();

    Player* begin() { return players_.begin(); }
    Player* end() { return players_.end(); }
    Player& operator[](int index) { return players_[index]; }
    const Player& operator[](int index) const { return players_[index]; }
    int count() const;
    /// Null unless that thing is a player's walker.
    const Player* walking_as(Thing thing) const;
    bool has_anyone_pressed(std::uint16_t buttons) const;

    /// `controls` is such as "key E, pad x". False if there is no room.
    bool define(Text action, Text controls);
    /// None for an action that nobody has defined.
    std::uint16_t buttons_for(Text action) const;

    /// A pad's first press makes it a player's.
    void read(const Pads& pads);
    void raise_actions() const;
    void tick();
    void forget(const Actor& actor);

private:
    struct Action {
        Line name;
        std::uint16_t buttons = 0;
    };

    std::array<Player, most_players> players_;
    ShortList<Action, 16> actions_;
};

/// From -1 to 1, and 0 near the middle.
Number tilt_of(std::int8_t axis);

} // namespace romp::console
