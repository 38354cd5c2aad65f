// How the gizmo's handles look.
#pragma once

#include "screens/build/gizmo.hpp"
#include "ui/canvas.hpp"

namespace romp::build {

/// `hot` is the id of the one that is pointed at or held.
void draw_gizmo(Canvas& canvas, std::span<const Handle> handles, std::string_view hot, float dp);

} // namespace romp::build
