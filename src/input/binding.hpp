// One way of asking for an action, as plain data in SDL's numbering.
#pragma once

#include "base/device.hpp"
#include "input/action.hpp"

#include <vector>

namespace romp {

/// Anything that can be pressed or tilted: a key, a button, half of an axis, one side of a hat.
struct InputSource {
    enum class Kind : std::uint8_t {
        key,    ///< An SDL_Scancode: the same place on every keyboard layout.
        letter, ///< An SDL_Keycode: wherever the layout puts that letter.
        mouse,
        wheel,
        pad_button,
        pad_axis,
        gyro, ///< Pitch, yaw or roll.
        joy_button,
        joy_axis,
        joy_hat,
    };

    Kind kind{};
    int code = 0;
    /// Which half of an axis or the wheel, 1 or -1; or a hat's SDL_HAT bit.
    int side = 0;
    /// The lasting number of a pad or a joystick. In a binding, 0 means any.
    int device = 0;

    bool is_key() const { return kind <= Kind::letter; }
    bool is_on_pad() const { return kind >= Kind::pad_button && kind <= Kind::gyro; }
    bool is_on_joystick() const { return kind >= Kind::joy_button; }
    bool tilts() const {
        return kind == Kind::pad_axis || kind == Kind::gyro || kind == Kind::joy_axis;
    }
    Device held_as() const { return kind <= Kind::wheel ? Device::mouse : Device::pad; }

    bool operator==(const InputSource&) const = default;
};

inline constexpr int most_devices = 16;

struct Modifiers {
    bool ctrl = false;
    bool shift = false;
    bool alt = false;

    bool operator==(const Modifiers&) const = default;
};

struct InputBinding {
    enum class Trigger : std::uint8_t {
        press,      ///< On for as long as it is down.
        hold,       ///< On once it has been down for a while.
        tap,        ///< On for a moment, when a short press ends.
        double_tap, ///< On during the second of two quick presses.
        toggle,     ///< One press turns it on, and the next off.
    };

    Action action{};
    InputSource source;
    /// What must be down already.
    std::optional<InputSource> chord;
    /// Only for a key.
    Modifiers modifiers;
    Trigger trigger = Trigger::press;

    /// Whether the player does the same for both, whatever they then ask for.
    bool feels_like(const InputBinding& other) const {
        return source == other.source && chord == other.chord && modifiers == other.modifiers &&
               trigger == other.trigger;
    }

    bool operator==(const InputBinding&) const = default;
};

using Bindings = std::vector<InputBinding>;

} // namespace romp
