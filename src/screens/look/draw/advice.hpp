// The line along the bottom of the panel: what is wrong, what is pointed at, or what to try.
#pragma once

#include "screens/look/panel/panel.hpp"

namespace romp::look {

struct Advice {
    /// A prompt names buttons in square brackets. The others may hold a player's own words.
    enum class Tone : std::uint8_t { prompt, plain, trouble };

    PooledText words;
    Tone tone = Tone::plain;
};

Advice advice_for(const Panel& panel, Device device);

} // namespace romp::look
