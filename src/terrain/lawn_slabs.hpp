// The lawn as solid slabs, with holes left in it for terrains.
#pragma once

#include "physics/shape.hpp"

#include <span>

namespace romp {

/// All that is below height 0 and within `reach`, but for what is under each of `holes`.
Shape slabs_around(std::span<const Bounds> holes, float reach);

} // namespace romp
