#include "input/readings.hpp"

#include "input/sdl_events.hpp"

namespace romp {
namespace {

/// An axis comes up lower than it goes down, so that one which trembles there doesn't chatter.
constexpr float goes_down_at = 0.5f;
constexpr float comes_up_at = 0.4f;

} // namespace

bool Reading::is_of(const InputSource& wanted) const {
    if (wanted.kind == InputSource::Kind::letter) {
        return source.is_key() && std::cmp_equal(letter, wanted.code);
    }
    return wanted.kind == source.kind && wanted.code == source.code && wanted.side == source.side &&
           (wanted.device == 0 || wanted.device == source.device);
}

void Readings::handle(const SDL_Event& event, const Listener& listener) {
    using enum InputSource::Kind;
    const auto press = [&](InputSource source, bool down) {
        set({source, down ? 1.0f : 0.0f}, listener);
    };
    // Every event of a pad or a joystick has its number in the same place.
    const auto device = static_cast<int>(event.jdevice.which);
    switch (event.type) {
    case SDL_EVENT_KEY_DOWN:
    case SDL_EVENT_KEY_UP:
        return set({.source = {key, event.key.scancode},
                    .value = event.type == SDL_EVENT_KEY_DOWN ? 1.0f : 0.0f,
                    .letter = event.key.key,
                    .modifiers = {.ctrl = (event.key.mod & SDL_KMOD_CTRL) != 0,
                                  .shift = (event.key.mod & SDL_KMOD_SHIFT) != 0,
                                  .alt = (event.key.mod & SDL_KMOD_ALT) != 0}},
                   listener);
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
    case SDL_EVENT_MOUSE_BUTTON_UP:
        return press({mouse, event.button.button}, event.type == SDL_EVENT_MOUSE_BUTTON_DOWN);
    case SDL_EVENT_GAMEPAD_BUTTON_DOWN:
    case SDL_EVENT_GAMEPAD_BUTTON_UP:
        return press({pad_button, event.gbutton.button, 0, device},
                     event.type == SDL_EVENT_GAMEPAD_BUTTON_DOWN);
    case SDL_EVENT_JOYSTICK_BUTTON_DOWN:
    case SDL_EVENT_JOYSTICK_BUTTON_UP:
        return press({joy_button, event.jbutton.button, 0, device},
                     event.type == SDL_EVENT_JOYSTICK_BUTTON_DOWN);
    case SDL_EVENT_GAMEPAD_AXIS_MOTION:
        return set_axis({pad_axis, event.gaxis.axis, 0, device}, tilt_of(event.gaxis.value),
                        listener);
    case SDL_EVENT_JOYSTICK_AXIS_MOTION:
        return set_axis({joy_axis, event.jaxis.axis, 0, device}, tilt_of(event.jaxis.value),
                        listener);
    case SDL_EVENT_JOYSTICK_HAT_MOTION:
        for (const int side : {SDL_HAT_UP, SDL_HAT_DOWN, SDL_HAT_LEFT, SDL_HAT_RIGHT}) {
            const InputSource source{joy_hat, event.jhat.hat, side, device};
            if (const bool down = (event.jhat.value & side) != 0; down != is_down(source)) {
                press(source, down);
            }
        }
        return;
    case SDL_EVENT_GAMEPAD_SENSOR_UPDATE:
        for (int axis = 0; axis < 3 && event.gsensor.sensor == SDL_SENSOR_GYRO; ++axis) {
            set_axis({gyro, axis, 0, device}, event.gsensor.data[axis] / brisk_radians_per_second,
                     listener);
        }
        return;
    case SDL_EVENT_GAMEPAD_ADDED:
    case SDL_EVENT_JOYSTICK_ADDED:
        (event.type == SDL_EVENT_GAMEPAD_ADDED ? pads_ : joysticks_).insert(device);
        return;
    case SDL_EVENT_GAMEPAD_REMOVED:
    case SDL_EVENT_JOYSTICK_REMOVED:
        return unplug(device, event.type == SDL_EVENT_GAMEPAD_REMOVED, listener);
    default:
        return;
    }
}

void Readings::set(Reading reading, const Listener& listener) {
    const InputSource& source = reading.source;
    const auto before = std::ranges::find(active_, source, &Reading::source);
    const bool was_down = before != active_.end() && before->down;
    if (before != active_.end()) {
        active_.erase(before);
    } else if (source.tilts() && reading.value == 0) {
        return;
    }
    reading.down = reading.value > (was_down ? comes_up_at : goes_down_at);
    if (reading.value > 0) {
        active_.push_back(reading);
    }
    // It may have been plugged in before anyone was listening.
    if (reading.value > 0 && source.held_as() == Device::pad) {
        (source.is_on_pad() ? pads_ : joysticks_).insert(source.device);
    }
    listener(reading, !source.tilts() || reading.down != was_down);
}

void Readings::set_axis(InputSource axis, float tilt, const Listener& listener) {
    // The half that is left behind goes first.
    for (const int side : {tilt > 0 ? -1 : 1, tilt > 0 ? 1 : -1}) {
        axis.side = side;
        set({axis, std::max(0.0f, tilt * static_cast<float>(side))}, listener);
    }
}

void Readings::unplug(int device, bool is_pad, const Listener& listener) {
    for (const Reading& reading : auto(active_)) {
        const InputSource& source = reading.source;
        if (source.device == device && (is_pad ? source.is_on_pad() : source.is_on_joystick())) {
            set({source}, listener);
        }
    }
    (is_pad ? pads_ : joysticks_).erase(device);
}

float Readings::value_of(const InputSource& source) const {
    float most = 0;
    for (const Reading& reading : active_) {
        most = reading.is_of(source) ? std::max(most, reading.value) : most;
    }
    return most;
}

bool Readings::is_down(const InputSource& source) const {
    InputSource twin = source;
    if (source.kind == InputSource::Kind::key && source.code >= SDL_SCANCODE_LCTRL &&
        source.code <= SDL_SCANCODE_LALT) {
        twin.code += SDL_SCANCODE_RCTRL - SDL_SCANCODE_LCTRL;
    }
    return std::ranges::any_of(active_, [&](const Reading& reading) {
        return reading.down && (reading.is_of(source) || reading.is_of(twin));
    });
}

} // namespace romp
