#include "game/matter/yard.hpp"

namespace romp::test {
namespace {

float seconds_until(Yard& yard, ThingId id, std::string_view state, float most = 40) {
    const Tick start = yard.world.now();
    while (yard.state(id) != state && seconds_in(yard.world.now() - start) < most) {
        yard.tick();
    }
    return seconds_in(yard.world.now() - start);
}

} // namespace

TEST(Heat, ACrateBurnsDownToAshInAbout15Seconds) {
    Yard yard({{.block = "crate"}});
    yard.tick({command::Use{"fire", Yard::first}});
    EXPECT_EQ(yard.state(Yard::first), "burning");
    EXPECT_NEAR(seconds_until(yard, Yard::first, "burnt"), 15, 0.5f);
    EXPECT_LT(yard.top(Yard::first), 0.2f);
    EXPECT_EQ(yard.count(Event::Kind::caught_fire), 1);
    EXPECT_EQ(yard.count(Event::Kind::burnt_out), 1);
    EXPECT_EQ(yard.ask("play.ignite(1)"), "false");
}

TEST(Heat, WhatStandsOnABurningOrAMeltingCrateComesDown) {
    for (const char* tool : {"fire", "melt"}) {
        Yard yard({{.block = "crate"}, crate_of("stone", {0, 0.8f, 0})});
        yard.wait(2);
        yard.tick({command::Use{tool, Yard::first}});
        yard.wait(18);
        EXPECT_LT(yard.position(Yard::second).y, 0.2f) << tool;
        EXPECT_LT(glm::length(flat(yard.position(Yard::second))), 1) << tool;
        EXPECT_EQ(yard.state(Yard::second), "whole");
    }
}

TEST(Heat, FireCrossesARowOfCratesAndStopsAtStone) {
    for (const float spacing : {0.81f, 1.0f, 1.15f}) {
        std::vector<Placement> row;
        for (int place = 0; place < 6; ++place) {
            row.push_back(crate_of(place == 4 ? "stone" : "wood",
                                   x_axis * (spacing * static_cast<float>(place))));
        }
        Yard yard(row);
        yard.ask("play.ignite(1)");
        yard.wait(45);
        std::string states;
        for (const ThingId id : yard.ids()) {
            states += std::string(yard.state(id)) + " ";
        }
        EXPECT_EQ(states, "burnt burnt burnt burnt whole whole ") << spacing;
    }
}

TEST(Heat, WindCarriesFireAcrossAGapAndAWallKeepsItOff) {
    Yard windy({{.block = "crate"},
                {.block = "hay", .position = {1.9f, 0, 0}},
                {.block = "hay", .position = {-1.4f, 0, 0}}});
    windy.ask("fx.wind(Vec(8, 0, 0)) play.ignite(1)");
    windy.wait(16);
    EXPECT_NE(windy.state(Yard::second), "whole");
    EXPECT_EQ(windy.state(ThingId{3}), "whole");

    Yard walled({{.block = "crate", .position = {0, 0, 0.56f}},
                 {.block = "hay", .position = {0, 0, -0.5f}},
                 {.block = "brick_wall"}});
    walled.ask("play.ignite(1)");
    walled.wait(16);
    EXPECT_EQ(walled.state(Yard::second), "whole");
}

TEST(Heat, CharWeakensAndPiecesGoOnBurning) {
    Yard yard({{.block = "crate"}});
    yard.ask("play.ignite(1)");
    yard.wait(6);
    yard.throw_at({0, 0.5f, 0}, 9);
    yard.wait(0.5f);
    ASSERT_GT(yard.pieces().size(), 5);
    EXPECT_EQ(yard.state(yard.pieces().front()), "burning");
    yard.wait(12);
    EXPECT_TRUE(yard.pieces().empty());
    EXPECT_EQ(yard.count(Event::Kind::burnt_out), 1);
}

TEST(Heat, AMeltingPropSetsWhereItIsWhenItIsCooled) {
    Yard yard({crate_of("metal")});
    yard.ask("play.melt(1)");
    yard.wait(3);
    EXPECT_EQ(yard.state(Yard::first), "melting");
    EXPECT_GT(yard.world.things().at(Yard::first).wear().glow, 0.9f);
    yard.ask("play.extinguish(1)");
    const float height = yard.top(Yard::first);
    EXPECT_GT(height, 0.2f);
    EXPECT_LT(height, 0.7f);
    yard.wait(5);
    EXPECT_NEAR(yard.top(Yard::first), height, 0.02f);

    yard.ask("play.melt(1)");
    yard.wait(25);
    EXPECT_EQ(yard.state(Yard::first), "melted");
    EXPECT_EQ(yard.count(Event::Kind::melted), 1);
    EXPECT_LT(yard.top(Yard::first), 0.07f);
    EXPECT_EQ(yard.world.things().at(Yard::first).wear().glow, 0);
}

TEST(Heat, IceMeltsBesideAFireAndNotInTheOpenAir) {
    Yard yard({{.block = "crate"},
               {.block = "ice", .position = {0.9f, 0, 0}},
               {.block = "ice", .position = {5, 0, 0}}});
    yard.ask("play.ignite(1)");
    EXPECT_LT(seconds_until(yard, Yard::second, "melted"), 12);
    EXPECT_EQ(yard.state(ThingId{3}), "whole");
}

TEST(Heat, APersonHopsDropsRollsAndIsFine) {
    Yard yard({{.block = "person"}});
    yard.tick({command::Use{"fire", Yard::first}});
    int hops = 0;
    bool was_up = false;
    while (yard.state(Yard::first) == "standing" && yard.world.now() < 600) {
        yard.tick();
        const bool is_up = yard.world.systems().pose(Yard::first).value().position.y > 0.2f;
        hops += is_up && !std::exchange(was_up, is_up) ? 1 : 0;
        was_up = is_up;
    }
    EXPECT_GE(hops, 2);
    std::array<bool, 2> faced{};
    while (yard.world.systems().panic.is_alight(Yard::first) && yard.world.now() < 600) {
        yard.tick();
        const float upward =
            (yard.world.creatures().poses(Yard::first)[Rig::chest].rotation * z_axis).y;
        faced = {faced[0] || upward > 0.6f, faced[1] || upward < -0.6f};
    }
    EXPECT_EQ(faced, (std::array{true, true}));
    EXPECT_LT(seconds_until(yard, Yard::first, "standing"), 6);
    yard.wait(12);
    EXPECT_FALSE(yard.world.things().at(Yard::first).look.wear);
}

TEST(Heat, AnAnimalRunsFromAFireBesideIt) {
    Yard yard({{.block = "hay"}, {.block = "sheep", .position = {1.1f, 0, 0}}});
    yard.ask("play.ignite(1)");
    yard.wait(5);
    EXPECT_GT(glm::length(yard.position(Yard::second)), 4);
    yard.ask("play.ignite(2)");
    const Vec3 start = yard.position(Yard::second);
    yard.wait(4);
    EXPECT_GT(glm::distance(yard.position(Yard::second), start), 8);
    EXPECT_TRUE(yard.world.systems().panic.alight().empty());
}

TEST(Heat, AMeltedFanStopsBlowingUntilItIsMended) {
    Yard yard({{.block = "fan"}});
    yard.ask("play.melt(1)");
    yard.wait(4);
    const ThingId ball = yard.place("ball", {0, 0, 2.5f});
    yard.wait(1);
    EXPECT_NEAR(yard.position(ball).z, 2.5f, 0.05f);
    yard.tick({command::Use{"mend", Yard::first}});
    yard.wait(1);
    EXPECT_GT(yard.position(ball).z, 3.5f);
}

} // namespace romp::test
