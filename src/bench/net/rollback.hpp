// What a rollback costs, beside the ticks that it runs again.
#pragma once

#include "bench/benchmark.hpp"

namespace romp {

/// Plays a minute of Bat Duel between two, in which every tick is a rollback of 8. It adds the
/// means of these, and the first as a multiple of the second:
///  - a rollback: the restore, the ticks, and the snapshot that is taken on the way;
///  - `World::tick` and nothing else, in a world that is given the same inputs on time;
///  - recording that tick for rewinding, as play does when it isn't by rollback;
///  - what hashing adds to one rollback in 32.
void add_rollback_cost(Measurement& result, int threads);

} // namespace romp
