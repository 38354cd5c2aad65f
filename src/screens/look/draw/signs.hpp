// The little drawings on the panel's buttons. Each fills a square that reaches `radius` each way.
#pragma once

#include "screens/look/panel/layout.hpp"
#include "ui/canvas.hpp"

namespace romp::look {

void draw_sign(Canvas& canvas, Deed deed, Vec2 centre, float radius, Ink ink);
/// − or +, or for a choice, an arrow that way. `direction` is -1 or 1.
void draw_step_sign(Canvas& canvas, int direction, bool cycles, Vec2 centre, float radius);
void draw_tick(Canvas& canvas, Vec2 centre, float radius, Ink ink);
/// An arrowhead that points along `toward`.
void draw_chevron(Canvas& canvas, Vec2 toward, Vec2 centre, float radius, Ink ink);

} // namespace romp::look
