// A line of advice in a pill. A word in square brackets is drawn as the button that it names:
// "[A]" as a pad's round green button, "[Esc]" as a key.
#pragma once

#include "ui/canvas.hpp"

namespace romp {

/// What a line does if it would be wider than `widest`. One with buttons in it never folds.
enum class Overflow : std::uint8_t { shrinks, folds };

void draw_prompt(Canvas& canvas, std::string_view text, Vec2 centre, float text_size, float widest,
                 float opacity, Overflow overflow = Overflow::shrinks);

} // namespace romp
