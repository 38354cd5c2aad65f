// 500 creatures are all sent across a walled town in the same tick, with nothing baked. The slowest
// tick from then on is set beside the median.
#include "game/nav/navigation.hpp"

#include "base/random.hpp"
#include "bench/benchmark.hpp"
#include "game/scripts/block_file.hpp"
#include "game/world.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

constexpr struct {
    int agents = 500;
    int blocks = 8; ///< Along a side of the town.
    float block_metres = 12;
    int settling_ticks = 60;
    /// More than half of them come after the last has its route.
    int ticks = 1260;
    /// Each run is the same to the bit, so a tick's quickest is its cost without the machine's
    /// noise.
    int runs = 3;
} town;

/// Each block has two walls, with a doorway somewhere in each, a terrace with stairs, and a crate.
void add_block(std::vector<Placement>& things, Vec3 corner, Random& random) {
    const auto add_shape = [&](Blockout::Form form, Vec3 at, Vec3 size) {
        things.push_back({.block = std::string(blockout_id),
                          .position = corner + at,
                          .blockout = Blockout{.form = form, .size = size, .steps = 6}});
    };
    for (const Vec3 along : {x_axis, z_axis}) {
        const float doorway = random.between(2, town.block_metres - 4);
        for (const Vec2 ends : {Vec2(0, doorway), Vec2(doorway + 2.5f, town.block_metres)}) {
            add_shape(Blockout::Form::box, along * (ends.x + ends.y) / 2.0f,
                      along * (ends.y - ends.x) + Vec3(0.3f, 2, 0.3f));
        }
    }
    add_shape(Blockout::Form::box, {8, 0, 4}, {3, 0.9f, 3});
    add_shape(Blockout::Form::stairs, {8, 0, 7}, {3, 0.9f, 3});
    things.push_back({.block = "crate", .position = corner + Vec3(random.between(5, 9), 0, 10)});
}

Level walled_town() {
    constexpr std::array cast{"sheep", "person", "dog", "pig", "chicken", "cow", "horse"};
    const int blocks = town.blocks * town.blocks;
    const auto corner_of = [](int block) {
        const int row = block / town.blocks;
        return Vec3(block % town.blocks, 0, row) * town.block_metres;
    };
    Random random(8);
    std::vector<Placement> things;
    std::string sending;
    for (int agent = 0; agent < town.agents; ++agent) {
        const int seat = agent / blocks;
        const int row = seat / 2;
        const Vec3 inside = Vec3(2, 0, 2) + Vec3(seat % 2, 0, row) * Vec3(2, 0, 2.6f);
        const Vec3 goal =
            corner_of(static_cast<int>(random.between(0, static_cast<float>(blocks) - 0.01f))) +
            inside;
        things.push_back({.block = cast[agent % cast.size()],
                          .position = corner_of(agent % blocks) + inside,
                          .variant = static_cast<std::uint32_t>(agent)});
        sending += fmt::format("nav.moveTo({}, Vec({}, 0, {}))\n", agent + 1, goal.x, goal.z);
    }
    for (int block = 0; block < blocks; ++block) {
        add_block(things, corner_of(block), random);
    }
    Level level;
    level.settings.grounds.garden = false;
    for (const Placement& thing : things) {
        level.things.set(static_cast<ThingId>(level.things.size() + 1), thing);
    }
    level.scripts.set(ScriptKey::of_level(),
                      {fmt::format("wait({})\n{}", seconds_in(town.settling_ticks + 1), sending)});
    return level;
}

} // namespace

Result<Measurement> measure_nav(int threads, Log& /*log*/) {
    const Blocks blocks = built_in_blocks();
    Measurement result{.name = "nav", .baseline = "the median tick"};
    std::vector<double> ms(town.ticks, std::numeric_limits<double>::max());
    double noisiest = 0;
    for (int run = 0; run < town.runs; ++run) {
        World world(blocks, walled_town(), {.threads = threads});
        for (int tick = 0; tick < town.settling_ticks; ++tick) {
            world.tick();
        }
        const nav::State& now = world.systems().navigation->now();
        std::vector<double> own;
        std::set<ThingId> routed;
        std::optional<int> all_routed_after;
        for (int tick = 0; tick < town.ticks; ++tick) {
            own.push_back(milliseconds_for([&] { world.tick(); }));
            ms[tick] = std::min(ms[tick], own.back());
            for (const auto& [id, journey] : now.journeys) {
                journey.insists&& journey.has_route() ? void(routed.insert(id)) : void();
            }
            if (!all_routed_after && std::ssize(routed) == town.agents) {
                all_routed_after = tick;
            }
        }
        if (!all_routed_after) {
            return fail(
                {fmt::format("Only {} of the creatures got a route.", routed.size()), "nav"});
        }
        noisiest = std::max(noisiest, std::ranges::max(own) / median_of(own));
        std::size_t bytes = 0;
        for (const auto& [tile, sheet] : now.map.sheets()) {
            bytes += sheet.tile.bytes();
        }
        result.facts = {{"threads", std::to_string(threads)},
                        {"agents", std::to_string(town.agents)},
                        {"ticks_to_route", std::to_string(*all_routed_after)},
                        {"searches", std::to_string(now.tally.searches)},
                        {"tiles_baked", std::to_string(now.tally.tiles_baked)},
                        {"graph_bytes", std::to_string(bytes)},
                        {"hash", fmt::format("{:016x}", world.hash())}};
    }
    const auto slowest = std::ranges::max_element(ms);
    result.ms = *slowest;
    result.baseline_ms = median_of(ms);
    result.facts.emplace_back("slowest_tick", std::to_string(slowest - ms.begin()));
    result.facts.emplace_back("noisiest_ratio", fmt::format("{:.2f}", noisiest));
    return result;
}

} // namespace romp
