#include "game/creatures/countryside.hpp"

namespace romp::test {
namespace {

Level flock_of(const std::string& block, int count, float radius) {
    std::vector<Placement> flock;
    for (int index = 0; index < count; ++index) {
        const float angle = 2 * pi * static_cast<float>(index) / static_cast<float>(count);
        flock.push_back({.block = block, .position = turn_by_yaw(angle) * z_axis * radius});
    }
    return level_of(flock);
}

float mean_distance(const Playground& play, Vec3 point) {
    float sum = 0;
    for (const ThingId id : play.world.creatures().all().ids()) {
        sum += glm::distance(play.position(id), point);
    }
    return sum / static_cast<float>(play.world.creatures().all().size());
}

bool has_done(const Playground& play, ThingId id, std::string_view action) {
    return std::ranges::any_of(play.events_of(Event::Kind::starts_doing), [&](const Event& event) {
        return event.thing == id && event.text == action;
    });
}

Placement wall(Vec3 position, Vec3 size) {
    return {.block = std::string(blockout_id),
            .position = position,
            .blockout = Blockout{.form = Blockout::Form::box, .size = size}};
}

TEST(Minds, SheepGrazeAndDrawTogetherWithoutBumping) {
    Paddock paddock(flock_of("sheep", 6, 5));
    float closest = 10;
    float spread = 0;
    for (int second = 0; second < 60; ++second) {
        paddock.wait(1);
        spread += second >= 30 ? mean_distance(paddock, {}) / 30 : 0;
        const PooledList<ThingId> ids = paddock.world.creatures().all().ids();
        for (const auto [first, other] : std::views::cartesian_product(ids, ids)) {
            if (first < other) {
                closest = std::min(closest,
                                   glm::distance(paddock.position(first), paddock.position(other)));
            }
        }
    }
    for (const ThingId id : paddock.world.creatures().all().ids()) {
        EXPECT_TRUE(has_done(paddock, id, "graze"));
    }
    EXPECT_LT(spread, 4);
    EXPECT_GT(closest, 0.6f);
    EXPECT_TRUE(paddock.events_of(Event::Kind::fell_over).empty());
}

TEST(Minds, SheepBoltFromASwingAndThenCalmDown) {
    Paddock paddock(flock_of("sheep", 5, 2.2f));
    paddock.wait(0.3f);
    paddock.swing_at({});
    paddock.wait(2);
    EXPECT_EQ(paddock.events_of(Event::Kind::scared).size(), 5);
    EXPECT_GT(mean_distance(paddock, {}), 4.5f);
    paddock.wait(3);
    EXPECT_EQ(paddock.events_of(Event::Kind::calmed).size(), 5);
}

TEST(Minds, BugsScatterFromSomeoneWhoComesNear) {
    Paddock paddock(flock_of("beetle", 5, 0.8f));
    paddock.wait(0.2f);
    paddock.place("person", {});
    paddock.wait(2);
    EXPECT_EQ(paddock.events_of(Event::Kind::scared).size(), 5);
}

TEST(Minds, TheDogFollowsYouAndWagsFasterBesideYou) {
    Paddock paddock(level_of({{.block = "dog", .position = {-7, 0, 0}}}));
    const ThingId dog{1};
    paddock.tick({command::Walk{true, {4, 0, 0}, 0}});
    paddock.wait(0.6f);
    const float wag_far_off = paddock.creature(dog).intent.manner.wag;
    paddock.wait(5);
    EXPECT_LT(glm::distance(paddock.position(dog), Vec3(4, 0, 0)), 3.5f);
    EXPECT_GT(wag_far_off, 0);
    EXPECT_GT(paddock.creature(dog).intent.manner.wag, 2 * wag_far_off);
}

TEST(Minds, TheDogBringsAThrownBallBack) {
    Paddock paddock(level_of({{.block = "dog"}}));
    paddock.wait(0.5f);
    paddock.tick({command::Throw{{0, 1, 3}, {5, 4, -4}}});
    float farthest = 0;
    for (int second = 0; second < 20 && paddock.events_of(Event::Kind::arrived).empty(); ++second) {
        paddock.wait(1);
        farthest = std::max(farthest, glm::length(paddock.position(ThingId{1})));
    }
    ASSERT_EQ(paddock.events_of(Event::Kind::arrived).size(), 1);
    const ThingId ball = paddock.events_of(Event::Kind::arrived).front().other;
    paddock.wait(1);
    EXPECT_GT(farthest, 4);
    EXPECT_LT(glm::length(paddock.position(ball)), 2);
    EXPECT_EQ(paddock.world.things().at(ball).handling, Thing::Handling::none);
}

TEST(Minds, AScriptCanWalkAnAnimalAlongAndLetItGoAgain) {
    Paddock paddock(level_of({{.block = "sheep"}}));
    paddock.walk(ThingId{1}, x_axis);
    paddock.wait(10);
    EXPECT_TRUE(is_near(paddock.position(ThingId{1}), {10, 0, 0}, 0.6f));
    paddock.run("play.walk(1)");
    paddock.wait(20);
    EXPECT_TRUE(is_near(paddock.position(ThingId{1}), {10, 0, 0}, 4));
    EXPECT_FALSE(is_near(paddock.position(ThingId{1}), {10, 0, 0}, 0.3f));
}

TEST(Minds, EveryCreatureFindsItsWayRoundAWallAndACrate) {
    for (const std::string block : every_creature) {
        Paddock paddock(level_of({{.block = block, .position = {0, 0, -4}},
                                  wall({}, {4, 1.5f, 0.3f}),
                                  {.block = "crate", .position = {1.5f, 0, 2}}}));
        paddock.run("ai.goTo(1, Vec(0, 0, 4.5))");
        for (int second = 0; second < 40 && paddock.events_of(Event::Kind::arrived).empty();
             ++second) {
            paddock.wait(1);
        }
        EXPECT_TRUE(is_near(paddock.position(ThingId{1}), {0, 0, 4.5f}, 1.5f)) << block;
        EXPECT_TRUE(is_near(paddock.position(ThingId{3}), {1.5f, 0, 2}, 0.1f)) << block;
    }
}

TEST(Minds, AWallHidesWhatIsBehindIt) {
    for (const float height : {0.2f, 3.0f}) {
        Paddock paddock(level_of({{.block = "cow", .position = {0, 0, -2}},
                                  {.block = "person", .position = {0, 0, 2}},
                                  wall({}, {20, height, 0.3f})}));
        paddock.wait(1);
        EXPECT_EQ(paddock.events_of(Event::Kind::spotted).empty(), height > 1);
    }
}

TEST(Minds, TheyHoldStillInBuildWhileCarriedAndOncePosed) {
    Level level = flock_of("horse", 2, 4);
    level.things.at(ThingId{2}).bones = {{"head", {20, 0, 0}}};
    Paddock paddock(level);
    const Vec3 posed = paddock.position(ThingId{2});
    paddock.wait(12);
    EXPECT_TRUE(is_near(paddock.position(ThingId{2}), posed, 0.05f));
    EXPECT_FALSE(is_near(paddock.position(ThingId{1}), {0, 0, 4}, 0.5f));

    paddock.grab_at(paddock.world.bounds(ThingId{1}).centre());
    paddock.run("ai.noise(play.position(1))");
    paddock.wait(1);
    ASSERT_TRUE(paddock.creature(ThingId{1}).held);
    EXPECT_EQ(paddock.creature(ThingId{1}).intent.velocity, Vec3());

    paddock.tick({command::PutBack{}, command::Build{true}});
    const Vec3 parked = paddock.position(ThingId{1});
    paddock.wait(5);
    EXPECT_EQ(paddock.position(ThingId{1}), parked);
}

TEST(Minds, TheWhistleCallsEveryoneForTwentySeconds) {
    Paddock paddock(level_of({{.block = "cow", .position = {-7, 0, 0}},
                              {.block = "chicken", .position = {7, 0, 0}},
                              {.block = "person", .position = {0, 0, -7}}}));
    paddock.tick({command::Use{.tool = "whistle"}});
    paddock.wait(12);
    EXPECT_LT(mean_distance(paddock, {}), 2.8f);
    paddock.wait(7.5f);
    EXPECT_EQ(paddock.world.things().all().size(), 4);
    EXPECT_LT(mean_distance(paddock, {}), 2.8f);
    paddock.wait(15);
    EXPECT_EQ(paddock.world.things().all().size(), 3);
    EXPECT_TRUE(is_near(paddock.position(ThingId{3}), {0, 0, -7}, 0.5f));
    EXPECT_EQ(paddock.world.editor().level().things.size(), 3);
}

TEST(Minds, ABusyFarmPlaysOnAlikeFromAnySnapshot) {
    std::vector<Placement> farm;
    for (const auto [index, block] : std::views::enumerate(every_creature)) {
        farm.push_back({.block = block, .position = Vec3(index % 3 - 1, 0, index / 3 - 1) * 3.0f});
    }
    const std::array<Command, 3> stirs{command::Throw{{0, 1, 3}, {3, 2, -4}},
                                       command::Swing{.point = {1, 0, 1}},
                                       command::Use{.tool = "whistle"}};
    Playground original(level_of(farm));
    for (int round = 0; round < 9; ++round) {
        Playground copy({}, 2);
        copy.world.restore(original.world.snapshot());
        for (Playground* play : {&original, &copy}) {
            play->tick(round % 3 == 0 ? std::vector{stirs.at(round / 3)} : std::vector<Command>());
            play->wait(1.7f);
        }
        ASSERT_EQ(copy.world.hash(), original.world.hash()) << round;
    }
    EXPECT_FALSE(original.events_of(Event::Kind::scared).empty());
}

} // namespace
} // namespace romp::test
