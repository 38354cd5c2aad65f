// Turns drops of liquid into blobs to draw, and the hot ones into light.
#pragma once

#include "render/draw_list.hpp"

namespace romp {

class Goo;
class Spill;

/// `blend` is how far the frame is from the tick before to this one.
void draw_liquids(DrawList& list, const Goo& goo, float blend);
/// A past moment's, which may be null.
void draw_liquids(DrawList& list, const Goo& goo, const Spill* spill);

} // namespace romp
