// The developer's view from outside: what streaming and culling keep for the player's camera.
#pragma once

#include "render/draw_list.hpp"
#include "ui/canvas.hpp"

namespace romp {

/// Gives a finished list an onlooker, and draws the edges of its own camera's view.
void look_from_outside(DrawList& list, Canvas& canvas, Vec2 size);

} // namespace romp
