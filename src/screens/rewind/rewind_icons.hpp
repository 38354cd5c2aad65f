// The pictures on the rewind strip, drawn from plain shapes so that they are sharp at any size.
#pragma once

#include "screens/rewind/strip.hpp"
#include "ui/canvas.hpp"
#include "world/events.hpp"

namespace romp {

/// While `paused`, the pause button shows the sign for play.
void draw_button_icon(Canvas& canvas, Strip::Button button, bool paused, const Rect& rect);
/// Two arrowheads, pointing back.
void draw_rewind_icon(Canvas& canvas, const Rect& rect, Ink ink);
/// A burst for a hit, a dizzy face for a fall, a star for a point.
void draw_landmark_icon(Canvas& canvas, Event::Kind kind, const Rect& rect);

} // namespace romp
