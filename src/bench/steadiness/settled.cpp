// A tick of 10,000 toys that have come to rest, beside a tick of the same toys kept awake. Both are
// recorded for rewinding.
#include "bench/benchmark.hpp"
#include "game/rewind/timeline.hpp"
#include "game/scripts/block_file.hpp"
#include "game/world.hpp"

namespace romp {
namespace {

/// Each stands alone, which is the least work that they can be while awake.
Level field_of_toys() {
    constexpr auto toys = std::to_array<const char*>({"crate", "barrel", "cone", "hay", "vase"});
    constexpr int side = 100;
    Level level;
    for (int index = 0; index < side * side; ++index) {
        const glm::ivec2 at = glm::ivec2(index % side, index / side) - side / 2;
        level.things.set(
            static_cast<ThingId>(index + 1),
            {.block = toys.at(index % toys.size()), .position = 2.0f * Vec3(at.x, 0.02f, at.y)});
    }
    return level;
}

struct ToyField {
    ToyField(int threads, bool allow_sleep)
        : world(blocks, field_of_toys(), {threads, allow_sleep}) {}

    /// A whole second, so that it includes a keyframe.
    double milliseconds_a_tick() {
        return milliseconds_for([this] {
                   for (int tick = 0; tick < ticks_per_second; ++tick) {
                       world.tick();
                       timeline.record(world, {});
                   }
               }) /
               ticks_per_second;
    }

    Blocks blocks = built_in_blocks();
    World world;
    Timeline timeline;
};

} // namespace

Result<Measurement> measure_settled(int threads, Log& /*log*/) {
    constexpr int settling_seconds = 2;
    constexpr int timed_seconds = 7;
    ToyField settled(threads, true);
    ToyField awake(threads, false);
    std::vector<double> settled_times;
    std::vector<double> awake_times;
    for (int second = 0; second < settling_seconds + timed_seconds; ++second) {
        settled_times.push_back(settled.milliseconds_a_tick());
        awake_times.push_back(awake.milliseconds_a_tick());
    }
    return Measurement{
        .name = "settled",
        .ms = median_of({settled_times.begin() + settling_seconds, settled_times.end()}),
        .baseline = "the same level awake",
        .baseline_ms = median_of({awake_times.begin() + settling_seconds, awake_times.end()}),
        .facts = {{"things", std::to_string(settled.world.things().all().size())},
                  {"awake", std::to_string(settled.world.physics().awake_count())},
                  {"baseline_awake", std::to_string(awake.world.physics().awake_count())},
                  {"rewind_mb", std::to_string(settled.timeline.bytes() / megabyte)}}};
}

} // namespace romp
