// The keys and pad buttons that are down, and the sticks that are tilted, with what each asks for.
#pragma once

#include "input/action.hpp"

#include <functional>
#include <vector>

namespace romp {

/// One key, pad button or half of a pad axis.
struct Control {
    enum class Kind : std::uint8_t { key, button, axis };

    Kind kind{};
    std::uint32_t pad = 0; ///< Zero for a key.
    int code = 0;

    bool operator==(const Control&) const = default;
};

class HeldControls {
public:
    void hold(Control control, Action action, float strength = 1);
    void let_go(Control control);
    void let_go_of_pad(std::uint32_t pad);
    void let_go_of_keys();
    void let_go_of_everything() { held_.clear(); }
    /// A shortcut ends when one of its modifiers is let go, even if its key is not.
    void let_go_of_shortcuts();

    /// From 0 to 1: the most that any control asks for it, before dead zones.
    float strength(Action action) const;
    float balance(Action less, Action more) const { return strength(more) - strength(less); }

    /// Lets time pass, and calls `again` for each action that is due to repeat.
    void repeat(float seconds, const std::function<void(Action)>& again);

private:
    struct Held {
        Control control;
        Action action{};
        float strength = 0;
        float seconds_to_repeat = 0;
    };

    std::vector<Held> held_;
};

} // namespace romp
