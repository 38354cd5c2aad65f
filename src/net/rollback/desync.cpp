#include "net/rollback/desync.hpp"

#include <fmt/ranges.h>

namespace romp::net::rollback {

Desync Desync::between(const World& world, Tick tick, const Hashes& ours, const Hashes& theirs) {
    Desync desync{.tick = tick};
    const PooledList<World::PartHash> parts = world.hashes();
    for (const auto& [part, one, other] : std::views::zip(parts, ours, theirs)) {
        if (one != other) {
            desync.systems.emplace_back(part.name);
        }
    }
    return desync;
}

void Desync::narrow(const World& world, std::span<const Hashes> ours,
                    std::span<const Hashes> theirs) {
    const auto [one, other] = std::ranges::mismatch(ours, theirs);
    if (ours.size() == theirs.size() && one != ours.end()) {
        *this = between(world, tick - (ours.end() - one - 1), *one, *other);
        is_exact = true;
    }
}

std::string Desync::sentence(std::string_view guest) const {
    const std::string when =
        is_exact ? fmt::format("at tick {}", tick)
                 : fmt::format("between ticks {} and {}", tick - guess_tuning.check_every, tick);
    return fmt::format("{}'s game fell out of step with the host's {}, in {}.", guest, when,
                       fmt::join(systems | std::views::take(4), ", "));
}

} // namespace romp::net::rollback
