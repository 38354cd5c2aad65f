// Build, with little to work on and with a great deal.
#include "bench/editor_catalog.hpp"
#include "bench/editor_level.hpp"
#include "bench/editor_screen.hpp"

#include <filesystem>

namespace romp {

Result<Measurement> measure_editor(int threads, Log& log) {
    Measurement measurement = measure_big_levels(threads);
    try {
        measure_big_screens(threads, log, measurement);
        measure_big_catalog(log, measurement);
    } catch (const Failure& failure) {
        return fail(failure.error());
    } catch (const std::filesystem::filesystem_error& error) {
        return fail({"The files to measure with couldn't be written.", "editor", {}, error.what()});
    }
    return measurement;
}

} // namespace romp
