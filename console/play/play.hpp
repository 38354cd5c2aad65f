// A game being played. It advances in 60 Hz ticks from the pads alone and touches no hardware, so
// it gives the same hash on the console as on a PC.
#pragma once

#include "play/sight.hpp"

namespace romp::console {

struct Pad {
    /// In the order of the hardware's bits.
    enum Button : std::uint16_t {
        select = 1 << 0,
        l3 = 1 << 1,
        r3 = 1 << 2,
        start = 1 << 3,
        up = 1 << 4,
        right = 1 << 5,
        down = 1 << 6,
        left = 1 << 7,
        l2 = 1 << 8,
        r2 = 1 << 9,
        l1 = 1 << 10,
        r1 = 1 << 11,
        triangle = 1 << 12,
        circle = 1 << 13,
        cross = 1 << 14,
        square = 1 << 15,
    };

    std::uint16_t held = 0; ///< A bit is set while its button is down.
    /// Right and down are positive. A pad with no sticks has them at 0.
    std::int8_t left_x = 0;
    std::int8_t left_y = 0;
    std::int8_t right_x = 0;
    std::int8_t right_y = 0;
    bool is_plugged_in = false;
};

using format::most_players;
using Pads = std::array<Pad, most_players>;

/// A sound that starts in this tick, or one that goes on for as long as it is in each list.
struct Noise {
    Name sound = 0;
    std::uint16_t loop = 0; ///< Tells loops apart. 0 for one that plays once.
    Number left;            ///< From 0 to 1.
    Number right;
    Number pitch = 1;
};
using Noises = ShortList<Noise, 16>;

/// Where a game has got to, for tests and the editor.
struct Progress {
    Tick now = 0;
    std::uint32_t hash = 0;
    Phase phase = Phase::playing;
    Number score;
    Vec walker;     ///< The first player's feet.
    Angle view = 0; ///< The camera's yaw, which is what the stick goes by.
};

namespace game {

/// `cooked` is the level's play part. It and `room` are aligned to 4, and stay until the next.
void open(const void* cooked, void* room);
void tick(const Pads& pads);

/// The place in the game's list of the level to open next, or -1 to play on.
int wanted_level();
/// Works it out, so call it once for each frame that is drawn.
const Sight& sight();
// These two are of the last tick.
const Noises& noises();
/// What scripts printed, and their mistakes, a line each.
Text printed();
Progress progress();

} // namespace game
} // namespace romp::console
