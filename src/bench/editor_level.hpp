// How Build's work grows with the level: picking, an edit with its undo, and loading.
#pragma once

#include "bench/benchmark.hpp"
#include "world/level.hpp"

namespace romp {

/// Toys, shapes and models in equal parts, 3 m apart from the origin on, each row a family.
Level town_of(int count);

/// Its time and baseline are an edit and its undo among 50,000 things and among 500. The other
/// times are parts, and each ratio is a fact.
Measurement measure_big_levels(int threads);

} // namespace romp
