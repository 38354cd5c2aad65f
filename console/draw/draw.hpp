// The renderer. Nothing here may be called unless the machine is ready for a frame.
#pragma once

#include "play/sight.hpp"

namespace romp::console::draw {

/// `cooked` is the level's picture part, which stays until the next. Its pages are in video memory.
void open(const void* cooked);
void frame(const Sight& sight);
/// It needs no level. `share` is from 0 to 256.
void loading_picture(int share);

} // namespace romp::console::draw
