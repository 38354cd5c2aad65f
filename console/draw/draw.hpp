// The renderer. It may be asked to draw only when the machine is ready for a frame.
#pragma once

#include "format/picture.hpp"
#include "play/sight.hpp"

namespace romp::console::draw {

/// The level's pages must be in video memory.
void draw_frame(const format::PicturePart& part, const Sight& sight);
/// It needs no level, and is for the low resolution. `share` is from 0 to 256.
void draw_loading_picture(int share);

} // namespace romp::console::draw
