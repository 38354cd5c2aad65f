// Facts about SDL's events that reading, playing and recording them share. Only for src/input.
#pragma once

#include <SDL3/SDL_events.h>

#include <algorithm>

namespace romp {

/// SDL repeats a touch as a mouse event, and a mouse or a pen as a touch event.
inline bool is_echo(const SDL_Event& event) {
    switch (event.type) {
    case SDL_EVENT_MOUSE_MOTION:
        return event.motion.which == SDL_TOUCH_MOUSEID;
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
    case SDL_EVENT_MOUSE_BUTTON_UP:
        return event.button.which == SDL_TOUCH_MOUSEID;
    case SDL_EVENT_FINGER_DOWN:
    case SDL_EVENT_FINGER_MOTION:
    case SDL_EVENT_FINGER_UP:
    case SDL_EVENT_FINGER_CANCELED:
        return event.tfinger.touchID == SDL_MOUSE_TOUCHID ||
               event.tfinger.touchID == SDL_PEN_TOUCHID;
    default:
        return false;
    }
}

/// From -1 to 1.
inline float tilt_of(Sint16 axis_value) {
    return std::max(static_cast<float>(axis_value) / SDL_JOYSTICK_AXIS_MAX, -1.0f);
}

inline SDL_Keymod modifier_of(SDL_Scancode key) {
    switch (key) {
    case SDL_SCANCODE_LCTRL:
        return SDL_KMOD_LCTRL;
    case SDL_SCANCODE_RCTRL:
        return SDL_KMOD_RCTRL;
    case SDL_SCANCODE_LSHIFT:
        return SDL_KMOD_LSHIFT;
    case SDL_SCANCODE_RSHIFT:
        return SDL_KMOD_RSHIFT;
    case SDL_SCANCODE_LALT:
        return SDL_KMOD_LALT;
    case SDL_SCANCODE_RALT:
        return SDL_KMOD_RALT;
    default:
        return SDL_KMOD_NONE;
    }
}

} // namespace romp
