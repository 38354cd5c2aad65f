// Runs code that a game brought with it, and comes back even if that crashes or never ends.
#pragma once

#include <cstdint>
#include <string_view>

namespace romp::os {

enum class Crash : std::uint8_t { none, bad_address, bad_sum, trap, exception, endless };

/// Of processor time, for one call.
inline constexpr int most_foreign_seconds = 2;

/// A crash skips the destructors of that code. One that leaves no way back, as `abort` does, ends
/// the program with a message and status 1.
Crash run_foreign(void (*code)(void* data), void* data);

/// "It used a bad address", and so on.
std::string_view cause_of(Crash crash);

/// While one lives, the foreign code has called back into Romp's own, which is never jumped out of.
class OwnCode {
public:
    OwnCode();
    ~OwnCode();
    OwnCode(const OwnCode&) = delete;
    OwnCode& operator=(const OwnCode&) = delete;
};

} // namespace romp::os
