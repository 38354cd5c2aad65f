// What is left of a prop that has melted or burnt. Each fills a unit box that stands on the origin.
#pragma once

#include "assets/model.hpp"

namespace romp {

/// White, to be tinted.
ModelRef puddle_model();
ModelRef ash_model();

} // namespace romp
