// The toy box's whole frame, for the benchmarks that time it.
#pragma once

#include "bench/benchmark.hpp"
#include "world/level.hpp"

namespace romp {

inline constexpr int frame_rounds = 3;

/// A hundred stacks of three, all in view, behind a person.
Level crate_yard();
/// Adds one of the `frame_rounds` of frames of `level` to `measurement`.
Result<> measure_frames(Level level, int threads, Log& log, Measurement& measurement);

} // namespace romp
