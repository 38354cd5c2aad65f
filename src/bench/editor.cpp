// Build, with little to work on and with a great deal.
#include "bench/editor_level.hpp"

namespace romp {

Result<Measurement> measure_editor(int threads, Log& /*log*/) {
    return measure_big_levels(threads);
}

} // namespace romp
