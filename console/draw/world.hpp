// The parts of a frame. The ordering table sorts them, so they may be drawn in any order.
#pragma once

#include "draw/view.hpp"

namespace romp::console::draw {

/// Gives the colour to clear the screen to, which is the lawn's.
Rgb draw_sky(Frame& frame, const View& view);
/// The geometry coprocessor must be readied. With a `layer`, they are at no distance, and in no
/// fog.
void draw_chunks(Frame& frame, const View& view, std::span<const format::Chunk> chunks,
                 int layer = 0);
void draw_scenery(Frame& frame, const View& view);
void draw_figures(Frame& frame, const View& view, const Sight& sight);
void draw_bursts(Frame& frame, const View& view, const Sight& sight);
/// These two are on the overlay, so it matters which comes first.
void draw_signs(Frame& frame, const View& view, const Sight& sight);
void draw_hud(Frame& frame, const View& view, const Sight& sight);

} // namespace romp::console::draw
