#include "base/os_network.hpp"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include <algorithm>
#include <bit>

namespace romp::os {

std::vector<Network> networks() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) {
        return {};
    }
    const auto number = [](const sockaddr* address) {
        return ntohl(std::bit_cast<sockaddr_in>(*address).sin_addr.s_addr);
    };
    std::vector<Network> found;
    for (const ifaddrs* each = first; each; each = each->ifa_next) {
        if (each->ifa_addr && each->ifa_netmask && each->ifa_addr->sa_family == AF_INET &&
            (each->ifa_flags & IFF_UP) != 0 &&
            (each->ifa_flags & (IFF_BROADCAST | IFF_LOOPBACK)) != 0) {
            const std::uint32_t own = number(each->ifa_addr);
            found.push_back({.own_address = own,
                             .broadcast_address = own | ~number(each->ifa_netmask),
                             .is_loopback = (each->ifa_flags & IFF_LOOPBACK) != 0});
        }
    }
    freeifaddrs(first);
    std::ranges::stable_sort(found, {}, &Network::is_loopback);
    return found;
}

} // namespace romp::os
