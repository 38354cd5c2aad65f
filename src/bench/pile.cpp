// 2,000 awake one-metre boxes falling into a pile: the world's whole tick, recorded for rewinding,
// beside Jolt alone.
#include "bench/pile.hpp"

#include "bench/benchmark.hpp"
#include "game/rewind/timeline.hpp"
#include "game/world.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

Block pile_box() {
    return {.id = "box",
            .shape = {Solid::box({0, 0.5f, 0}, Vec3(0.5f), 0.05f)},
            .body = {.mass = 1000, .friction = 0.5f}};
}

} // namespace

std::vector<Vec3> pile_positions() {
    constexpr float spacing = 1.2f;
    std::vector<Vec3> positions;
    for (int layer = 0; layer < 20; ++layer) {
        const float offset = layer % 2 == 1 ? 0.4f : 0;
        for (int cell = 0; cell < 100; ++cell) {
            const int row = cell / 10;
            positions.push_back(Vec3(cell % 10, layer, row) * spacing + Vec3(offset, 0.1f, offset));
        }
    }
    return positions;
}

World RecordedPile::open(Blocks& blocks, int threads) {
    Level level;
    const std::string id = blocks.add(pile_box()).id;
    for (const auto [index, position] : std::views::enumerate(pile_positions())) {
        level.things.set(static_cast<ThingId>(index + 1), {.block = id, .position = position});
    }
    return World(blocks, std::move(level), {.threads = threads, .allow_sleep = false});
}

void RecordedPile::tick() {
    world.tick();
    timeline.record(world, {});
}

void lay_bare_pile(BareJolt& bare) {
    bare.add(Dynamics::lawn_shape(), Dynamics::lawn_traits, std::array{Vec3()});
    bare.add(pile_box().shape, pile_box().body, pile_positions());
}

Result<Measurement> measure_pile(int threads, Log& /*log*/) {
    constexpr int ticks = RecordedPile::ticks;
    RecordedPile pile(threads);
    const World& world = pile.world;
    BareJolt bare({.threads = threads, .allow_sleep = false});
    lay_bare_pile(bare);

    Measurement result{.name = "pile", .baseline = "bare Jolt"};
    for (int tick = 0; tick < ticks; ++tick) {
        // Each goes first half of the time, so that neither always finds the caches cold.
        for (const bool worlds_turn : {tick % 2 == 0, tick % 2 != 0}) {
            if (worlds_turn) {
                result.ms += milliseconds_for([&] { pile.tick(); }) / ticks;
            } else {
                result.baseline_ms += milliseconds_for([&] { bare.step(); }) / ticks;
            }
        }
    }

    // The comparison is fair if both did the very same work, and so ended in the very same place.
    const std::vector<Vec3> bare_centres = bare.centres();
    float apart = 0;
    for (const auto& [id, thing] : world.things().all()) {
        const Vec3 centre = world.physics().centre_of_mass(thing.body);
        apart = std::max(apart, glm::distance(centre, bare_centres.at(std::to_underlying(id))));
    }
    result.facts = {{"threads", std::to_string(threads)},
                    {"awake", std::to_string(world.physics().awake_count())},
                    {"rewind_mb", std::to_string(pile.timeline.bytes() / megabyte)},
                    {"metres_apart", fmt::format("{}", apart)},
                    {"hash", fmt::format("{:016x}", world.hash())}};
    return result;
}

} // namespace romp
