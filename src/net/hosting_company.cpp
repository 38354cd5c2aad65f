#include "net/hosting_company.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

namespace romp::net {

std::string distinct_name(const std::string& name, const World& world,
                          std::vector<std::string> also_taken) {
    for (const Player* player : world.players().all()) {
        // Someone who is away may be the very one who is coming in again.
        if (!player->badge.away) {
            also_taken.push_back(player->badge.name);
        }
    }
    std::string distinct = name;
    for (int number = 2; !name.empty() && std::ranges::contains(also_taken, distinct); ++number) {
        distinct = fmt::format("{} {}", plain_line(name, Badge::longest_name - 3), number);
    }
    return distinct;
}

} // namespace romp::net
