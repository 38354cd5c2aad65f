// From the world's sky to what the renderer is told.
#pragma once

#include "render/draw_list.hpp"
#include "world/settings.hpp"

namespace romp {

struct Forecast;

/// As it is at the list's `seconds`. With `is_calm` there are no flashes of lightning.
void draw_sky(DrawList& list, const Forecast& forecast, const Grounds& grounds, bool is_calm);

} // namespace romp
