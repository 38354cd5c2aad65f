// What asio can't tell about this machine's networks.
#pragma once

#include <cstdint>
#include <vector>

namespace romp::os {

struct Network {
    std::uint32_t own_address = 0; ///< Both are IPv4, with the first number in the highest byte.
    std::uint32_t broadcast_address = 0;
    bool is_loopback = false;
};

/// Those that are up and can carry a broadcast, with loopback last.
std::vector<Network> networks();

} // namespace romp::os
