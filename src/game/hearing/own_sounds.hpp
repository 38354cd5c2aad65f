// A sound that is the player's own, such as a fanfare, has no place: it is wherever the ears are.
#pragma once

#include "world/events.hpp"

namespace romp {

/// The `clip` of such a sound's event.
inline constexpr std::string_view at_the_ears = "ears";

inline Event own_sound(std::string_view name) {
    return {.kind = Event::Kind::sounded, .text = std::string(name), .clip{at_the_ears}};
}

} // namespace romp
