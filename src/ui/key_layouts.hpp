// Which keys the on-screen keyboard has, and where they lie.
#pragma once

#include "input/input_frame.hpp"
#include "ui/rect.hpp"

namespace romp::ui {

struct ScreenKey {
    Action action = Action::type;
    std::string_view plain; ///< What it types, or else its label.
    std::string_view shifted;
    bool is_shift = false;
    Rect cells; ///< In columns and rows.
};

struct KeyLayout {
    Vec2 grid;              ///< Columns and rows.
    Vec2 pitch;             ///< In dp, where there is room for it.
    std::string_view first; ///< The key that a pad's ring starts on.
    std::vector<ScreenKey> keys;
};

const KeyLayout& wide_keys();
/// The same keys in fewer columns, for a phone that is held upright.
const KeyLayout& narrow_keys();
const KeyLayout& number_keys();

} // namespace romp::ui
