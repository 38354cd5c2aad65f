#include "app/modules/simulation.hpp"
#include "game/scripts/block_file.hpp"

#include <gtest/gtest.h>

namespace romp {
namespace {

struct Pacing : testing::Test {
    Log log;
    Blocks blocks = built_in_blocks();
    Modules modules{log};
    Simulation& simulation =
        modules.add<Simulation>(blocks, Level{}, Simulation::Options{.pace = Pace::real_time});

    void SetUp() override { ASSERT_TRUE(modules.start()); }
    void run(int frames, float seconds_each) {
        for (int frame = 0; frame < frames; ++frame) {
            run_frame(modules, seconds_each);
        }
    }
};

} // namespace

TEST_F(Pacing, TheWorldKeepsTimeAtAnyFrameRateAndThePictureFallsBetweenTicks) {
    run(144, 1.0f / 144);
    run(10, 0.1f);
    run(1, tick_seconds / 2);
    EXPECT_EQ(simulation.world().now(), 120);
    EXPECT_NEAR(simulation.blend(), 0.5f, 0.01f);
}

TEST_F(Pacing, APausedWorldMovesOnlyByOneStepAtATime) {
    simulation.set_paused(true);
    simulation.send(command::Place{.block = "cone"});
    run(10, 0.1f);
    EXPECT_EQ(simulation.world().now(), 0);
    simulation.step_once();
    run(10, 0.1f);
    EXPECT_EQ(simulation.world().now(), 1);
    EXPECT_EQ(simulation.world().things().all().size(), 1);
}

TEST_F(Pacing, AHoldDelaysTheTicksByItsLength) {
    simulation.hold(4.5f * tick_seconds);
    run(10, tick_seconds);
    EXPECT_EQ(simulation.world().now(), 5);
}

} // namespace romp
