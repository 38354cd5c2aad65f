// Gives a mesh more corners, so that it can be bent.
#pragma once

#include "assets/model.hpp"

#include <functional>

namespace romp {

/// Halves edges until `is_too_long(middle, length)` is true of none.
Mesh refined(Mesh mesh, const std::function<bool(Vec3, float)>& is_too_long);

} // namespace romp
