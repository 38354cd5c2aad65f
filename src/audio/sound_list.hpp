// Everything the mixer is told about a frame: where the ears are, and which sounds start.
#pragma once

#include "assets/substance.hpp"
#include "base/math.hpp"

#include <vector>

namespace romp {

enum class Cue : std::uint8_t {
    impact, ///< Something of `substance` and `size`, struck at `speed`.
    bonk,   ///< The bat on a person: a hollow, comic knock.
    whoosh, ///< A swing or a throw.
    pop,    ///< A thing appears.
    poof,   ///< A thing goes.
    lift,   ///< A thing is picked up.
    cheer,  ///< Someone gets up: a little rising whistle.
    tick,   ///< The pointer reaches a picture.
    choose, ///< A picture is pressed.
    // The toys'.
    boing,
    spring,
    click,
    coin,
    fanfare,
    burst,
    fizz,
    boom,
    creak,
    whirr,
    splat,
    // The animals', and the call that they come to.
    bark,
    baa,
    moo,
    oink,
    neigh,
    cluck,
    chitter,
    squeak,
    whistle,
};

inline constexpr int cue_count = static_cast<int>(Cue::whistle) + 1;

struct Sound {
    Cue cue = Cue::impact;
    /// Nothing for a sound of the interface, which is heard in the middle.
    std::optional<Vec3> position;
    Substance substance = Substance::wood;
    float size = 0.8f; ///< Metres across. Bigger sounds lower.
    float speed = 4;   ///< Metres a second. Faster sounds louder and brighter.
};

struct SoundList {
    Vec3 listener{};
    Vec3 facing{0, 0, -1};
    std::vector<Sound> sounds;
};

} // namespace romp
