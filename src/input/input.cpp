#include "input/input.hpp"

#include "input/input_tuning.hpp"
#include "input/sdl_events.hpp"

#include <cmath>
#include <utility>

namespace romp {

Input::Input() {
    set_view(reference_view, 1);
}

void Input::set_view(Vec2 size_in_pixels, float pixels_per_window_unit) {
    // A minimised window has no size.
    if (shorter_side(size_in_pixels) >= 1) {
        view_ = window_ = size_in_pixels;
        pixels_per_window_unit_ = pixels_per_window_unit;
        pointer_.set_view(view_);
    }
}

void Input::set_typing(bool typing) {
    if (std::exchange(typing_, typing) != typing) {
        board_.let_go_of_keys();
        obey_signals();
    }
}

void Input::guide_ring(Vec2 to) {
    if (pointer_.device() == Device::pad) {
        ring_seconds_left_ = input_tuning.ring_seconds;
        // A menu that has just opened over a split screen has more room than the view had.
        pointer_.move(Device::pad, glm::clamp(to, Vec2(0), glm::max(view_, window_) - 1.0f));
    } else if (by_keys_ && pointer_.device() == Device::mouse && context_ == InputContext::menu) {
        pointer_.move(Device::mouse, to);
    }
}

void Input::handle(const SDL_Event& event) {
    if (is_echo(event)) {
        return;
    }
    switch (event.type) {
    case SDL_EVENT_KEY_DOWN:
    case SDL_EVENT_KEY_UP:
        return on_key(event);
    case SDL_EVENT_TEXT_INPUT:
        pointer_.claim(Device::mouse);
        return pointer_.act(Action::type, event.text.text);
    case SDL_EVENT_MOUSE_MOTION:
        return on_mouse_motion(event);
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
    case SDL_EVENT_MOUSE_BUTTON_UP:
        return on_mouse_button(event);
    case SDL_EVENT_MOUSE_WHEEL:
        return on_mouse_wheel(event);
    case SDL_EVENT_WINDOW_MOUSE_LEAVE:
        return pointer_.withdraw(Device::mouse);
    case SDL_EVENT_FINGER_DOWN:
    case SDL_EVENT_FINGER_MOTION:
    case SDL_EVENT_FINGER_UP:
    case SDL_EVENT_FINGER_CANCELED:
        on_finger(event);
        return report_game_actions();
    case SDL_EVENT_GAMEPAD_REMOVED:
    case SDL_EVENT_JOYSTICK_REMOVED:
        read(event);
        return on_unplugged(static_cast<int>(event.jdevice.which));
    case SDL_EVENT_WINDOW_FOCUS_LOST:
        return on_focus_lost();
    default:
        return read(event);
    }
}

void Input::on_key(const SDL_Event& event) {
    const SDL_KeyboardEvent& key = event.key;
    pointer_.set_shift((key.mod & SDL_KMOD_SHIFT) != 0);
    if (event.type == SDL_EVENT_KEY_UP && modifier_of(key.scancode) != SDL_KMOD_NONE) {
        board_.let_go_of_shortcuts();
    }
    // Repeats are timed here instead, so that keys, pads and replays all repeat alike.
    if (!key.repeat) {
        by_keys_ = by_keys_ || event.type == SDL_EVENT_KEY_DOWN;
        read(event);
    }
}

void Input::on_mouse_motion(const SDL_Event& event) {
    const Vec2 position = Vec2(event.motion.x, event.motion.y) * pixels_per_window_unit_;
    if (event.motion.which == guiding_mouse_id) {
        if (!pointer_.down()) {
            wake_ring();
        }
        return pointer_.move(pointer_.device(), position);
    }
    if (captured_) {
        pointer_.claim(Device::mouse);
        coming_.turn -= felt(Vec2(event.motion.xrel, event.motion.yrel) *
                             input_tuning.captured_radians_per_window_unit);
        return;
    }
    const Vec2 moved = position - std::exchange(mouse_.position, position);
    const bool turning = board_.strength(Action::drag_turn) > 0;
    const bool dragging_ground = board_.strength(Action::drag_pan) > 0;
    if (turning) {
        coming_.turn += felt(turn_of_drag(moved));
    }
    if (dragging_ground) {
        coming_.drag += moved;
    }
    if (turning || dragging_ground) {
        coming_.slide += moved;
    }
    // A nudged desk must not take the pointer from the pad or a finger.
    mouse_.unheeded_travel += Vec2(event.motion.xrel, event.motion.yrel);
    if (pointer_.device() == Device::mouse ||
        glm::length(mouse_.unheeded_travel) > input_tuning.mouse_jitter_window_units) {
        mouse_.unheeded_travel = {};
        by_keys_ = false;
        pointer_.move(Device::mouse, position);
    }
}

void Input::on_mouse_button(const SDL_Event& event) {
    const bool down = event.type == SDL_EVENT_MOUSE_BUTTON_DOWN;
    mouse_.position = Vec2(event.button.x, event.button.y) * pixels_per_window_unit_;
    if (down || (pointer_.down() && pointer_.device() == Device::mouse)) {
        pointer_.move(Device::mouse, mouse_.position);
    }
    by_keys_ = false;
    read(event);
}

// The wheel scrolls and zooms, unless something is bound to it.
void Input::on_mouse_wheel(const SDL_Event& event) {
    pointer_.claim(Device::mouse);
    const InputSource way{InputSource::Kind::wheel, 0, event.wheel.y > 0 ? 1 : -1};
    constexpr int most_steps = 360;
    bool is_bound = false;
    for (int step = std::min(std::abs(event.wheel.integer_y), most_steps); step > 0; --step) {
        is_bound = on_reading({way, 1, true}, true);
        on_reading({way}, true);
    }
    coming_.wheel += is_bound ? 0 : event.wheel.y;
}

void Input::on_finger(const SDL_Event& event) {
    const Fingers::Id id{event.tfinger.touchID, event.tfinger.fingerID};
    const Vec2 position = Vec2(event.tfinger.x, event.tfinger.y) * window_;
    if (event.type == SDL_EVENT_FINGER_DOWN     ? thumbs_.land(id, position, pointer_)
        : event.type == SDL_EVENT_FINGER_MOTION ? thumbs_.move(id, position)
                                                : thumbs_.lift(id)) {
        return;
    }
    if (event.type == SDL_EVENT_FINGER_DOWN) {
        fingers_.land(id, position, pointer_);
    } else if (event.type == SDL_EVENT_FINGER_UP) {
        fingers_.lift(id, position, pointer_);
    } else if (event.type == SDL_EVENT_FINGER_CANCELED) {
        fingers_.cancel(id, pointer_);
    } else {
        const Gesture gesture = fingers_.move(id, position, pointer_);
        coming_.turn += turn_of_drag(gesture.two_finger_drag) + Vec2(gesture.twist, 0);
        coming_.zoom *= gesture.pinch;
        coming_.drag += gesture.three_finger_drag;
        coming_.slide += gesture.two_finger_drag;
        if (gesture.middle) {
            coming_.pinch_centre = gesture.middle;
        }
    }
}

void Input::on_unplugged(int device) {
    if (device == last_pad_ && !pointer_.down()) {
        ring_seconds_left_ = 0;
        pointer_.withdraw(Device::pad);
    }
}

// Whatever is let go while another window has the focus is never reported to this one.
void Input::on_focus_lost() {
    pointer_.cancel(pointer_.device());
    pointer_.withdraw(Device::finger);
    readings_.forget_all();
    board_.let_go_of_everything();
    pointer_.set_shift(false);
    pressing_.reset();
    fingers_ = {};
    thumbs_.lift_all();
    mouse_ = {.position = mouse_.position};
}

void Input::read(const SDL_Event& event) {
    readings_.handle(
        event, [this](const Reading& reading, bool flipped) { on_reading(reading, flipped); });
}

bool Input::on_reading(const Reading& reading, bool flipped) {
    const InputSource& source = reading.source;
    bool is_wanted = false;
    if (flipped) {
        coming_flips_.push_back(reading);
        reading.down ? void(is_wanted = board_.go_down(reading, bindings(), readings_))
                     : board_.come_up(source);
    }
    // A gyro is never still, and a joystick's throttle rests anywhere, so neither shows by itself
    // that the player has picked it up.
    const bool is_restless = source.tilts() && source.kind != InputSource::Kind::pad_axis;
    if (source.held_as() == Device::pad && reading.value > input_tuning.dead_zone &&
        (is_wanted || !is_restless)) {
        last_pad_ = source.device;
        wake_ring();
    } else if (is_wanted) {
        pointer_.claim(Device::mouse);
    }
    obey_signals();
    return is_wanted;
}

void Input::obey_signals() {
    for (const auto& [action, by, on] : board_.take_signals()) {
        if (on && is_momentary(action)) {
            pointer_.act(action);
        } else if (action == Action::press && on && !pointer_.down()) {
            pressing_ = by;
            pointer_.press(by.held_as(), pointer_.position());
        } else if (action == Action::press && !on && pressing_ == by) {
            pressing_.reset();
            pointer_.release(by.held_as());
        }
    }
    report_game_actions();
}

void Input::report_game_actions() {
    std::size_t index = 0;
    for (const GameAction& each : keymap_.game_actions()) {
        const Action action = game_action(index++);
        const float value = thumbs_.is_held(action)
                                ? 1
                                : progress(input_tuning.dead_zone, 1, board_.strength(action));
        if (std::exchange(game_values_[each.name], value) != value) {
            coming_.game_actions.push_back({each.name, value});
        }
    }
}

const InputFrame& Input::next_frame(float seconds) {
    board_.follow_tilts(bindings(), readings_);
    board_.advance(seconds, bindings());
    obey_signals();
    steer(seconds);
    coming_.by_keys = by_keys_ && pointer_.device() == Device::mouse;
    coming_.happenings = std::move(frame_.happenings); // Its memory is used again.
    frame_ = std::exchange(coming_, {});
    pointer_.report(frame_);
    flips_ = std::exchange(coming_flips_, {});
    board_.end_frame();
    obey_signals();
    return frame_;
}

} // namespace romp
