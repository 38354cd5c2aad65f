#include "input/replay_recorder.hpp"

#include "input/input.hpp"
#include "input/replay_words.hpp"
#include "input/sdl_events.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

/// Seven decimals tell apart every position of a mouse and of a stick.
std::string brief(double value, int decimals = 7) {
    std::string digits = fmt::format("{:.{}f}", value, decimals);
    digits.erase(digits.find_last_not_of('0') + 1);
    if (digits.ends_with('.')) {
        digits.pop_back();
    }
    return digits;
}

std::string quoted_if_needed(std::string_view text) {
    if (!text.empty() && !text.contains('#') && text.find_first_of(" \t\"\n\r") == text.npos) {
        return std::string(text);
    }
    std::string quoted = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\') {
            quoted += '\\';
        }
        quoted += letter == '\n' || letter == '\r' ? ' ' : letter;
    }
    return quoted + '"';
}

} // namespace

void ReplayRecorder::set_view(Vec2 size_in_pixels, float pixels_per_window_unit) {
    if (size_in_pixels.x >= 1 && size_in_pixels.y >= 1) {
        window_size_ = size_in_pixels / pixels_per_window_unit;
    }
}

void ReplayRecorder::handle(const SDL_Event& event) {
    if (is_echo(event)) {
        return;
    }
    switch (event.type) {
    case SDL_EVENT_MOUSE_MOTION:
        if (captured_ && event.motion.which != guiding_mouse_id) {
            const Vec2 by = Vec2(event.motion.xrel, event.motion.yrel) / window_size_;
            return write(fmt::format("mouse by {} {}", brief(by.x), brief(by.y)));
        }
        return record_motion(event.motion.which == guiding_mouse_id ? "point screen" : "mouse move",
                             {event.motion.x, event.motion.y});
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
    case SDL_EVENT_MOUSE_BUTTON_UP:
        return record_mouse_button(event);
    case SDL_EVENT_MOUSE_WHEEL:
        return write("mouse wheel " + brief(event.wheel.y));
    case SDL_EVENT_WINDOW_MOUSE_LEAVE:
        return write("mouse leave");
    case SDL_EVENT_WINDOW_FOCUS_LOST:
        return write("unfocus");
    case SDL_EVENT_KEY_DOWN:
    case SDL_EVENT_KEY_UP:
        return record_key(event);
    case SDL_EVENT_TEXT_INPUT:
        return write("text " + quoted_if_needed(event.text.text));
    case SDL_EVENT_FINGER_DOWN:
    case SDL_EVENT_FINGER_MOTION:
    case SDL_EVENT_FINGER_UP:
    case SDL_EVENT_FINGER_CANCELED:
        return record_finger(event);
    default:
        return record_pad(event);
    }
}

void ReplayRecorder::record_motion(std::string_view verb, Vec2 position) {
    mouse_ = position;
    const Vec2 fraction = position / window_size_;
    write(fmt::format("{} {} {}", verb, brief(fraction.x), brief(fraction.y)));
}

void ReplayRecorder::record_mouse_button(const SDL_Event& event) {
    if (const auto button = word_for(event.button.button, mouse_button_words())) {
        if (const Vec2 position{event.button.x, event.button.y}; mouse_ != position && !captured_) {
            record_motion("mouse move", position);
        }
        const bool down = event.type == SDL_EVENT_MOUSE_BUTTON_DOWN;
        write(fmt::format("mouse {} {}", down ? "down" : "up", *button));
    }
}

void ReplayRecorder::record_key(const SDL_Event& event) {
    const SDL_KeyboardEvent& key = event.key;
    if (key.repeat) {
        return;
    }
    const bool down = event.type == SDL_EVENT_KEY_DOWN;
    int& written_as = keys_written_as_.try_emplace(key.scancode, key.scancode).first->second;
    if (down) {
        // Shortcuts go by letter and the rest by position, so each is written as the US key that
        // does the same.
        const bool shortcut = (key.mod & SDL_KMOD_CTRL) != 0 && key.key >= 'a' && key.key <= 'z';
        written_as = shortcut ? SDL_SCANCODE_A + static_cast<int>(key.key - 'a') : key.scancode;
    }
    if (const std::string name = key_name(written_as); !name.empty()) {
        write(fmt::format("key {} {}", down ? "down" : "up", name));
    }
}

void ReplayRecorder::record_finger(const SDL_Event& event) {
    const std::optional id = Fingers::Id{event.tfinger.touchID, event.tfinger.fingerID};
    auto slot = std::ranges::find(fingers_, id);
    if (slot == fingers_.end()) {
        if (event.type != SDL_EVENT_FINGER_DOWN) {
            return;
        }
        slot = std::ranges::find(fingers_, std::optional<Fingers::Id>());
        slot = slot == fingers_.end() ? fingers_.emplace(slot) : slot;
    }
    const bool gone = event.type == SDL_EVENT_FINGER_UP || event.type == SDL_EVENT_FINGER_CANCELED;
    *slot = gone ? std::nullopt : id;
    if (const auto phase = word_for(static_cast<int>(event.type), finger_phase_words())) {
        write(fmt::format("finger {} {} {} {}", *phase, slot - fingers_.begin() + 1,
                          brief(event.tfinger.x), brief(event.tfinger.y)));
    }
}

void ReplayRecorder::record_pad(const SDL_Event& event) {
    const auto write_for = [&](std::string_view kind, std::string_view rest) {
        const SDL_JoystickID number = event.jdevice.which;
        write(number == 1 ? fmt::format("{} {}", kind, rest)
                          : fmt::format("{} {} {}", kind, number, rest));
    };
    switch (event.type) {
    case SDL_EVENT_GAMEPAD_ADDED:
    case SDL_EVENT_GAMEPAD_REMOVED:
        return write_for("pad", event.type == SDL_EVENT_GAMEPAD_ADDED ? "attach" : "detach");
    case SDL_EVENT_JOYSTICK_ADDED:
    case SDL_EVENT_JOYSTICK_REMOVED:
        return write_for("joy", event.type == SDL_EVENT_JOYSTICK_ADDED ? "attach" : "detach");
    case SDL_EVENT_GAMEPAD_AXIS_MOTION:
        if (const auto axis = word_for(event.gaxis.axis, pad_axis_words())) {
            write_for("pad", fmt::format("axis {} {}", *axis, brief(tilt_of(event.gaxis.value))));
        }
        return;
    case SDL_EVENT_GAMEPAD_BUTTON_DOWN:
    case SDL_EVENT_GAMEPAD_BUTTON_UP:
        if (const auto button = word_for(event.gbutton.button, pad_button_words())) {
            write_for("pad", fmt::format("button {} {:d}", *button,
                                         event.type == SDL_EVENT_GAMEPAD_BUTTON_DOWN));
        }
        return;
    case SDL_EVENT_GAMEPAD_SENSOR_UPDATE:
        if (const auto& spin = event.gsensor.data; event.gsensor.sensor == SDL_SENSOR_GYRO) {
            write_for("pad", fmt::format("gyro {} {} {}", spin[0], spin[1], spin[2]));
        }
        return;
    case SDL_EVENT_JOYSTICK_AXIS_MOTION:
        return write_for("joy", fmt::format("axis {} {}", event.jaxis.axis + 1,
                                            brief(tilt_of(event.jaxis.value))));
    case SDL_EVENT_JOYSTICK_BUTTON_DOWN:
    case SDL_EVENT_JOYSTICK_BUTTON_UP:
        return write_for("joy", fmt::format("button {} {:d}", event.jbutton.button + 1,
                                            event.type == SDL_EVENT_JOYSTICK_BUTTON_DOWN));
    case SDL_EVENT_JOYSTICK_HAT_MOTION:
        if (const auto position = word_for(event.jhat.value, hat_position_words())) {
            write_for("joy", fmt::format("hat {} {}", event.jhat.hat + 1, *position));
        }
        return;
    default:
        return;
    }
}

void ReplayRecorder::write(std::string_view step) {
    text_ += fmt::format("{} {}\n", brief(clock_seconds_, 3), step);
}

} // namespace romp
