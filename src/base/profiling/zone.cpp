#include "base/profiling/zone.hpp"

#ifdef TRACY_ENABLE
#include <tracy/TracyC.h>

#include <bit>
#include <cstring>
#endif

namespace romp {

#ifdef TRACY_ENABLE

Zone::Zone(std::string_view name, std::source_location place) {
    const char* file = place.file_name();
    const char* function = place.function_name();
    const std::uint64_t source =
        ___tracy_alloc_srcloc_name(place.line(), file, std::strlen(file), function,
                                   std::strlen(function), name.data(), name.size(), 0);
    context_ = std::bit_cast<std::uint64_t>(___tracy_emit_zone_begin_alloc(source, 1));
}

Zone::~Zone() {
    ___tracy_emit_zone_end(std::bit_cast<TracyCZoneCtx>(context_));
}

void mark_end_of_frame() {
    ___tracy_emit_frame_mark(nullptr);
}

#else

Zone::Zone(std::string_view /*name*/, std::source_location /*place*/) {}
Zone::~Zone() = default;
void mark_end_of_frame() {}

#endif

} // namespace romp
