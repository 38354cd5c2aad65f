// The same work as in `editor_level`, but done through Build's screen with every panel open.
#pragma once

#include "bench/benchmark.hpp"

namespace romp {

/// Adds what a click on a thing, a turn and its undo take among 500 things and among 50,000.
void measure_big_screens(int threads, Log& log, Measurement& measurement);

} // namespace romp
