// Follows the pointer over one button. A click is a press and a release that are both on it.
#pragma once

#include "input/input_frame.hpp"

#include <utility>

namespace romp {

class Click {
public:
    /// Give it every happening, in order. True for the one that completes a click.
    bool follow(const Happening& happening, bool is_on_button) {
        using Kind = Happening::Kind;
        if (happening.kind == Kind::moved || happening.kind == Kind::action) {
            return false;
        }
        const bool presses = happening.kind == Kind::pressed && is_on_button;
        const bool was_pressed = std::exchange(is_pressed_, presses);
        return was_pressed && happening.kind == Kind::released && is_on_button;
    }

    /// For when the release will go to something else.
    void cancel() { is_pressed_ = false; }
    bool is_pressed() const { return is_pressed_; }

private:
    bool is_pressed_ = false;
};

} // namespace romp
