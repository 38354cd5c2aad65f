// Draws the sheet, and the wires and cards on it.
#pragma once

#include "screens/look/draw/card_motion.hpp"
#include "screens/look/draw/liveliness.hpp"
#include "ui/canvas.hpp"

namespace romp::look {

void draw_graph(Canvas& canvas, const Panel& panel, const CardMotion& motion,
                const Liveliness& life, float seconds);

} // namespace romp::look
