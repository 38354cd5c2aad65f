// The limits that drop the oldest, as they ship, each passed by far with little memory to spend.
#include "base/log.hpp"
#include "game/goo/goo.hpp"
#include "game/nav/navigation.hpp"
#include "game/rewind/timeline.hpp"
#include "game/stage.hpp"
#include "support/memory_cap.hpp"

namespace romp::test {
namespace {

/// Runs the Lua once in each of so many ticks, with `n` counting them from 1.
void flood(Stage& stage, int ticks, std::string_view lua, const auto& after_each) {
    stage.load(
        fmt::format("local n = 0 hook.Add('Think', 'flood', function() n = n + 1 {} end)", lua));
    for (int tick = 0; tick < ticks; ++tick) {
        stage.world.tick({});
        after_each();
    }
    EXPECT_EQ(stage.error(), "");
}

} // namespace

TEST(OldestLimits, Of6000BallsTwelveAreLeft) {
    Stage stage;
    const MemoryCap cap(16);
    flood(stage, 600, "for x = 1, 10 do play.throw(Vec(x, 2, 0), Vec(0, 0, 9)) end",
          [&] { ASSERT_LE(stage.ids().size(), 12); });
    EXPECT_GT(std::to_underlying(stage.ids().front()), 5900);
}

TEST(OldestLimits, Of30000Marks256AreLeft) {
    Stage stage;
    const MemoryCap cap(16);
    flood(stage, 300, "for x = 1, 100 do decal.place('bullet', Vec(x, 0, n / 2)) end", [] {});
    const Show& show = stage.world.systems().show;
    ASSERT_EQ(show.marks().size(), 256);
    EXPECT_GE(show.where(show.marks().begin()->second.exhibit).position.z, 149);
}

TEST(OldestLimits, OfAHundredCratesOfWater5000DropsAreLeft) {
    Stage stage;
    const MemoryCap cap(16);
    const Goo& goo = *stage.world.systems().goo;
    flood(stage, 100, "liquid.fill('water', Vec(n * 2 - 100, 1, 0), Vec(1, 1, 1))",
          [&] { ASSERT_LE(goo.drops().size(), 5000); });
    EXPECT_EQ(goo.drops().size(), 5000);
}

TEST(OldestLimits, OfThePiecesOf150Crates600AreLeft) {
    Stage stage;
    const MemoryCap cap(128);
    flood(stage, 150,
          "if n <= 150 then play.shatter(play.spawn('crate', Vec(n * 2 - 150, 0, 0))) end", [] {});
    EXPECT_GT(std::to_underlying(stage.world.things().next_id()), 3000);
    stage.wait(1);
    EXPECT_EQ(stage.world.systems().debris.count(), 600);
}

TEST(OldestLimits, OfAFloodOfPrintingTheConsoleKeeps200Lines) {
    Stage stage;
    const MemoryCap cap(16);
    flood(stage, 1000, "for x = 1, 100 do print(n .. ' ' .. x .. ('.'):rep(400)) end", [] {});
    EXPECT_EQ(stage.world.scripts().console().size(), 200);
    EXPECT_GT(stage.world.scripts().console_count(), 10'000);
}

TEST(OldestLimits, OfTheWalkableSpace1024TilesAreKept) {
    std::vector<Placement> pigs;
    pigs.reserve(50);
    for (int pig = 0; pig < 50; ++pig) {
        pigs.push_back({.block = "pig", .position = Vec3(pig * 16 - 400, 0, 100)});
    }
    Stage stage(level_of(pigs));
    const MemoryCap cap(32);
    stage.load("for pig = 1, 50 do nav.moveTo(pig, play.position(pig) - Vec(0, 0, 250)) end");
    const nav::State& navigation = stage.world.systems().navigation->now();
    std::size_t most = 0;
    // Within the minute for which any tile may be kept.
    while (navigation.tally.tiles_baked < 1500 && stage.world.now() < 50 * ticks_per_second) {
        stage.world.tick({});
        most = std::max(most, navigation.map.sheets().size());
    }
    EXPECT_GE(navigation.tally.tiles_baked, 1500);
    // They are counted twice a second.
    EXPECT_NEAR(static_cast<double>(most), 1024 + 100, 100);
}

TEST(OldestLimits, RewindKeeps256MBOfAWorldThatWouldFillAGigabyte) {
    Stage stage;
    stage.load("hoard = {} for at = 1, 40 do hoard[at] = at .. ('.'):rep(500000) end");
    ASSERT_GT(stage.world.snapshot().size(), 19 * megabyte);
    const MemoryCap cap(384);
    Timeline timeline;
    while (stage.world.now() < 55 * ticks_per_second) {
        stage.world.tick({});
        timeline.record(stage.world, {});
        ASSERT_LE(timeline.bytes(), 256 * megabyte);
    }
    EXPECT_GT(timeline.newest() - timeline.oldest(), 5 * ticks_per_second);
    EXPECT_GT(timeline.oldest(), 30 * ticks_per_second);
}

TEST(OldestLimits, Of100000ErrorsTheLogKeepsTheLastFew) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> nowhere(std::fopen("/dev/null", "w"),
                                                                  std::fclose);
    Log log(nowhere.get());
    // Its thread sets 128 MB of addresses aside as it first allocates.
    const MemoryCap cap(160);
    for (int line = 0; line < 100'000; ++line) {
        log.error({std::string(4000, '.'), std::to_string(line)});
    }
    EXPECT_EQ(log.errors().size(), Log::kept_errors);
    EXPECT_EQ(log.errors().back().source, "99999");
}

} // namespace romp::test
