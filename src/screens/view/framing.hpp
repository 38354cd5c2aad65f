// Where the camera stands for a small picture of one thing.
#pragma once

#include "render/draw_list.hpp"

namespace romp {

/// A long lens from `direction`, close enough that a ball of `radius` just fills the picture.
Camera framing(Vec3 centre, float radius, Vec3 direction);
/// Frames the models of `list` as tightly as they will go, cutting off what is below `lowest`.
void frame_models(DrawList& list, Vec3 direction, float lowest = -100);
/// A model of any size, seen from its front corner.
DrawList portrait_of(const Model& model);

} // namespace romp
