// Creatures that walk their routes.
#include "game/nav/course.hpp"
#include "world/level_file.hpp"

namespace romp::test {
namespace {

constexpr ThingId traveller{1};
constexpr Vec3 island{5.2f, 1.2f, -2.6f};

Level ways_example() {
    return load_level(ROMP_SOURCE_DIR "/content/levels/ways.romp.json", built_in_blocks()).value();
}

/// With no script and no ladder, so the only way is by the door, the stairs and the jump.
Level bare_ways() {
    Level level = ways_example();
    level.scripts = {};
    level.things.erase(level.things.ids().back());
    return level;
}

struct Trip : Stage {
    using Stage::Stage;

    void send(Vec3 to, bool runs = false) {
        events.clear();
        load(fmt::format("nav.moveTo(1, Vec({}, {}, {}), {})", to.x, to.y, to.z, runs),
             fmt::format("send{}", world.now()));
    }

    /// "Arrived", the reason that it failed, or where it had got to when time ran out.
    std::string outcome(float seconds = 40) {
        for (const Tick end = world.now() + minds::ticks_in(seconds); world.now() < end;) {
            tick();
            passed.add(position(traveller));
            for (const Event& event : world.events()) {
                if (event.kind == Event::Kind::arrived || event.kind == Event::Kind::failed) {
                    return event.text.empty() ? "Arrived" : event.text;
                }
            }
        }
        const Vec3 at = position(traveller);
        return fmt::format("at {:.1f}, {:.1f}, {:.1f}", at.x, at.y, at.z);
    }

    const nav::State& navigation() const { return world.systems().navigation->now(); }

    Bounds passed;
};

/// A wall along X, from -8 to 8, with a doorway from 0 to 1.3.
std::vector<Placement> wall_between(const std::string& creature) {
    return {{.block = creature, .position = {0.7f, 0, 5}},
            slab_at({-4.05f, 0, 0}, {7.9f, 2, 0.3f}),
            slab_at({4.65f, 0, 0}, {6.7f, 2, 0.3f})};
}

} // namespace

TEST(Journeys, ASheepGoesThroughTheDoorUpTheStairsAndOverTheJump) {
    Trip trip(bare_ways());
    trip.load(R"(play.switch(play.find("Door")))");
    trip.send(island);
    EXPECT_EQ(trip.outcome(), "Arrived");
    EXPECT_TRUE(is_near(trip.position(traveller), island, 0.5f));
    EXPECT_GT(trip.passed.high.y, 1.7f);
    EXPECT_TRUE(trip.events_of(Event::Kind::fell_over).empty());
}

TEST(Journeys, ASheepThatIsTetheredOnAHillGivesUp) {
    Trip trip(level_of({{.block = "sheep", .position = {0, 0, 5}}}));
    trip.load("terrain.raise(Vec(), 9, 4) play.rope(1, play.position(1) + Vec(0, 0.5, 0), nil, "
              "Vec(0, 0.5, 7), 2.6)");
    trip.send({0, 0, -9});
    EXPECT_EQ(trip.outcome(), "stuck");
}

TEST(Journeys, ANewGoalIsNotBlamedForTheLastOne) {
    Trip trip(bare_ways());
    const Vec3 near = trip.position(traveller) + z_axis * 0.6f;
    trip.send(island);
    trip.wait(1);
    trip.send(near);
    EXPECT_EQ(trip.outcome(), "Arrived");
}

TEST(Journeys, WithTheDoorShutItFails) {
    Trip trip(bare_ways());
    trip.send(island);
    EXPECT_EQ(trip.outcome(3), "no way");
    EXPECT_TRUE(trip.events_of(Event::Kind::arrived).empty());
}

TEST(Journeys, WhenADoorShutsAheadOfItItGoesRound) {
    for (const bool shuts : {false, true}) {
        std::vector<Placement> things = wall_between("sheep");
        things.push_back({.block = "door", .yaw_degrees = 100});
        Trip trip(level_of(things));
        trip.send({0.7f, 0, -4});
        trip.wait(1);
        trip.load(shuts ? "play.turn(4, -100, 0.7)" : "");
        EXPECT_EQ(trip.outcome(), "Arrived");
        EXPECT_EQ(trip.passed.size().x > 7, shuts);
    }
}

TEST(Journeys, ACrateInTheDoorwayIsGoneRoundAndNotPushed) {
    Trip trip(level_of(wall_between("sheep")));
    trip.send({0.7f, 0, -4});
    trip.wait(1);
    const ThingId crate = trip.place("crate", {0.6f, 0, 0});
    EXPECT_EQ(trip.outcome(), "Arrived");
    EXPECT_TRUE(is_near(trip.position(crate), {0.6f, 0, 0}, 0.05f));
}

TEST(Journeys, EveryCreatureManagesWhatTheProfileAllows) {
    using enum Blockout::Form;
    for (const char* block :
         {"person", "dog", "sheep", "cow", "pig", "horse", "chicken", "beetle"}) {
        Trip trip(level_of({{.block = block, .position = {0, 0, 3}},
                            slab_at({}, {3, 1.5f, 2.4f}, 0, stairs, 4),
                            slab_at({0, 0, -3.2f}, {3, 1.5f, 4}),
                            slab_at({0, 0, -7.2f}, {3, 3.5f, 4}),
                            link_at({0, 1.5f, -4.7f}, {NavLink::Kind::climb, {0, 2, -1.2f}})}));
        trip.send({0, 3.5f, -8}, true);
        EXPECT_EQ(trip.outcome(), "Arrived") << block;
        trip.send({0, 0, 3}, true);
        EXPECT_EQ(trip.outcome(), "Arrived") << block;
        EXPECT_TRUE(trip.events_of(Event::Kind::fell_over).empty()) << block;
    }
}

TEST(Journeys, ASheepWalksOverAHillAndDownIntoAHollow) {
    Trip trip(level_of({{.block = "sheep", .position = {-7, 0, 0}}}));
    trip.load("terrain.raise(Vec(), 5, 2.4) terrain.raise(Vec(10, 0, 0), 5, -2)");
    for (const Vec3 goal : {Vec3(0, 2.4f, 0), Vec3(10, -2, 0)}) {
        trip.send(goal);
        EXPECT_EQ(trip.outcome(), "Arrived");
        EXPECT_TRUE(is_near(trip.position(traveller), goal, 0.5f));
    }
}

TEST(Journeys, AFlockAndAnotherComingTheOtherWayAllGetThroughAGateway) {
    std::vector things{slab_at({-7.25f, 0, 0}, {12, 2, 0.3f}),
                       slab_at({7.25f, 0, 0}, {12, 2, 0.3f})};
    std::string orders;
    for (int sheep = 0; sheep < 10; ++sheep) {
        const Vec3 at(sheep / 2 * 2 - 4, 0, sheep % 2 == 0 ? 4 : -5);
        things.push_back({.block = "sheep", .position = at});
        orders +=
            fmt::format("nav.moveTo({}, Vec({}, 0, {}))\n", things.size(), at.x, -1.6f * at.z);
    }
    Trip trip(level_of(things));
    trip.load(orders);
    trip.wait(40);
    EXPECT_EQ(trip.events_of(Event::Kind::arrived).size(), 10);
}

TEST(Journeys, OfTwoThatMeetInANarrowPassageOneBacksOut) {
    Trip trip(level_of({{.block = "sheep", .position = {0, 0, 4}},
                        {.block = "sheep", .position = {0, 0, -4}},
                        slab_at({-8.5f, 0, 0}, {16, 2, 3}),
                        slab_at({8.5f, 0, 0}, {16, 2, 3})}));
    trip.load("nav.moveTo(1, Vec(0, 0, -7)) nav.moveTo(2, Vec(0, 0, 7))");
    trip.wait(26);
    EXPECT_EQ(trip.events_of(Event::Kind::arrived).size(), 2);
}

TEST(Journeys, OneThatIsOrderedOrFollowingGetsOutOfAYardByItsOpenSide) {
    for (const char* order : {"ai.goTo(1, Vec(0, 0, -5))", "ai.follow(1, 2, 1.5)"}) {
        Trip trip(level_of({{.block = "dog"},
                            {.block = "person", .position = {0, 0, -6}},
                            slab_at({0, 0, -2}, {8, 2, 0.3f}),
                            slab_at({-4, 0, 1}, {0.3f, 2, 6}),
                            slab_at({4, 0, 1}, {0.3f, 2, 6})}));
        trip.load(order);
        trip.outcome(16);
        EXPECT_TRUE(is_near(trip.position(traveller), {0, 0, -5.5f}, 2.5f)) << order;
    }
}

TEST(Journeys, NothingIsBakedForOrdersOnOpenGround) {
    Trip trip(level_of({{.block = "dog"}}));
    trip.load("ai.goTo(1, Vec(6, 0, 0))");
    EXPECT_EQ(trip.outcome(), "Arrived");
    EXPECT_EQ(trip.navigation().tally.tiles_baked, 0);
}

TEST(Journeys, ManyAtOnceShareOneBudgetAndAllGetARoute) {
    std::vector<Placement> things;
    for (int pig = 0; pig < 40; ++pig) {
        things.push_back({.block = "pig", .position = Vec3(pig % 8 * 2, 0, pig / 8 * 2 + 3)});
    }
    things.push_back(slab_at({7, 0, 0}, {40, 2, 1}));
    Trip trip(level_of(things));
    trip.load("for pig = 1, 40 do nav.moveTo(pig, play.position(pig) - Vec(0, 0, 20)) end");
    int work = 0;
    int ticks = 0;
    for (; trip.navigation().tally.searches < 40 && ticks < 600; ++ticks) {
        const std::uint32_t baked = trip.navigation().tally.tiles_baked;
        trip.tick();
        work += trip.navigation().tally.work;
        EXPECT_LE(trip.navigation().tally.tiles_baked, baked + 2);
        EXPECT_LT(trip.navigation().tally.work, 3 * nav::Shift::budget / 2);
    }
    EXPECT_GT(ticks, 10);
    EXPECT_LE(work, (ticks + 1) * nav::Shift::budget);
    for (const auto& [id, journey] : trip.navigation().journeys) {
        EXPECT_TRUE(journey.has_route());
    }
    EXPECT_EQ(trip.navigation().journeys.size(), 40);
}

TEST(Journeys, PlayOnAlikeFromASnapshotTakenMidSearchMidWalkOrMidJump) {
    Trip first(ways_example());
    const std::array<std::function<bool()>, 3> moments{
        [&] {
            return first.navigation().tally.tiles_baked > 1 &&
                   !first.navigation().enquiries.empty();
        },
        [&] { return first.world.now() == 240; },
        [&] { return !first.navigation().crossings.empty(); }};
    for (const auto& has_come : moments) {
        while (!has_come()) {
            ASSERT_LT(first.world.now(), 2000);
            first.tick();
        }
        Trip second({}, 2);
        second.world.restore(first.world.snapshot());
        first.wait(2);
        second.wait(2);
        EXPECT_EQ(first.world.hash(), second.world.hash()) << first.world.now();
    }
}

TEST(WayToys, SendAJumpPadAndALadderGetAPigOutOfAPenAndUpATower) {
    Trip trip(level_of({{.block = "pig", .position = {0, 0, -1}},
                        slab_at({0, 0, 2}, {4, 0.8f, 0.2f}),
                        slab_at({0, 0, -2}, {4, 0.8f, 0.2f}),
                        slab_at({-2, 0, 0}, {0.2f, 0.8f, 4}),
                        slab_at({2, 0, 0}, {0.2f, 0.8f, 4}),
                        slab_at({6, 0, 4}, {3, 2, 3})}));
    const command::Use send{.tool = "send", .thing = traveller, .other_point = {6, 2, 4}};
    trip.place("jump_pad", {0, 0, 0.5f});
    trip.tick({send});
    EXPECT_EQ(trip.outcome(), "no way");
    trip.place("ladder", {4.3f, 0, 4});
    trip.tick({send});
    EXPECT_EQ(trip.outcome(), "Arrived");
    EXPECT_TRUE(is_near(trip.position(traveller), {6, 2, 4}, 0.5f));
}

} // namespace romp::test
