// Drawings of a pad, a joystick, a mouse and fingers, which light up and move as the real ones do.
#pragma once

#include "input/readings.hpp"
#include "screens/shell/draw/painter.hpp"

namespace romp::menu {

/// Of a pad's gyro: pitch, yaw and roll, in radians a second.
Vec3 spin_of(const Readings& readings, int pad);

/// `lean` is how far it is turned, in pitch, yaw and roll.
void draw_pad(Painter& painter, const Rect& rect, const Readings& readings, int pad, Vec3 lean);
void draw_joystick(Painter& painter, const Rect& rect, const Readings& readings, int joystick);
void draw_mouse(Painter& painter, const Rect& rect, const Readings& readings);
void draw_gyro(Painter& painter, const Rect& rect, Vec3 spin);
void draw_touches(Painter& painter, std::span<const Vec2> touches);

} // namespace romp::menu
