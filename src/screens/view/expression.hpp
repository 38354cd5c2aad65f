// What a person's face is doing. It is all for show, so none of it is in the world's state.
#pragma once

#include "base/math.hpp"

#include <cstdint>

namespace romp {

struct Expression {
    enum class Mood : std::uint8_t { calm, delighted, amazed, wincing, dizzy, sheepish };

    Mood mood = Mood::calm;
    bool blinking = false;
    Vec2 glance{}; ///< Left and up, each from -1 to 1.
    float seconds = 0;

    /// Adds the blinks and glances that this person makes at this time.
    static Expression of(Mood mood, std::uint32_t variant, float seconds);
};

} // namespace romp
