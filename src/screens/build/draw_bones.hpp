// Draws a creature's skeleton over its model, while its bones are being posed.
#pragma once

#include "screens/build/aim.hpp"
#include "screens/build/workbench.hpp"
#include "ui/canvas.hpp"

namespace romp::build {

void draw_bones(Canvas& canvas, const Workbench& bench, const Aim& aim);

} // namespace romp::build
