// Marks stretches of work for the Tracy profiler. They do nothing unless the build has ROMP_TRACY,
// and only zone.cpp knows whether it has, so switching it rebuilds one file.
#pragma once

#include <cstdint>
#include <source_location>
#include <string_view>

namespace romp {

/// Lasts until the end of its scope.
class Zone {
public:
    explicit Zone(std::string_view name,
                  std::source_location place = std::source_location::current());
    ~Zone(); // NOLINT(*-trivially-destructible): with Tracy it isn't.
    Zone(const Zone&) = delete;
    Zone& operator=(const Zone&) = delete;

private:
    std::uint64_t context_ = 0;
};

void mark_end_of_frame();

} // namespace romp
