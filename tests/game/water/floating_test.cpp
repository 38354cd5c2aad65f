#include "assets/sculpt.hpp"
#include "base/random.hpp"
#include "game/rewind/timeline.hpp"
#include "game/stage.hpp"
#include "game/water/waters.hpp"
#include "terrain/relief.hpp"
#include "world/level_file.hpp"

namespace romp::test {
namespace {

constexpr float sea_level = 8;

Level at_sea(const std::vector<Placement>& things, float wind = 0) {
    Level level = level_of(things);
    level.settings.water.sea = Sea{.level = sea_level, .wind = wind, .choppiness = 1};
    return level;
}

Vec3 over_sea(float x, float z = 0) {
    return {x, sea_level + 1, z};
}

const Waters& waters_of(const Playground& playground) {
    return *playground.world.systems().waters;
}

/// Counts random points of a box, however it lies, with no help from the water's own sums.
float share_of_box_under(const Playground& playground, ThingId id) {
    constexpr int points = 100'000;
    const BodyId body = playground.world.things().at(id).body;
    const Bounds box = bounds_of(playground.world.physics().shape(body));
    const Pose pose = playground.world.physics().pose(body);
    Random random(1);
    int under = 0;
    for (int point = 0; point < points; ++point) {
        const Vec3 at{random.between(0, 1), random.between(0, 1), random.between(0, 1)};
        under += (pose * glm::mix(box.low, box.high, at)).y < sea_level ? 1 : 0;
    }
    return static_cast<float>(under) / points;
}

float uprightness(const Playground& playground, ThingId id) {
    return (playground.rotation(id) * y_axis).y;
}

float head_height(const Playground& playground, ThingId id) {
    const Creatures& creatures = playground.world.creatures();
    const Rig& rig = *creatures.find(id)->rig;
    const Rig::Bone& head = rig.bones[rig.head];
    return (creatures.poses(id)[rig.head] * ((head.tip - head.joint) / 2.0f)).y;
}

void tap_with(Playground& playground, const std::string& tool, Vec3 point) {
    playground.tick({command::Use{.tool = tool, .point = point}});
    playground.wait(0.1f);
}

} // namespace

TEST(Floating, EachThingDisplacesItsDensityAndIronSinks) {
    const Quat askew = turn_about(glm::normalize(Vec3(1, 0, 2)), 0.5f);
    Playground sea(at_sea(
        {{.block = "crate", .position = over_sea(0), .tilt = askew},
         {.block = "ice", .position = over_sea(5), .tilt = askew},
         {.block = "foam", .position = over_sea(10)},
         {.block = "crate", .position = over_sea(15), .size = 0.2f, .body = {.density = 820}},
         {.block = "barrel", .position = over_sea(20)},
         {.block = "anchor", .position = over_sea(25)}}));
    sea.wait(20);
    const auto measured = [&](std::uint32_t id) {
        const float share = share_of_box_under(sea, ThingId{id});
        RecordProperty(fmt::format("share_{}", id), fmt::format("{:.3f}", share));
        return share;
    };
    EXPECT_NEAR(measured(1), 500.0f / 1025, 0.01f);
    EXPECT_NEAR(measured(2), 917.0f / 1025, 0.01f);
    EXPECT_NEAR(measured(3), 30.0f / 1025, 0.01f);
    EXPECT_NEAR(measured(4), 820.0f / 1025, 0.01f);
    EXPECT_NEAR(waters_of(sea).wet().at(ThingId{5}), 300.0f / 1025, 0.01f);
    EXPECT_LT(sea.position(ThingId{6}).y, 0.05f);
    EXPECT_EQ(sea.world.physics().awake_count(), 0U) << "Still water lets everything sleep.";
    EXPECT_EQ(sea.events_of(Event::Kind::splashed).size(), 6U);
}

TEST(Floating, ASleeperFollowsTheTideAndFallsWhenTheWaterGoes) {
    Stage sea(at_sea({{.block = "foam", .position = over_sea(0)}}));
    sea.wait(4);
    sea.load("water.sea(9)");
    sea.wait(4);
    EXPECT_NEAR(sea.position(ThingId{1}).y, 9, 0.05f);
    sea.ask("water.drain()");
    sea.wait(4);
    EXPECT_LT(sea.position(ThingId{1}).y, 0.05f);
}

TEST(Floating, ARaftRidesTheWaves) {
    Playground sea(at_sea({{.block = "foam", .position = over_sea(0)}}, 15));
    sea.wait(3);
    Bounds heaving;
    for (int moment = 0; moment < 100; ++moment) {
        sea.wait(0.1f);
        const Vec3 middle = sea.world.bounds(ThingId{1}).centre();
        heaving.add(middle);
        ASSERT_NEAR(middle.y - 0.14f, waters_of(sea).surface_at(middle).value(), 0.1f);
    }
    EXPECT_GT(heaving.size().y, 0.8f);
}

TEST(Floating, PiecesSoftThingsAndRagdollsFloatToo) {
    Stage sea(at_sea({{.block = "crate", .position = over_sea(0), .name = "box"},
                      {.block = "cushion", .position = over_sea(6)},
                      {.block = "person", .position = {12, sea_level, 0}}}));
    const ThingId person{3};
    sea.load("play.shatter(play.find('box'))");
    ASSERT_EQ(sea.error(), "");
    sea.wait(2);
    sea.tick({command::Topple{person}});
    sea.wait(2.3f);
    ASSERT_EQ(sea.state(person), "down");
    ASSERT_GT(sea.ids().size(), 6U);
    for (const ThingId id : sea.ids()) {
        EXPECT_NEAR(sea.world.bounds(id).high.y, sea_level + 0.3f, 0.45f)
            << sea.world.things().at(id).block_id();
    }
    sea.wait(3);
    EXPECT_EQ(sea.state(person), "standing");
    EXPECT_GT(head_height(sea, person), sea_level);
}

TEST(Floating, AnImportedPropFloatsAsItsMaterialDoes) {
    const auto plank = [](float x, const char* material) {
        return Placement{.block = "model",
                         .asset = "yard/lump",
                         .position = over_sea(x),
                         .breakable = Breakable{material}};
    };
    Playground sea(at_sea({plank(0, "wood"), plank(5, "stone")}));
    const ModelRef model = sculpt::finish({sculpt::box({1, 0.3f, 0.6f}).part()});
    sea.tick({command::Supply{std::make_shared<Block>(model_block("yard/lump", model))}});
    sea.wait(10);
    EXPECT_NEAR(share_of_box_under(sea, ThingId{1}), 600.0f / 1025, 0.01f);
    EXPECT_LT(sea.position(ThingId{2}).y, 0.05f);
}

TEST(Boat, ItRightsItselfFromAnyRoll) {
    for (const float roll : {70.0f, 130.0f, 179.0f}) {
        Playground sea(at_sea({{.block = "boat",
                                .position = over_sea(0),
                                .tilt = turn_about(z_axis, from_degrees(roll))}}));
        sea.wait(8);
        EXPECT_GT(uprightness(sea, ThingId{1}), 0.99f) << roll;
    }
}

TEST(Boat, ItSurvivesTenMinutesOfStorm) {
    Stage sea(
        at_sea({{.block = "boat", .position = over_sea(0), .name = "tug"}}, Sea::wind_field.high));
    const ThingId boat{1};
    const auto weather = [&](const char* name, float most_tilt) {
        float least_upright = 1;
        Bounds heaving;
        for (int moment = 0; moment < 3000; ++moment) {
            sea.wait(0.1f);
            least_upright = std::min(least_upright, uprightness(sea, boat));
            heaving.add(sea.position(boat));
            const Bounds bounds = sea.world.bounds(boat);
            ASSERT_GT(bounds.high.y, waters_of(sea).surface_at(bounds.centre()).value() - 0.2f);
        }
        const float tilt = to_degrees(std::acos(least_upright));
        RecordProperty(name, fmt::format("tilt {:.0f}, heave {:.1f}", tilt, heaving.size().y));
        EXPECT_GT(heaving.size().y, 2.5f) << name;
        EXPECT_LT(tilt, most_tilt) << name;
    };
    weather("adrift", 60);
    // Round and round at full speed, so that it meets the waves from every side.
    sea.load("hook.Add('Think', 'sail', function() water.propel(play.find('tug'), 8, 7) end)");
    weather("under_way", 90);
    EXPECT_EQ(sea.error(), "");
    EXPECT_GT(glm::length(sea.world.systems().velocity(boat).value()), 5);
}

TEST(Waves, EachIsAsFastAsDeepWaterCarriesItAndTheWindRaisesThem) {
    const Waves storm(Sea{.wind = 20, .heading = 90});
    // A wave 34 m long has a period of sqrt(2 pi 34 / 9.81) = 4.667 s.
    const Waves::Wave& longest = storm.all().front();
    EXPECT_NEAR(longest.phase_at({34, 0}, 0), longest.phase_at({}, 0), 0.02f);
    EXPECT_NEAR(longest.phase_at({}, 4.667), longest.phase_at({}, 0), 0.002f);
    EXPECT_NEAR(longest.phase_at({7.29f, 0}, 1), longest.phase_at({}, 0), 0.01f);
    EXPECT_EQ(Waves(Sea{.wind = 0}).tallest(), 0);
    EXPECT_LT(3 * Waves(Sea{.wind = 5}).tallest(), storm.tallest());
}

TEST(Waves, ChoppinessSharpensCrestsAndWidensTroughs) {
    const auto share_above_the_level = [](float choppiness) {
        const Waves waves(Sea{.level = 50, .wind = 25, .choppiness = choppiness});
        Random random(3);
        int above = 0;
        for (int probe = 0; probe < 20'000; ++probe) {
            const Vec3 at{random.between(-900, 900), 50, random.between(-900, 900)};
            above += waves.at({}, at, 0).height > 50 ? 1 : 0;
        }
        return above / 20'000.0;
    };
    EXPECT_NEAR(share_above_the_level(0), 0.5, 0.01);
    EXPECT_LT(share_above_the_level(1), share_above_the_level(0) - 0.01);
}

TEST(Swimming, PeopleKeepTheirHeadsUpInAStorm) {
    Playground sea(at_sea({{.block = "person", .position = {}, .variant = 5}}, 20));
    const ThingId person{1};
    sea.wait(8);
    for (int moment = 0; moment < 100; ++moment) {
        sea.wait(0.1f);
        ASSERT_EQ(sea.state(person), "standing");
        ASSERT_GT(head_height(sea, person),
                  waters_of(sea).surface_at(sea.position(person)).value() - 0.05f);
    }
}

TEST(Swimming, AnimalsPaddleAshore) {
    for (const char* animal : {"sheep", "horse", "chicken"}) {
        Playground island;
        tap_with(island, "sea", {5, 0, 0});
        const ThingId id = island.place(animal, {13, 0, 0});
        island.wait(2);
        EXPECT_GT(head_height(island, id), -0.45f) << animal;
        bool has_landed = false;
        for (int second = 0; second < 25 && !has_landed; ++second) {
            island.wait(1);
            has_landed = island.position(id).y > -0.5f && glm::length(island.position(id)) < 7.5f;
        }
        EXPECT_TRUE(has_landed) << animal;
    }
}

TEST(Swimming, ThePlayerWadesInSwimsDivesAndWalksOutAgain) {
    Playground island;
    tap_with(island, "sea", {5, 0, 0});
    const auto go = [&](float yaw, float ahead, float seconds) {
        island.tick({command::Stroll{{0, ahead}, yaw}});
        island.wait(seconds);
        return island.world.player().avatar.doing();
    };
    island.tick({command::Walk{.position = {3, 0, 0}}});
    EXPECT_EQ(go(pi / 2, 1, 9), "swimming");
    const ThingId player = island.world.player().avatar.thing();
    EXPECT_GT(island.position(player).x, 12);
    EXPECT_GT(head_height(island, player), -0.4f);
    island.tick({command::Deed{command::Deed::Kind::crouch}});
    EXPECT_EQ(go(0, 0, 2), "diving");
    EXPECT_LT(head_height(island, player), -2);
    island.tick({command::Deed{command::Deed::Kind::jump}});
    EXPECT_EQ(go(0, 0, 2.5f), "swimming");
    EXPECT_GT(head_height(island, player), -0.4f);
    EXPECT_EQ(go(-pi / 2, 1, 10), "walking");
    EXPECT_GT(island.position(player).y, -0.1f);
}

TEST(Dousing, APondPutsOutWhatFallsInAndRainWhatIsUnderTheSky) {
    Stage yard(level_of({{.block = "crate", .position = {8, 0, 0}, .name = "1"},
                         {.block = "crate", .position = {-8, 0, 0}, .name = "2"},
                         {.block = "crate", .position = {0, 0, 9}, .name = "3"},
                         {.block = "blockout", .position = {0, 4, 9}, .blockout = Blockout{}}}));
    const auto burning = [&] {
        std::string which;
        for (const auto& [id, heated] : yard.world.systems().heat.all()) {
            which += heated.warmth.burning ? fmt::to_string(std::to_underlying(id)) : "";
        }
        return which;
    };
    tap_with(yard, "pond", {});
    yard.load("for crate = 1, 3 do play.ignite(play.find(tostring(crate))) end");
    yard.ask("play.move(play.find('1'), Vec(0, 1, 0))");
    EXPECT_EQ(burning(), "123");
    yard.wait(1);
    EXPECT_EQ(burning(), "23");
    yard.ask("mood.setRain(1, 0)");
    yard.wait(8);
    EXPECT_EQ(burning(), "3");
}

TEST(WaterToys, SeaInTheWildsFillsABayAtTheTapAndTheWoodIsPlantedOnce) {
    Playground lawn;
    const auto planted = [&] { return lawn.world.level().things.size(); };
    tap_with(lawn, "wilds", {});
    const std::size_t wood = planted();
    EXPECT_GT(wood, 0);
    tap_with(lawn, "wilds", {20, 0, 20});
    EXPECT_EQ(planted(), wood);

    tap_with(lawn, "sea", {2, 0, 0});
    EXPECT_TRUE(waters_of(lawn).surface_at({2, 0, -5}));
    EXPECT_FALSE(waters_of(lawn).surface_at({2, 0, 8}));
    tap_with(lawn, "sea", {2, 0, 8});
    EXPECT_TRUE(waters_of(lawn).surface_at({2, 0, 8}));
}

TEST(WaterToys, WildsLiftWhatFloatedAndSeaComesBackAfterThem) {
    Stage stage;
    tap_with(stage, "sea", {5, 0, 0});
    const ThingId boat = stage.place("boat", {0, 0, -13});
    stage.wait(3);
    ASSERT_LT(stage.world.bounds(boat).low.y, -0.4f);
    tap_with(stage, "wilds", {});
    EXPECT_GT(stage.world.bounds(boat).low.y, -0.1f);
    EXPECT_FALSE(waters_of(stage).surface_at({0, 0, -3}));
    tap_with(stage, "sea", {});
    EXPECT_TRUE(waters_of(stage).surface_at({0, 0, -3}));
}

TEST(WaterToys, PondAndSeaAreEachOneStepOfUndoAndAreSaved) {
    Playground lawn;
    tap_with(lawn, "pond", {});
    const Level with_pond = lawn.world.level();
    tap_with(lawn, "sea", {7, 0, 0});
    EXPECT_TRUE(waters_of(lawn).surface_at({12, 0, 0}));
    EXPECT_FALSE(waters_of(lawn).surface_at({5, 0, 0}));
    EXPECT_EQ(waters_of(lawn).surface_at({}), -0.18f);
    EXPECT_EQ(level_from_text(level_to_text(lawn.world.level()), "lagoon", lawn.blocks).value(),
              lawn.world.level());

    lawn.tick({command::Clear{}});
    EXPECT_FALSE(waters_of(lawn).any());
    lawn.tick({command::Undo{}, command::Undo{}});
    EXPECT_EQ(lawn.world.level(), with_pond);
    EXPECT_FALSE(waters_of(lawn).surface_at({12, 0, 0}));
    lawn.tick({command::Undo{}});
    EXPECT_EQ(lawn.world.level(), Level{});
    EXPECT_FALSE(waters_of(lawn).any());
}

TEST(WaterToys, AScriptsWaterIsNotSavedWithThePlayers) {
    Stage lawn;
    lawn.load("water.sea(-3) water.fill(Vec(20, 1, 0), 2)");
    tap_with(lawn, "pond", {});
    EXPECT_EQ(lawn.world.settings().water.ponds.size(), 2U);
    EXPECT_EQ(lawn.world.level().settings.water, (Water{.ponds = {{{0, -0.18f, 0}, 3.2f}}}));
    lawn.tick({command::Undo{}});
    EXPECT_TRUE(lawn.world.settings().water.sea);
    EXPECT_EQ(lawn.world.settings().water.ponds.size(), 1U);
}

TEST(WaterToys, ABoatThatIsClearedAwayGivesBackTheControls) {
    Playground sea(at_sea({{.block = "boat", .position = over_sea(0)}}));
    sea.wait(1);
    sea.tick({command::Tap{ThingId{1}, {}}});
    sea.wait(0.1f);
    ASSERT_TRUE(sea.world.systems().buttons.wants_stick(PlayerId::first));
    sea.tick({command::Clear{}});
    sea.wait(0.1f);
    EXPECT_FALSE(sea.world.systems().buttons.wants_stick(PlayerId::first));
}

TEST(WaterToys, AFloaterAtRestHeedsANewDensityAndDriesWhenItIsFixed) {
    Stage sea(at_sea({{.block = "crate", .position = over_sea(0)},
                      {.block = "crate", .position = over_sea(5)}}));
    sea.wait(25);
    sea.load(R"(play.set(1, "body.density", 3000) play.set(2, "body.motion", "fixed")
                play.move(2, Vec(5, 30, 0)))");
    sea.wait(2);
    EXPECT_LT(sea.position(ThingId{1}).y, sea_level - 2);
    EXPECT_EQ(sea.ask("water.propel(2, 1)"), "false");
}

TEST(WaterToys, SomeoneKnockedOverInAFordGetsUpOnItsFloor) {
    constexpr float floor = sea_level - 0.1f;
    Playground ford(at_sea(
        {{.block = "person", .position = {0, floor, 0}},
         {.block = std::string(blockout_id), .blockout = Blockout{.size = {12, floor, 12}}}}));
    ford.tick({command::Topple{ThingId{1}}});
    ford.wait(1.5f);
    ford.tick({command::GetUp{}});
    for (int look = 0; look < 40; ++look) {
        ford.wait(0.1f);
        ASSERT_GT(ford.position(ThingId{1}).y, floor - 0.15f);
    }
}

TEST(WaterToys, NoStormFloodsTheIsland) {
    Stage island;
    island.load("water.island(6) water.sea(nil, 25)");
    for (int moment = 0; moment < 200; ++moment) {
        island.wait(0.1f);
        const Vec3 edge = turn_by_yaw(golden_angle * static_cast<float>(moment)) * z_axis * 4.5f;
        ASSERT_FALSE(waters_of(island).surface_at(edge));
    }
}

TEST(WaterToys, WhatIsCarriedOverWaterStaysOnTopOfIt) {
    Playground lawn(level_of({{.block = "anchor", .position = {5, 0, 0}}}));
    tap_with(lawn, "pond", {});
    lawn.grab_at({5, 0.2f, 0});
    lawn.carry_to({0, 0, 0}, 1.5f);
    EXPECT_TRUE(is_near(lawn.position(ThingId{1}), {0, 0.4f, 0}, 0.2f));
    lawn.tick({command::SetDown{}});
    lawn.wait(2);
    EXPECT_LT(lawn.position(ThingId{1}).y, -1);
    EXPECT_EQ(lawn.events_of(Event::Kind::splashed).size(), 1U);
}

TEST(WaterFiles, ABadSeaOrPondIsRefusedByName) {
    const auto complaint = [](const std::string& members) {
        const auto level = level_from_text(
            R"({"format": "romp.level", "version": 4, "things": [], )" + members + "}", "sea",
            built_in_blocks());
        return level ? "" : level.error().sentence;
    };
    std::string many = "{}";
    for (std::size_t pond = 0; pond < Pond::most; ++pond) {
        many += ", {}";
    }
    EXPECT_EQ(complaint(R"("sea": {}, "ponds": [{"middle": [0, 1, 0]}])"), "");
    EXPECT_TRUE(has(complaint(R"("sea": {"wind": 26})"), "wind"));
    EXPECT_TRUE(has(complaint(R"("sea": 3)"), "sea"));
    EXPECT_TRUE(has(complaint(R"("ponds": [{"radius": 0}])"), "radius"));
    EXPECT_TRUE(has(complaint(R"("ponds": [)" + many + "]"), "256"));
}

TEST(WaterRewind, ARisingStormIsShownAsItWasAndPlaysTheSameAgain) {
    Stage sea(at_sea(
        {{.block = "boat", .position = over_sea(0)}, {.block = "dog", .position = over_sea(4)}}));
    Timeline timeline;
    const auto run = [&](int ticks, const std::vector<Command>& commands = {}) {
        for (int tick = 0; tick < ticks; ++tick) {
            sea.tick(commands);
            timeline.record(sea.world, commands);
        }
    };
    run(1);
    run(1, {command::LoadFile{Stage::file(), "water.sea(nil, 24)"}});
    run(98);
    const Water then = waters_of(sea).now();
    run(100);
    const std::uint64_t hash = sea.world.hash();
    EXPECT_NE(waters_of(sea).now(), then);
    EXPECT_EQ(timeline.moment_at(100).water, then);
    timeline.go_back(sea.world, 100);
    run(100);
    EXPECT_EQ(sea.world.hash(), hash);
}

} // namespace romp::test
