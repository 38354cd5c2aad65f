// How Build's frame grows with the number of models in the packs.
#pragma once

#include "bench/benchmark.hpp"

namespace romp {

/// Adds its times to the parts of `measurement`, and their ratios to the facts.
void measure_big_catalog(Log& log, Measurement& measurement);

} // namespace romp
