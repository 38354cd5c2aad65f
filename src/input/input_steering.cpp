// `Input`: what the actions that last do to the ring, the legs and the camera.
#include "input/input.hpp"
#include "input/input_tuning.hpp"

#include <cmath>

namespace romp {
namespace {

/// Nothing inside the round dead zone, then squared, for fine aim near the middle.
Vec2 shaped(Vec2 stick) {
    const float tilt = glm::length(stick);
    const float amount = progress(input_tuning.dead_zone, 1, tilt);
    return amount > 0 ? stick * (amount * amount / tilt) : Vec2(0);
}

/// From -1 to 1, with nothing inside the dead zone.
float awake(float tilt) {
    return std::copysign(progress(input_tuning.dead_zone, 1, std::abs(tilt)), tilt);
}

} // namespace

void Input::steer(float seconds) {
    const bool walks = context_ == InputContext::walk;
    walks ? steer_legs() : steer_ring(seconds);
    steer_camera(seconds);
    coming_.rewinding = board_.strength(Action::rewind) > 0;
    if (pointer_.device() == Device::pad && !walks && context_ != InputContext::listening) {
        coming_.ring = progress(0, input_tuning.ring_fade_seconds, ring_seconds_left_);
    }
}

void Input::wake_ring() {
    if (pointer_.claim(Device::pad)) {
        ring_seconds_left_ = input_tuning.ring_seconds;
        pointer_.move(Device::pad, glm::clamp(pointer_.position(), Vec2(0), view_ - 1.0f));
    }
}

void Input::steer_ring(float seconds) {
    const Vec2 stick = shaped({board_.balance(Action::point_left, Action::point_right),
                               board_.balance(Action::point_up, Action::point_down)});
    ring_seconds_left_ -= seconds;
    if (pointer_.device() != Device::pad || (stick == Vec2(0) && !pointer_.down())) {
        return;
    }
    ring_seconds_left_ = input_tuning.ring_seconds;
    const float speed =
        input_tuning.ring_pixels_per_second * shorter_side(view_) / reference_view.y;
    const Vec2 wanted = pointer_.position() + stick * speed * seconds;
    const Vec2 reached = glm::clamp(wanted, Vec2(0), view_ - 1.0f);
    pointer_.move(Device::pad, reached);
    // What the edge of the view stops the ring from doing, the camera does instead.
    const Vec2 pushing = Vec2(glm::notEqual(wanted, reached)) * stick;
    coming_.pan += Vec3(pushing.x, 0, -pushing.y) * seconds;
}

void Input::steer_legs() {
    using enum Action;
    const Vec2 keys{board_.balance(pan_left, pan_right), board_.balance(pan_back, pan_forward)};
    const Vec2 wish = keys + thumbs_.stick();
    const float tilt = glm::length(wish);
    coming_.stroll =
        tilt > 0 ? wish * (progress(input_tuning.dead_zone, 0.95f, tilt) / tilt) : Vec2();
    coming_.hurrying =
        board_.strength(faster) > 0 || glm::length(thumbs_.stick()) > input_tuning.running_thumb;
}

void Input::steer_camera(float seconds) {
    using enum Action;
    const Vec3 pan{awake(board_.balance(pan_left, pan_right)),
                   awake(board_.balance(pan_down, pan_up)),
                   awake(board_.balance(pan_back, pan_forward))};
    const float haste = glm::mix(1.0f, input_tuning.faster_pan, board_.strength(faster));
    coming_.pan += limit_length(pan, 1) * haste * seconds;

    const Vec2 turn =
        shaped({board_.balance(turn_right, turn_left), board_.balance(turn_down, turn_up)});
    // The view turns with a gyro degree for degree, so that has no dead zone and no curve.
    const Vec2 spin{board_.spin(turn_left) - board_.spin(turn_right),
                    board_.spin(turn_up) - board_.spin(turn_down)};
    coming_.turn += felt((turn * input_tuning.stick_radians_per_second + spin) * seconds);
    // Looking left or up moves the sheet right or down.
    coming_.slide += turn * (input_tuning.slide_pixels_per_second * seconds * shorter_side(view_) /
                             reference_view.y);

    const float away = shaped({board_.balance(zoom_in, zoom_out), 0}).x;
    coming_.zoom *= std::pow(input_tuning.zoom_per_trigger_second, away * seconds) *
                    std::pow(input_tuning.zoom_per_wheel_step, -coming_.wheel);
    constexpr float most_zoom = 1000; // Finite, however hard the wheel is spun.
    coming_.zoom = std::clamp(coming_.zoom, 1 / most_zoom, most_zoom);
}

// The ground nearest the camera follows the drag.
Vec2 Input::turn_of_drag(Vec2 pixels) const {
    return -pixels * (input_tuning.drag_radians_per_view / shorter_side(view_));
}

Vec2 Input::felt(Vec2 turn) const {
    return turn * feel_.sensitivity * Vec2(feel_.invert_x ? -1 : 1, feel_.invert_y ? -1 : 1);
}

} // namespace romp
