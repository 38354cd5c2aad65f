#include "input/replay_player.hpp"

#include "input/input.hpp"
#include "input/replay_words.hpp"
#include "input/sdl_events.hpp"

#include <cmath>
#include <ranges>

namespace romp {
namespace {

/// Far above the ids that SDL gives to real devices.
constexpr std::uint32_t device_id = 0x7fff'0000;

SDL_JoystickID id_of(const step::Pad& pad) {
    return static_cast<SDL_JoystickID>(pad.number);
}

double frame_at(double seconds) {
    return std::round(seconds * 60);
}

} // namespace

ReplayPlayer::ReplayPlayer(Replay replay, Stage& stage, Send send)
    : replay_(std::move(replay)), stage_(stage), send_(std::move(send)) {}

Result<> ReplayPlayer::play_frame(float seconds) {
    const double frame = frame_at(clock_seconds_);
    clock_seconds_ += seconds;
    while (!finished() && frame_at(replay_.steps[next_].seconds) <= frame) {
        const Replay::Step& step = replay_.steps[next_++];
        try {
            std::visit([this](const auto& what) { play(what); }, step.what);
        } catch (const Failure& failure) {
            Error error = failure.error();
            error.source = replay_.source;
            error.place = {.line = step.line};
            return fail(std::move(error));
        }
    }
    return {};
}

void ReplayPlayer::play(const step::PointAtPicture& step) {
    play(step::PointAtScreen{or_throw(stage_.locate_picture(step.id)) / stage_.view_size()});
}

void ReplayPlayer::play(const step::PointAtWorld& step) {
    play(step::PointAtScreen{or_throw(stage_.locate_world(step.point)) / stage_.view_size()});
}

void ReplayPlayer::play(const step::PointAtScreen& step) {
    if (!fingers_.empty()) {
        play(step::Finger{SDL_EVENT_FINGER_MOTION, fingers_.begin()->first, step.fraction});
    } else if (device_ == Device::pad && mouse_buttons_ == 0) {
        send_motion(guiding_mouse_id, step.fraction);
    } else {
        play(step::MouseMove{step.fraction});
    }
}

void ReplayPlayer::play(const step::MouseMove& step) {
    device_ = Device::mouse;
    send_motion(device_id, step.fraction);
}

void ReplayPlayer::play(const step::MouseBy& step) {
    const Vec2 before = pointer_;
    play(step::MouseMove{before + step.fraction});
    pointer_ = before;
}

void ReplayPlayer::play(const step::MouseButton& step) {
    device_ = Device::mouse;
    const std::uint32_t mask = SDL_BUTTON_MASK(step.button);
    mouse_buttons_ = step.down ? mouse_buttons_ | mask : mouse_buttons_ & ~mask;
    const Vec2 at = in_window_units(pointer_);
    send_({.button = {.type = step.down ? SDL_EVENT_MOUSE_BUTTON_DOWN : SDL_EVENT_MOUSE_BUTTON_UP,
                      .which = device_id,
                      .button = static_cast<Uint8>(step.button),
                      .down = step.down,
                      .clicks = 1,
                      .x = at.x,
                      .y = at.y}});
}

void ReplayPlayer::play(const step::MouseWheel& step) {
    const Vec2 at = in_window_units(pointer_);
    send_({.wheel = {.type = SDL_EVENT_MOUSE_WHEEL,
                     .which = device_id,
                     .y = step.steps,
                     .mouse_x = at.x,
                     .mouse_y = at.y,
                     .integer_y = static_cast<Sint32>(step.steps)}});
}

void ReplayPlayer::play(const step::MouseLeave& /*step*/) {
    send_({.window = {.type = SDL_EVENT_WINDOW_MOUSE_LEAVE}});
}

void ReplayPlayer::play(const step::Keys& step) {
    if (step.press) {
        for (const int key : step.keys) {
            send_key(key, true);
        }
    }
    if (step.release) {
        for (const int key : step.keys | std::views::reverse) {
            send_key(key, false);
        }
    }
}

void ReplayPlayer::play(const step::Text& step) {
    send_({.text = {.type = SDL_EVENT_TEXT_INPUT, .text = step.text.c_str()}});
}

void ReplayPlayer::play(const step::Finger& step) {
    const auto type = static_cast<SDL_EventType>(step.phase);
    const auto known = fingers_.find(step.id);
    if (type != SDL_EVENT_FINGER_DOWN && known == fingers_.end()) {
        throw Failure({.sentence = "That finger isn't down."});
    }
    const Vec2 to = step.fraction.value_or(known == fingers_.end() ? pointer_ : known->second);
    const Vec2 moved = known == fingers_.end() ? Vec2(0) : to - known->second;
    const bool touching = type == SDL_EVENT_FINGER_DOWN || type == SDL_EVENT_FINGER_MOTION;
    if (touching) {
        fingers_[step.id] = to;
    } else {
        fingers_.erase(step.id);
    }
    device_ = Device::finger;
    send_({.tfinger = {.type = type,
                       .touchID = device_id,
                       .fingerID = static_cast<SDL_FingerID>(step.id),
                       .x = to.x,
                       .y = to.y,
                       .dx = moved.x,
                       .dy = moved.y,
                       .pressure = touching ? 1.0f : 0.0f}});
}

void ReplayPlayer::play(const step::PadPlug& step) {
    device_ = step.attached ? Device::pad : Device::mouse;
    const auto as_pad = step.attached ? SDL_EVENT_GAMEPAD_ADDED : SDL_EVENT_GAMEPAD_REMOVED;
    const auto as_joystick = step.attached ? SDL_EVENT_JOYSTICK_ADDED : SDL_EVENT_JOYSTICK_REMOVED;
    send_({.gdevice = {.type = step.pad.is_joystick ? as_joystick : as_pad,
                       .which = id_of(step.pad)}});
}

void ReplayPlayer::play(const step::PadAxis& step) {
    device_ = Device::pad;
    const auto axis = static_cast<Uint8>(step.axis);
    const auto value = static_cast<Sint16>(std::lround(step.tilt * SDL_JOYSTICK_AXIS_MAX));
    const SDL_JoystickID id = id_of(step.pad);
    if (step.pad.is_joystick) {
        return send_({.jaxis = {.type = SDL_EVENT_JOYSTICK_AXIS_MOTION,
                                .which = id,
                                .axis = axis,
                                .value = value}});
    }
    send_({.gaxis = {
               .type = SDL_EVENT_GAMEPAD_AXIS_MOTION, .which = id, .axis = axis, .value = value}});
}

void ReplayPlayer::play(const step::PadButton& step) {
    device_ = Device::pad;
    const auto button = static_cast<Uint8>(step.button);
    const SDL_JoystickID id = id_of(step.pad);
    if (step.pad.is_joystick) {
        const auto type = step.down ? SDL_EVENT_JOYSTICK_BUTTON_DOWN : SDL_EVENT_JOYSTICK_BUTTON_UP;
        return send_({.jbutton = {.type = type, .which = id, .button = button, .down = step.down}});
    }
    const auto type = step.down ? SDL_EVENT_GAMEPAD_BUTTON_DOWN : SDL_EVENT_GAMEPAD_BUTTON_UP;
    send_({.gbutton = {.type = type, .which = id, .button = button, .down = step.down}});
}

void ReplayPlayer::play(const step::PadHat& step) {
    device_ = Device::pad;
    send_({.jhat = {.type = SDL_EVENT_JOYSTICK_HAT_MOTION,
                    .which = id_of(step.pad),
                    .hat = static_cast<Uint8>(step.hat),
                    .value = static_cast<Uint8>(step.position)}});
}

void ReplayPlayer::play(const step::PadGyro& step) {
    const Vec3 spin = step.radians_per_second;
    send_({.gsensor = {.type = SDL_EVENT_GAMEPAD_SENSOR_UPDATE,
                       .which = id_of(step.pad),
                       .sensor = SDL_SENSOR_GYRO,
                       .data = {spin.x, spin.y, spin.z}}});
}

void ReplayPlayer::play(const step::Dismiss& /*step*/) {
    stage_.dismiss_menus();
}

void ReplayPlayer::play(const step::LoseFocus& /*step*/) {
    modifiers_ = SDL_KMOD_NONE;
    send_({.window = {.type = SDL_EVENT_WINDOW_FOCUS_LOST}});
}

void ReplayPlayer::play(const step::Screenshot& step) {
    stage_.screenshot(step.path);
}

void ReplayPlayer::play(const step::Rewind& step) {
    if (Result<> rewound = stage_.rewind(step.seconds); !rewound) {
        throw Failure(std::move(rewound).error());
    }
}

void ReplayPlayer::send_motion(std::uint32_t mouse, Vec2 fraction) {
    const Vec2 to = in_window_units(fraction);
    const Vec2 moved = to - in_window_units(pointer_);
    pointer_ = fraction;
    send_({.motion = {.type = SDL_EVENT_MOUSE_MOTION,
                      .which = mouse,
                      .state = mouse_buttons_,
                      .x = to.x,
                      .y = to.y,
                      .xrel = moved.x,
                      .yrel = moved.y}});
}

void ReplayPlayer::send_key(int key, bool down) {
    const auto scancode = static_cast<SDL_Scancode>(key);
    const SDL_Keymod modifier = modifier_of(scancode);
    modifiers_ = static_cast<SDL_Keymod>(down ? modifiers_ | modifier : modifiers_ & ~modifier);
    send_({.key = {.type = down ? SDL_EVENT_KEY_DOWN : SDL_EVENT_KEY_UP,
                   .which = device_id,
                   .scancode = scancode,
                   .key = key_letter(key),
                   .mod = modifiers_,
                   .down = down}});
}

Vec2 ReplayPlayer::in_window_units(Vec2 fraction) const {
    // No mouse is finer than this, and rounding to it undoes the error of a recording's decimals.
    constexpr float steps_per_unit = 256;
    const Vec2 position = fraction * stage_.view_size() / stage_.pixels_per_window_unit();
    return glm::round(position * steps_per_unit) / steps_per_unit;
}

} // namespace romp
