// What the tests of Build share.
#pragma once

#include "screens/build/build_screen.hpp"
#include "screens/hands.hpp"

namespace romp::test {

inline std::unique_ptr<Player> built(const Hands& hands, Level level = {},
                                     PlayOptions options = {}) {
    options.mode = Mode::build;
    return hands.run(std::move(options), std::move(level));
}

inline const Placement& placed(const Player& player, std::uint32_t id) {
    return player.world().level().things.at(ThingId{id});
}

inline const build::Workbench& bench_of(const Player& player) {
    return player.modules().get<BuildScreen>().bench();
}

inline std::vector<std::uint32_t> selected(const Player& player) {
    std::vector<std::uint32_t> ids;
    for (const ThingId id : bench_of(player).selection.ids()) {
        ids.push_back(std::to_underlying(id));
    }
    return ids;
}

/// Crates with the ids 1, 2 and so on.
inline Level crates_at(const std::vector<Vec3>& positions) {
    Level level;
    for (const Vec3 position : positions) {
        level.things.set(static_cast<ThingId>(level.things.size() + 1),
                         {.block = "crate", .position = position});
    }
    return level;
}

inline testing::AssertionResult is_at(Vec3 found, Vec3 wanted, float within = 0.002f) {
    return testing::AssertionResult(glm::distance(found, wanted) <= within)
           << found.x << ", " << found.y << ", " << found.z;
}

} // namespace romp::test
