#include "game/playground.hpp"

namespace romp::test {

TEST(Props, FallAsGravitySays) {
    Playground play;
    const ThingId crate = play.place("crate", {0, 10, 0});
    play.wait(1 - tick_seconds);
    EXPECT_NEAR(play.position(crate).y, 10 - gravity / 2, 0.1f);
}

TEST(Props, ComeToRestOnTheLawnAndSleep) {
    for (const char* block : {"crate", "barrel", "ball", "cone", "heavy_ball", "person"}) {
        Playground play;
        const ThingId thing = play.place(block, {1, 0.7f, 2});
        play.wait(6);
        EXPECT_TRUE(is_near(play.position(thing), {1, 0, 2}, 0.08f)) << block;
        EXPECT_NEAR(play.position(thing).y, 0, 0.015f) << block;
        EXPECT_EQ(play.world.physics().awake_count(), 0) << block;
    }
}

TEST(Props, ATowerOfSixCratesStands) {
    Playground play;
    ThingId top{};
    for (int storey = 0; storey < 6; ++storey) {
        top = play.place("crate", {0, 0.8f * static_cast<float>(storey), 0});
    }
    play.wait(4);
    EXPECT_TRUE(is_near(play.position(top), {0, 4, 0}, 0.04f));
    EXPECT_TRUE(is_near(play.world.bounds(top).size(), Vec3(0.8f), 0.02f));
    EXPECT_EQ(play.world.physics().awake_count(), 0);
}

TEST(Props, ACrateMostlyOverAnEdgeTopples) {
    Playground play;
    play.place("crate", {});
    const ThingId upper = play.place("crate", {0.55f, 0.8f, 0});
    play.wait(3);
    EXPECT_LT(play.position(upper).y, 0.05f);
}

TEST(Props, AStackFallsWhenItsSleepingBaseIsTakenAway) {
    Playground play(level_of({{.block = "crate", .position = {0, 2.5f, 0}}}));
    play.place("crate", {});
    play.wait(4);
    ASSERT_EQ(play.world.physics().awake_count(), 0);
    play.tick({command::Undo{}});
    play.wait(2);
    EXPECT_NEAR(play.position(ThingId{1}).y, 0, 0.01f);
}

TEST(Props, ABattedBallRollsFartherThanACrateSlidesAndThenStops) {
    const auto distance_batted = [](const char* block) {
        Playground play;
        const ThingId thing = play.place(block, {});
        play.swing_at({0, 0.3f, 0});
        play.wait(20);
        EXPECT_EQ(play.world.physics().awake_count(), 0) << block;
        return glm::length(play.position(thing));
    };
    EXPECT_GT(distance_batted("ball"), 1.4f * distance_batted("crate"));
    EXPECT_GT(distance_batted("barrel"), 2);
    EXPECT_GT(distance_batted("cone"), 2);
}

TEST(Throw, PassesThroughThePointAimedAt) {
    Playground play;
    const Vec3 from{0, 3, 8};
    const Vec3 to{3, 1.5f, -4};
    const Vec3 velocity = launch_velocity(from, to, Thrower::usual_speed);
    EXPECT_NEAR(glm::length(velocity), 18, 1e-3f);
    play.tick({command::Throw{from, velocity}});
    float nearest = 100;
    for (int tick = 0; tick < 60; ++tick) {
        play.tick();
        nearest = std::min(nearest, glm::distance(play.world.bounds(ThingId{1}).centre(), to));
    }
    EXPECT_LT(nearest, 0.2f);
}

TEST(Throw, TheOldestBallGoesAndNoneJoinsTheLevel) {
    Playground play;
    for (std::size_t ball = 0; ball < Thrower::most_balls + 2; ++ball) {
        play.tick({command::Throw{{0, 2, 0}, {30, 0, 0}}});
    }
    EXPECT_EQ(play.world.things().all().size(), Thrower::most_balls);
    EXPECT_EQ(play.world.things().find(ThingId{2}), nullptr);
    EXPECT_NE(play.world.things().find(ThingId{3}), nullptr);
    EXPECT_TRUE(play.world.level().things.empty());
}

TEST(Throw, TheFastestBallDoesNotPassThroughACone) {
    Playground play;
    const ThingId cone = play.place("cone", {});
    play.tick({command::Throw{{0, 0.6f, 5}, {0, 0, -40}}});
    play.wait(1);
    EXPECT_GT(glm::length(play.position(cone)), 2);
}

} // namespace romp::test
