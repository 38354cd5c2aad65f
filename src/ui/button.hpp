// The look that all buttons share: a rounded face on a thick edge, which sinks when pressed.
#pragma once

#include "ui/faces.hpp"
#include "ui/rect.hpp"
#include "ui/theme.hpp"

namespace romp {
class Canvas;
}

namespace romp::ui {

struct Button {
    Rect rect;
    std::string_view label;
    theme::CardColours colours = theme::action;
    Face face = Face::bold;
    float label_dp = 20; ///< It shrinks if it would not fit.
    bool hovered = false;
    bool pressed = false;
    bool enabled = true;
};

/// Gives the place of its face, for a sign or a picture to be drawn on.
Rect draw_button(Canvas& canvas, const Button& button, float dp);
/// One that floats over the world, as wide as `rect`. Gives the middle of its face.
Vec2 draw_round_button(Canvas& canvas, const Rect& rect, bool hovered, bool pressed);

} // namespace romp::ui
