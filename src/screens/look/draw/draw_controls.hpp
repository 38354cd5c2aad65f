// Draws what is pressed around and over the graph: buttons, lists of blocks, and the dial.
#pragma once

#include "screens/look/panel/panel.hpp"
#include "ui/canvas.hpp"

namespace romp::look {

void draw_buttons(Canvas& canvas, const Panel& panel);
void draw_block_list(Canvas& canvas, const Panel& panel, const BlockList& list);
/// The dial, a wire's menu, and a block on its way out of the list, whichever there are.
void draw_pop_ups(Canvas& canvas, const Panel& panel, Vec2 pointer);

} // namespace romp::look
