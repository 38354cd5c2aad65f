// The small models that show how things are joined, and those that effects throw about.
#pragma once

#include "assets/model.hpp"

namespace romp {

/// One twist of a rope with a radius of 1, from the origin to y = 1. Lengths laid end to end match.
ModelRef rope_twist_model();
/// These are centred and about 1 m across.
ModelRef knot_model();
ModelRef glue_blob_model();
/// A hinge's pin, along Y.
ModelRef pin_model();
/// White, for tinting.
ModelRef drop_model();
/// White and open-ended, with a radius of 1, from the origin to y = 1.
ModelRef rod_model();

} // namespace romp
