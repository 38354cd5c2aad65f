// Lines that lie on the ground: a brush's reach, and the edge of a terrain.
#pragma once

#include "screens/build/aim.hpp"
#include "screens/view/markers.hpp"
#include "ui/canvas.hpp"

namespace romp::build {

void draw_land_lines(Canvas& canvas, const Landscape& land, const Markers& markers, const Aim& aim);

} // namespace romp::build
