// What the screens ask about the network, in a program that may have no `Together`.
#pragma once

#include "app/modules/together.hpp"
#include "app/settings/preference_keeper.hpp"
#include "screens/together/names.hpp"

namespace romp {

inline bool is_on_a_network(const Modules& modules) {
    const auto* together = modules.find<Together>();
    return together != nullptr && (together->is_host() || together->is_guest());
}

inline bool is_a_guest(const Modules& modules) {
    const auto* together = modules.find<Together>();
    return together != nullptr && together->is_guest();
}

/// That of this machine's first player.
inline std::string first_players_name(const Modules& modules) {
    const auto* together = modules.find<Together>();
    const std::string given =
        plain_line(together != nullptr ? together->given_name() : "", Badge::longest_name);
    return given.empty() ? chosen_name(preferences_of(modules)) : given;
}

inline Together::Status network_status(const Modules& modules) {
    const auto* together = modules.find<Together>();
    return together != nullptr ? together->status() : Together::Status{};
}

} // namespace romp
