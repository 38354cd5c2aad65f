#include "game/soft/soft_play.hpp"

namespace romp::test {
namespace {

/// How high above `floor` the second thing comes after it has first landed.
float rebound(SoftPlay& play, float floor) {
    do {
        play.tick();
    } while (play.velocity(second).y < 0 && play.world.now() < 300);
    return play.most(1.5f, [&] { return play.position(second).y; }) - floor;
}

} // namespace

TEST(SoftLumps, OneFallsAsAStoneDoes) {
    SoftPlay play({{.block = "jelly", .position = {0, 20, 0}}});
    play.wait(1);
    EXPECT_NEAR(play.velocity(first).y, -gravity, 0.3f);
    EXPECT_NEAR(play.position(first).y, 20 - gravity / 2, 0.2f);
    EXPECT_LT(play.dent(first), 0.005f);
}

TEST(SoftLumps, MomentumIsKeptWhenABallHitsOneInSpace) {
    SoftPlay play({{.block = "jelly", .position = {0, 20, 0}},
                   {.block = "heavy_ball", .position = {-1.2f, 20.25f, 0}}});
    play.load("play.gravity(1, 0) play.gravity(2, 0) play.push(2, Vec(6, 0, 0))");
    play.wait(0.16f); // Just after, since the air slows them too.
    const Vec3 momentum = play.world.things().at(first).mass() * play.velocity(first) +
                          play.world.things().at(second).mass() * play.velocity(second);
    EXPECT_GT(play.velocity(first).x, 0.5f);
    EXPECT_NEAR(momentum.x, 40 * 6, 0.05f * 40 * 6);
}

TEST(SoftLumps, JellyDentsAndThrowsAThrownBallBackWithLessEnergy) {
    for (const float speed : {6.0f, 12.0f, 18.0f, 40.0f}) {
        SoftPlay play({{.block = "jelly"}});
        play.wait(2);
        const float sag = play.dent(first);
        play.tick({command::Throw{{0, 0.5f, 1.3f}, {0, 0, -speed}}});
        EXPECT_GT(play.most(0.4f, [&] { return play.dent(first); }), sag + 0.08f) << speed;
        EXPECT_GT(play.velocity(second).z, 0.25f * speed) << speed;
        EXPECT_LT(glm::length(play.velocity(second)), speed) << speed;
        play.wait(6);
        EXPECT_NEAR(play.dent(first), sag, 0.03f) << speed;
    }
}

TEST(SoftLumps, ABallBouncesOffJellyButNotOffACushion) {
    for (const char* ball : {"ball", "heavy_ball"}) {
        SoftPlay on_jelly({{.block = "jelly"}, {.block = ball, .position = {0, 2.9f, 0}}});
        const float lively = rebound(on_jelly, 0.9f);
        EXPECT_GT(lively, 0.5f) << ball;
        EXPECT_LT(lively, 2) << ball;
        SoftPlay on_cushion({{.block = "cushion"}, {.block = ball, .position = {0, 2.4f, 0}}});
        EXPECT_LT(rebound(on_cushion, 0.32f), 0.15f) << ball;
    }
}

TEST(SoftLumps, AHeavierLoadSinksDeeperAndBothFallAsleep) {
    const auto height_of = [](const char* load) {
        SoftPlay play({{.block = "cushion"}, {.block = load, .position = {0, 0.4f, 0}}});
        play.wait(5);
        EXPECT_EQ(play.world.physics().awake_count(), 0) << load;
        return play.position(second).y;
    };
    const float light = height_of("ball");
    const float heavy = height_of("heavy_ball");
    EXPECT_LT(light, 0.32f);
    EXPECT_LT(heavy, light - 0.025f);
    EXPECT_GT(heavy, 0.12f);
}

TEST(SoftLumps, MoreSquishSagsMore) {
    const auto height_with = [](float squish) {
        SoftPlay play({squishy("crate", {}, squish)});
        play.wait(4);
        return play.world.bounds(first).size().y;
    };
    EXPECT_NEAR(height_with(0.1f), 0.8f, 0.015f);
    EXPECT_LT(height_with(1), height_with(0.1f) - 0.015f);
}

TEST(SoftLumps, OneBulgesAsItIsSquashed) {
    SoftPlay play({squishy("crate", {0, 2, 0})});
    EXPECT_GT(play.most(1, [&] { return 0.8f - play.world.bounds(first).size().y; }), 0.1f);
    SoftPlay again({squishy("crate", {0, 2, 0})});
    EXPECT_GT(again.most(0.8f, [&] { return again.world.bounds(first).size().x; }), 0.84f);
}

TEST(SoftLumps, TheyStackAndTheTopFallsWhenTheBottomGoes) {
    SoftPlay play({{.block = "jelly"},
                   squishy("crate", {0, 0.95f, 0}, 0.3f),
                   {.block = "crate", .position = {0, 1.8f, 0}}});
    play.wait(8);
    EXPECT_TRUE(is_near(play.position(third), {0, 1.62f, 0}, 0.2f));
    EXPECT_EQ(play.world.physics().awake_count(), 0);
    play.tick({command::Remove{first}});
    play.wait(3);
    EXPECT_NEAR(play.position(second).y, 0, 0.02f);
}

TEST(SoftLumps, APileOfCushionsSettles) {
    SoftPlay play({{.block = "cushion"},
                   {.block = "cushion", .position = {0.05f, 0.33f, 0}},
                   {.block = "cushion", .position = {0, 0.66f, 0}, .yaw_degrees = 20}});
    play.wait(6);
    EXPECT_TRUE(is_near(play.position(third), {0, 0.58f, 0}, 0.08f));
    EXPECT_EQ(play.world.physics().awake_count(), 0);
}

TEST(SoftLumps, EverySolidToyCanBeSquishedAndComesBackToItsShape) {
    int tried = 0;
    for (const Blocks blocks = built_in_blocks(); const Block& block : blocks.all()) {
        if (!can_squish({.block = block.id}, block)) {
            continue;
        }
        ++tried;
        SoftPlay play({squishy(block.id, {0, 0.01f, 0})});
        play.tick({command::SetScript{ScriptKey::of_thing(first), Script{""}}});
        const Vec3 size = play.world.bounds(first).size();
        play.tick({command::Throw{{0, size.y + 1, 0}, {0.5f, -25, 0}}});
        play.wait(0.5f);
        play.tick({command::Remove{second}});
        play.wait(7);
        ASSERT_TRUE(play.is_soft(first)) << block.id;
        EXPECT_LT(play.dent(first), 0.13f * glm::length(size)) << block.id;
        EXPECT_GT(play.position(first).y, -0.02f) << block.id;
        EXPECT_LT(glm::length(play.velocity(first)), 1) << block.id;
    }
    EXPECT_GT(tried, 10);
}

TEST(SoftLumps, AFixedOneDentsButStaysWhereItIs) {
    SoftPlay play({with(squishy("crate", {0, 2, 0}),
                        [](Placement& crate) { crate.body.motion = Body::Motion::fixed; }),
                   {.block = "heavy_ball", .position = {0, 3.2f, 0}}});
    EXPECT_GT(play.most(1, [&] { return play.dent(first); }), 0.06f);
    EXPECT_TRUE(is_near(play.position(first), {0, 2, 0}, 0.05f));
}

TEST(SoftLumps, OneHangsFromARopeOfTheLengthItWasGiven) {
    SoftPlay play({{.block = "cushion", .position = {0, 2, 0}}});
    play.load("play.rope(nil, Vec(0, 4, 0), 1, Vec(0, 2.32, 0), 1.5)");
    ASSERT_EQ(play.error(), "");
    play.wait(4);
    EXPECT_NEAR(play.world.bounds(first).high.y, 2.5f, 0.05f);
}

} // namespace romp::test
