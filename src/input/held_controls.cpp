#include "input/held_controls.hpp"

#include <algorithm>

namespace romp {
namespace {

constexpr float first_repeat_seconds = 0.4f;
constexpr float repeat_seconds = 0.1f;
constexpr float text_repeat_seconds = 0.04f;

} // namespace

void HeldControls::hold(Control control, Action action, float strength) {
    let_go(control);
    held_.push_back({control, action, strength, first_repeat_seconds});
}

void HeldControls::let_go(Control control) {
    std::erase_if(held_, [&](const Held& held) { return held.control == control; });
}

void HeldControls::let_go_of_pad(std::uint32_t pad) {
    std::erase_if(held_, [&](const Held& held) {
        return held.control.kind != Control::Kind::key && held.control.pad == pad;
    });
}

void HeldControls::let_go_of_keys() {
    std::erase_if(held_, [](const Held& held) { return held.control.kind == Control::Kind::key; });
}

void HeldControls::let_go_of_shortcuts() {
    std::erase_if(held_, [](const Held& held) {
        return held.control.kind == Control::Kind::key && is_momentary(held.action);
    });
}

float HeldControls::strength(Action action) const {
    float most = 0;
    for (const Held& held : held_) {
        if (held.action == action) {
            most = std::max(most, held.strength);
        }
    }
    return most;
}

void HeldControls::repeat(float seconds, const std::function<void(Action)>& again) {
    for (Held& held : held_) {
        const float interval = is_text_step(held.action) ? text_repeat_seconds : repeat_seconds;
        // One slow frame must not turn a short press into a long one.
        held.seconds_to_repeat -= std::min(seconds, interval);
        if (repeats(held.action) && held.seconds_to_repeat <= 0) {
            held.seconds_to_repeat += interval;
            again(held.action);
        }
    }
}

} // namespace romp
