// Which keys, pad buttons and pad axes ask for which action, as plain data in SDL's numbering.
#pragma once

#include "input/action.hpp"

#include <vector>

namespace romp {

struct Modifiers {
    bool ctrl = false;
    bool shift = false;
    bool alt = false;
};

/// Gives either a `position` or a `letter`.
struct KeyBinding {
    Action action{};
    int position = 0;         ///< An SDL_Scancode: the same place on every keyboard layout.
    std::uint32_t letter = 0; ///< An SDL_Keycode: wherever the layout puts that letter.
    Modifiers modifiers;

    /// Ctrl and Alt must be as bound. A spare Shift is allowed, since it also means "faster".
    bool allows(Modifiers held) const {
        return held.ctrl == modifiers.ctrl && held.alt == modifiers.alt &&
               (held.shift || !modifiers.shift);
    }
};

struct ButtonBinding {
    Action action{};
    int button = 0; ///< An SDL_GamepadButton.
};

struct AxisBinding {
    Action action{};
    int axis = 0;        ///< An SDL_GamepadAxis.
    float direction = 1; ///< Which half of the axis: 1 or -1.
};

struct Bindings {
    std::vector<KeyBinding> keys; ///< The first that fits wins.
    std::vector<ButtonBinding> buttons;
    std::vector<AxisBinding> axes;
};

/// What the player is doing, which decides what keys and buttons mean.
/// Where several ask at once, the last of these wins.
enum class InputContext : std::uint8_t { play, walk, build, build_panels, look };

Bindings play_bindings();
Bindings walk_bindings();
Bindings build_bindings();
/// Over Build's panels the keys are the same, and the d-pad moves the focus.
Bindings build_panel_bindings();
Bindings look_bindings();
/// These take the place of the context's while a text is being typed in.
Bindings typing_bindings();

} // namespace romp
