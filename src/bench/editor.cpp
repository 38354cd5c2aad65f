// Build, with little to work on and with a great deal.
#include "bench/editor_catalog.hpp"
#include "bench/editor_level.hpp"

namespace romp {

Result<Measurement> measure_editor(int threads, Log& log) {
    Measurement measurement = measure_big_levels(threads);
    return measure_big_catalog(log, measurement).transform([&] { return measurement; });
}

} // namespace romp
