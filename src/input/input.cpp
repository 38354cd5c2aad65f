#include "input/input.hpp"

#include "input/sdl_events.hpp"

#include <cmath>
#include <utility>

namespace romp {
namespace {

constexpr Vec2 reference_view{1280, 720};

constexpr struct {
    float dead_zone = 0.2f;
    float ring_pixels_per_second = 900; ///< In the reference view.
    float ring_seconds = 5;
    float ring_fade_seconds = 0.4f;
    float mouse_jitter_window_units = 6;
    float drag_radians_per_view = pi;
    float stick_radians_per_second = 2.4f;
    float slide_pixels_per_second = 1100; ///< In the reference view.
    float zoom_per_wheel_step = 1.15f;
    float zoom_per_trigger_second = 3.5f;
    float faster_pan = 3;
    float captured_radians_per_window_unit = 0.003f;
    float running_thumb = 1.15f; ///< Of the stick's radius.
} tuning;

/// Nothing inside the round dead zone, then squared, for fine aim near the middle.
Vec2 shaped(Vec2 stick) {
    const float tilt = glm::length(stick);
    const float amount = progress(tuning.dead_zone, 1, tilt);
    return amount > 0 ? stick * (amount * amount / tilt) : Vec2(0);
}

float shorter_side(Vec2 size) {
    return std::min(size.x, size.y);
}

Device device_of(Control control) {
    return control.kind == Control::Kind::key ? Device::mouse : Device::pad;
}

} // namespace

Input::Input() {
    set_view(reference_view, 1);
}

void Input::set_view(Vec2 size_in_pixels, float pixels_per_window_unit) {
    // A minimised window has no size.
    if (shorter_side(size_in_pixels) >= 1) {
        view_ = size_in_pixels;
        pixels_per_window_unit_ = pixels_per_window_unit;
        pointer_.set_view(view_);
    }
}

void Input::set_typing(bool typing) {
    if (std::exchange(typing_, typing) != typing) {
        held_.let_go_of_keys();
    }
}

void Input::guide_ring(Vec2 to) {
    if (pointer_.device() == Device::pad) {
        ring_seconds_left_ = tuning.ring_seconds;
        pointer_.move(Device::pad, glm::clamp(to, Vec2(0), view_ - 1.0f));
    }
}

const Bindings& Input::bindings() const {
    if (typing_) {
        return text_;
    }
    return by_context_.at(std::to_underlying(context_));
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
        return on_finger(event);
    case SDL_EVENT_GAMEPAD_BUTTON_DOWN:
    case SDL_EVENT_GAMEPAD_BUTTON_UP:
        return on_pad_button(event);
    case SDL_EVENT_GAMEPAD_AXIS_MOTION:
        return on_pad_axis(event);
    case SDL_EVENT_GAMEPAD_REMOVED:
        return on_pad_removed(event.gdevice.which);
    case SDL_EVENT_WINDOW_FOCUS_LOST:
        return on_focus_lost();
    default:
        return;
    }
}

void Input::on_key(const SDL_Event& event) {
    const SDL_KeyboardEvent& key = event.key;
    const Control control{.kind = Control::Kind::key, .code = key.scancode};
    pointer_.set_shift((key.mod & SDL_KMOD_SHIFT) != 0);
    ctrl_ = (key.mod & SDL_KMOD_CTRL) != 0;
    if (event.type == SDL_EVENT_KEY_UP) {
        if (modifier_of(key.scancode) != SDL_KMOD_NONE) {
            held_.let_go_of_shortcuts();
        }
        return end(control);
    }
    // Repeats are timed here instead, so that keys, pads and replays all repeat alike.
    if (key.repeat) {
        return;
    }
    const Modifiers modifiers{.ctrl = (key.mod & SDL_KMOD_CTRL) != 0,
                              .shift = (key.mod & SDL_KMOD_SHIFT) != 0,
                              .alt = (key.mod & SDL_KMOD_ALT) != 0};
    for (const KeyBinding& binding : bindings().keys) {
        const bool is_its_key =
            binding.letter != 0 ? binding.letter == key.key : binding.position == key.scancode;
        if (is_its_key && binding.allows(modifiers)) {
            pointer_.claim(Device::mouse);
            return begin(control, binding.action);
        }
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
        coming_.turn -=
            Vec2(event.motion.xrel, event.motion.yrel) * tuning.captured_radians_per_window_unit;
        return;
    }
    const Vec2 moved = position - std::exchange(mouse_.position, position);
    if (mouse_.turning) {
        coming_.turn += turn_of_drag(moved);
    }
    if (mouse_.dragging_ground) {
        coming_.drag += moved;
    }
    if (mouse_.turning || mouse_.dragging_ground) {
        coming_.slide += moved;
    }
    // A nudged desk must not take the pointer from the pad or a finger.
    mouse_.unheeded_travel += Vec2(event.motion.xrel, event.motion.yrel);
    if (pointer_.device() == Device::mouse ||
        glm::length(mouse_.unheeded_travel) > tuning.mouse_jitter_window_units) {
        mouse_.unheeded_travel = {};
        pointer_.move(Device::mouse, position);
    }
}

void Input::on_mouse_button(const SDL_Event& event) {
    const bool down = event.type == SDL_EVENT_MOUSE_BUTTON_DOWN;
    mouse_.position = Vec2(event.button.x, event.button.y) * pixels_per_window_unit_;
    if (down || (pointer_.down() && pointer_.device() == Device::mouse)) {
        pointer_.move(Device::mouse, mouse_.position);
    }
    if (event.button.button == SDL_BUTTON_RIGHT) {
        mouse_.turning = down;
    } else if (event.button.button == SDL_BUTTON_MIDDLE) {
        mouse_.dragging_ground = down;
    } else if (event.button.button == SDL_BUTTON_LEFT && down) {
        pointer_.press(Device::mouse, mouse_.position);
    } else if (event.button.button == SDL_BUTTON_LEFT) {
        pointer_.release(Device::mouse);
    }
}

void Input::on_mouse_wheel(const SDL_Event& event) {
    pointer_.claim(Device::mouse);
    if (!ctrl_ || context_ != InputContext::build) {
        coming_.wheel += event.wheel.y;
        return;
    }
    for (int step = std::min(std::abs(event.wheel.integer_y), 360); step > 0; --step) {
        pointer_.act(event.wheel.integer_y > 0 ? Action::turn_on : Action::turn_back);
    }
}

void Input::on_finger(const SDL_Event& event) {
    const Fingers::Id id{event.tfinger.touchID, event.tfinger.fingerID};
    const Vec2 position = Vec2(event.tfinger.x, event.tfinger.y) * view_;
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

void Input::on_pad_button(const SDL_Event& event) {
    const Control control{Control::Kind::button, event.gbutton.which, event.gbutton.button};
    if (event.type == SDL_EVENT_GAMEPAD_BUTTON_UP) {
        return end(control);
    }
    last_pad_ = control.pad;
    wake_ring();
    const std::vector<ButtonBinding>& buttons = bindings().buttons;
    const auto binding = std::ranges::find(buttons, control.code, &ButtonBinding::button);
    if (binding != buttons.end()) {
        begin(control, binding->action);
    }
}

void Input::on_pad_axis(const SDL_Event& event) {
    const float tilt = tilt_of(event.gaxis.value);
    if (std::abs(tilt) > tuning.dead_zone) {
        last_pad_ = event.gaxis.which;
        wake_ring();
    }
    for (const AxisBinding& binding : bindings().axes) {
        if (binding.axis == event.gaxis.axis) {
            const int half = 2 * binding.axis + (binding.direction > 0 ? 1 : 0);
            held_.hold({Control::Kind::axis, event.gaxis.which, half}, binding.action,
                       std::max(tilt * binding.direction, 0.0f));
        }
    }
}

void Input::on_pad_removed(std::uint32_t pad) {
    held_.let_go_of_pad(pad);
    if (pressing_ && device_of(*pressing_) == Device::pad && pressing_->pad == pad) {
        end(*pressing_);
    }
    if (pad == last_pad_ && !pointer_.down()) {
        ring_seconds_left_ = 0;
        pointer_.withdraw(Device::pad);
    }
}

// Whatever is let go while another window has the focus is never reported to this one.
void Input::on_focus_lost() {
    pointer_.cancel(pointer_.device());
    pointer_.withdraw(Device::finger);
    held_.let_go_of_everything();
    pointer_.set_shift(false);
    ctrl_ = false;
    pressing_.reset();
    fingers_ = {};
    thumbs_.lift_all();
    mouse_ = {.position = mouse_.position};
}

void Input::begin(Control control, Action action) {
    held_.hold(control, action);
    if (is_momentary(action)) {
        pointer_.act(action);
    } else if (action == Action::press && !pointer_.down()) {
        pressing_ = control;
        pointer_.press(device_of(control), pointer_.position());
    }
}

void Input::end(Control control) {
    held_.let_go(control);
    if (pressing_ == control) {
        pressing_.reset();
        pointer_.release(device_of(control));
    }
}

void Input::wake_ring() {
    if (pointer_.claim(Device::pad)) {
        ring_seconds_left_ = tuning.ring_seconds;
        pointer_.move(Device::pad, glm::clamp(pointer_.position(), Vec2(0), view_ - 1.0f));
    }
}

void Input::steer_ring(float seconds) {
    const Vec2 stick = shaped({held_.balance(Action::point_left, Action::point_right),
                               held_.balance(Action::point_up, Action::point_down)});
    ring_seconds_left_ -= seconds;
    if (pointer_.device() != Device::pad || (stick == Vec2(0) && !pointer_.down())) {
        return;
    }
    ring_seconds_left_ = tuning.ring_seconds;
    const float speed = tuning.ring_pixels_per_second * shorter_side(view_) / reference_view.y;
    const Vec2 wanted = pointer_.position() + stick * speed * seconds;
    const Vec2 reached = glm::clamp(wanted, Vec2(0), view_ - 1.0f);
    pointer_.move(Device::pad, reached);
    // What the edge of the view stops the ring from doing, the camera does instead.
    const Vec2 pushing = Vec2(glm::notEqual(wanted, reached)) * stick;
    coming_.pan += Vec3(pushing.x, 0, -pushing.y) * seconds;
}

void Input::steer_legs() {
    using enum Action;
    const Vec2 keys{held_.balance(pan_left, pan_right), held_.balance(pan_back, pan_forward)};
    const Vec2 stick{held_.balance(point_left, point_right), held_.balance(point_down, point_up)};
    const Vec2 wish = keys + stick + thumbs_.stick();
    const float tilt = glm::length(wish);
    coming_.stroll = tilt > 0 ? wish * (progress(tuning.dead_zone, 0.95f, tilt) / tilt) : Vec2();
    coming_.hurrying =
        held_.strength(faster) > 0 || glm::length(thumbs_.stick()) > tuning.running_thumb;
}

void Input::steer_camera(float seconds) {
    using enum Action;
    const Vec3 pan{held_.balance(pan_left, pan_right), held_.balance(pan_down, pan_up),
                   held_.balance(pan_back, pan_forward)};
    const float haste = glm::mix(1.0f, tuning.faster_pan, held_.strength(faster));
    coming_.pan += limit_length(pan, 1) * haste * seconds;

    const Vec2 turn =
        shaped({held_.balance(turn_right, turn_left), held_.balance(turn_down, turn_up)});
    coming_.turn += turn * tuning.stick_radians_per_second * seconds;
    // Looking left or up moves the sheet right or down.
    coming_.slide +=
        turn * (tuning.slide_pixels_per_second * seconds * shorter_side(view_) / reference_view.y);

    const float away =
        context_ == InputContext::walk ? 0 : shaped({held_.balance(zoom_in, zoom_out), 0}).x;
    coming_.zoom *= std::pow(tuning.zoom_per_trigger_second, away * seconds) *
                    std::pow(tuning.zoom_per_wheel_step, -coming_.wheel);
    constexpr float most_zoom = 1000; // Finite, however hard the wheel is spun.
    coming_.zoom = std::clamp(coming_.zoom, 1 / most_zoom, most_zoom);
}

// The ground nearest the camera follows the drag.
Vec2 Input::turn_of_drag(Vec2 pixels) const {
    return -pixels * (tuning.drag_radians_per_view / shorter_side(view_));
}

const InputFrame& Input::next_frame(float seconds) {
    held_.repeat(seconds, [this](Action action) { pointer_.act(action); });
    const bool walks = context_ == InputContext::walk;
    walks ? steer_legs() : steer_ring(seconds);
    // In Walk the right trigger is the pointer's button.
    if (const bool pulled = walks && held_.strength(Action::zoom_in) > 0.5f;
        std::exchange(trigger_pulled_, pulled) != pulled) {
        pulled ? pointer_.press(Device::pad, pointer_.position()) : pointer_.release(Device::pad);
    }
    steer_camera(seconds);
    coming_.rewinding = held_.strength(Action::rewind) > 0;
    if (pointer_.device() == Device::pad && !walks) {
        coming_.ring = progress(0, tuning.ring_fade_seconds, ring_seconds_left_);
    }
    coming_.happenings = std::move(frame_.happenings); // Its memory is used again.
    frame_ = std::exchange(coming_, {});
    pointer_.report(frame_);
    return frame_;
}

} // namespace romp
