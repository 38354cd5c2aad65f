// Numbers and things on their way, and the glides of `play.move` and `play.turn`.
#pragma once

#include "play/easing.hpp"

#include <romp/value.hpp>

namespace romp::console {

struct Run;

struct Tween {
    enum class Kind : std::uint8_t { number, vector, move, turn };
    enum class Again : std::uint8_t { once, loop, pingpong };

    Kind kind = Kind::number;
    Easing easing = Easing::linear;
    Again again = Again::once;
    bool is_a_glide = false; ///< Scripts don't know of it.
    bool is_done = false;
    Thing thing;
    /// A number is in `x`, and so are a turn's degrees.
    Vec from;
    Vec to;
    Tick began = 0;
    Tick ticks = 0;
    Vec now;
    Whole id = 0;
    const Run* run = nullptr;
};

class Tweens {
public:
    /// Takes the place of its thing's last of that kind. Gives its id, or 0 with no room.
    Whole start(Tween tween);
    Tween* find(Whole id);
    /// What is left of a thing's turn, in degrees.
    Number turn_left(Thing thing);
    bool stop(Whole id);
    void stop(Thing thing, Tween::Kind kind);
    void forget(Thing thing);
    void forget(const Run& run);
    void tick();

private:
    ShortList<Tween, format::most_actors> tweens_;
    Whole last_id_ = 0;
};

} // namespace romp::console
