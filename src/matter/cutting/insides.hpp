// What a fresh face looks like: grain in wood, grit in stone, a sheen on glass.
#pragma once

#include "assets/model.hpp"
#include "assets/substance.hpp"

namespace romp::cutting {

Material inside_material(Substance substance, Vec3 colour);
/// Lays that material's picture on, with its grain along one axis.
void lay_grain(Mesh& mesh, int axis);

} // namespace romp::cutting
