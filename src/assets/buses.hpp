// The groups that sounds are mixed in. Each is turned up, down or ducked as one.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace romp {

/// `guide` is the interface and the pings. No game can turn it down, so it has no name.
enum class Bus : std::uint8_t { effects, voices, ambience, music, guide };

inline constexpr auto bus_names =
    std::to_array<std::string_view>({"effects", "voices", "ambience", "music"});

/// A factor for each bus that has a name.
using BusGains = std::array<float, bus_names.size()>;
inline constexpr BusGains full_gains{1, 1, 1, 1};

} // namespace romp
