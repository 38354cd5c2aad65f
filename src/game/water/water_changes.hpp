// Carries a change to the water over to other water: the level's to what is running, or back.
#pragma once

#include "world/water.hpp"

namespace romp {

/// `saved`, with what has changed from `before` to `after`. The sea and each pond change on their
/// own.
Water changed_alike(const Water& before, const Water& after, Water saved);

} // namespace romp
