// What the screens ask about the network, in a program that may have no `Together`.
#pragma once

#include "app/modules/together.hpp"

namespace romp {

inline bool is_on_a_network(const Modules& modules) {
    const auto* together = modules.find<Together>();
    return together != nullptr && (together->is_host() || together->is_guest());
}

inline bool is_a_guest(const Modules& modules) {
    const auto* together = modules.find<Together>();
    return together != nullptr && together->is_guest();
}

inline Together::Status network_status(const Modules& modules) {
    const auto* together = modules.find<Together>();
    return together != nullptr ? together->status() : Together::Status{};
}

} // namespace romp
