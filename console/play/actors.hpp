// Actors: the things that aren't scenery, and so may move, run scripts and go.
#pragma once

#include "play/level.hpp"
#include "play/sight.hpp"

namespace romp::console {

struct Creature;

struct Actor {
    Thing id;
    std::uint16_t traits = 0;
    Angle yaw = 0;
    Box box;                    ///< Holds it, in the world.
    const Kind* kind = nullptr; ///< Null for a zone, which is only its box.
    Creature* creature = nullptr;
    Vec position;
    Vec facing{0, 0, 1};
    Vec velocity;
    Text name;
    Thing parent; ///< For a zone, the thing whose recipe made it.
    format::Link link{};

    /// How far scripts have moved and turned it in this tick, for whatever stands on it.
    Vec shift;
    std::int32_t swing = 0;
    bool is_guided = false;
    bool has_moved = true; ///< In this tick, from any cause.
    bool is_parent = false;
    bool is_doomed = false;

    Floor floor;
    Thing wall; ///< What it last pressed against.
    bool is_against_wall = false;
    bool is_grounded = false;
    std::uint8_t still_ticks = 0;

    Angle pitch = 0;
    Angle rolling_yaw = 0;
    Text clip;
    Name clip_name = 0;
    Tick clip_began = 0;
    Number clip_speed = 1;
    bool clip_loops = false;

    bool is(Kind::Trait trait) const { return (traits & trait) != 0; }
    Number height() const { return box.high.y - position.y; }
    /// For its box and its facing too.
    void stand_at(const Vec& place);
    void face(Angle to);
};

class Actors {
public:
    /// Oldest first.
    const ShortList<Actor*, format::most_actors>& all() const { return all_; }
    /// Null for scenery, and for what has gone.
    Actor* find(Thing thing) const;

    /// Null if there is no room. With no `id`, it gets the next. The last seats are the players'.
    Actor* add(const Kind* kind, const Vec& position, Angle yaw, Thing id = {},
               bool is_a_player = false);
    void count_from(std::uint32_t last_id) { last_id_ = last_id; }
    /// Takes away those that are doomed, with all that is theirs.
    void sweep();
    void doom(Actor& actor);

    /// As a script does, with its children, and waking what it touches.
    void move(Actor& actor, const Vec& to);
    void turn(Actor& actor, std::int32_t steps);
    void wake_near(const Actor& actor) const;
    void begin_tick();

private:
    std::array<Actor, format::most_actors> seats_;
    ShortList<Actor*, format::most_actors> all_;
    std::uint32_t last_id_ = 0;
    bool has_doomed_ = false;
};

} // namespace romp::console
