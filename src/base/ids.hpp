// The handle by which everything refers to a thing, and the clock that the world keeps.
#pragma once

#include <cstdint>

namespace romp {

/// Counts up from 1 and is never given to another thing, so a stale id finds nothing.
enum class ThingId : std::uint32_t { none = 0 };

using Tick = std::int64_t;

inline constexpr int ticks_per_second = 60;
inline constexpr float tick_seconds = 1.0f / ticks_per_second;

constexpr float seconds_in(Tick ticks) {
    return static_cast<float>(ticks) * tick_seconds;
}

} // namespace romp
