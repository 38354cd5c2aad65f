#include "game/land/wilderness.hpp"
#include "game/rewind/timeline.hpp"
#include "game/stage.hpp"
#include "terrain/hills.hpp"
#include "world/level_file.hpp"

namespace romp::test {
namespace {

const Landscape& land_in(const Playground& playground) {
    return playground.world.systems().land->now();
}

command::Sculpt rise_at(Vec3 at, float radius, float metres, std::uint32_t gesture = 0) {
    return {
        {metres < 0 ? Brush::Kind::lower : Brush::Kind::raise, at, at, radius, std::abs(metres)},
        gesture};
}

Level endless_level(const std::vector<Placement>& things = {}) {
    Level level = level_of(things);
    level.land = flat_land({.wilds = Wilds{.seed = 7}});
    return level;
}

/// The blocks and places of the things near a point.
std::set<std::tuple<std::string, float, float>> things_near(const Playground& playground,
                                                            Vec3 point) {
    std::set<std::tuple<std::string, float, float>> near;
    for (const auto& [id, thing] : playground.world.things().all()) {
        if (glm::length(flat(thing.origin.position - point)) < 45) {
            near.emplace(thing.origin.block, thing.origin.position.x, thing.origin.position.z);
        }
    }
    return near;
}

void look_at(Playground& playground, Vec3 target) {
    playground.tick({command::LookFrom{target + Vec3(0, 9, 9), target}});
    playground.wait(0.1f);
}

} // namespace

TEST(Land, WhatIsCollidedWithIsWithinACentimetreOfWhatIsDrawn) {
    for (const float cell : {0.25f, 4.0f, 15.0f}) {
        Level level{.land = hilly({.columns = 37, .rows = 50, .cell = cell}, 5, 15 * cell)};
        touch(level.land, {.radius = cell, .strength = 90});
        const Playground playground(level);
        Random random(6);
        for (int probe = 0; probe < 500; ++probe) {
            const Vec3 at = Vec3{random.between(-25, 25), 0, random.between(-30, 30)} *
                            (probe % 2 == 0 ? cell : cell / 9);
            const GroundSpot spot = ground_at(level.land, from_above(at));
            ASSERT_NEAR(playground.world.physics().ground_height(at), spot.height,
                        0.01f / spot.normal().y)
                << cell;
        }
    }
}

TEST(Land, NoRaySlipsThroughACornerOfTheGrid) {
    const Playground playground(Level{.land = flat_land({})});
    GridRange{{-9, -9}, {9, 9}}.each([&](glm::ivec2 corner) {
        const Vec3 target = at_height(corner, 0) * 4.0f;
        EXPECT_TRUE(is_near(playground.pick_at(target).point, target, 0.01f));
    });
}

TEST(Land, ClearBringsBackThePlainLawnAndTheDayInOneStep) {
    Level level = endless_level();
    level.settings.daylight = {.mood = "night", .rain = 1};
    Playground playground(level);
    playground.tick({command::Clear{}});
    playground.wait(0.2f);
    EXPECT_EQ(playground.world.level(), Level{});
    EXPECT_EQ(land_in(playground), Landscape{});
    EXPECT_TRUE(playground.world.things().all().empty());
    playground.tick({command::Undo{}});
    EXPECT_EQ(playground.world.level(), level);
}

TEST(Land, ADroppedBallRestsWithinTwoCentimetresOfTheDrawnSurface) {
    for (const auto& [cell, floor] : {std::pair{0.25f, -1.0f}, {1.0f, 7.3f}, {4.0f, -30.0f}}) {
        Level level{.land = flat_land({.cell = cell})};
        touch(level.land, {Brush::Kind::flatten, {}, y_axis * floor, 40 * cell, 1});
        touch(level.land, {Brush::Kind::lower, {}, {}, 10 * cell, 2 * cell});
        level.things.set(ThingId{1},
                         {.block = "heavy_ball", .position = {1.3f * cell, floor + 2, cell}});
        Playground playground(level);
        const auto is_asleep = [&] { return playground.world.physics().awake_count() == 0; };
        for (int seconds = 0; seconds < 120 && !is_asleep(); ++seconds) {
            playground.wait(1);
        }
        ASSERT_TRUE(is_asleep()) << cell;
        const Bounds ball = playground.world.bounds(ThingId{1});
        float nearest = 99;
        GridRange{{-20, -20}, {20, 20}}.each([&](glm::ivec2 step) {
            const Vec3 ground = on_ground(level.land, ball.centre() + at_height(step, 0) * 0.01f);
            nearest = std::min(nearest, glm::distance(ground, ball.centre()));
        });
        EXPECT_NEAR(nearest, ball.size().y / 2, 0.02f) << cell;
    }
}

TEST(Land, ABallRollsFromTheLawnOntoAPlotAndAcrossItsChunksWithoutAHop) {
    Playground playground(level_of({{.block = "ball", .position = {-22, 0, 1.2f}}}));
    playground.tick({rise_at({0, 0, 10}, 2, 1)});
    playground.tick({command::LoadFile{
        {.name = "roll"},
        R"(hook.Add("Think", 1, function() play.push(1, Vec(0.05, 0, 0)) end))"}});
    float highest = 0;
    while (playground.position(ThingId{1}).x < 20 && playground.world.now() < 900) {
        playground.tick();
        highest = std::max(highest, playground.position(ThingId{1}).y);
    }
    EXPECT_GT(playground.position(ThingId{1}).x, 20);
    EXPECT_LT(highest, 0.02f);
}

TEST(Land, ThingsRideAStrokeWhichIsOneStepOfUndoAndIsSaved) {
    const Level before = level_of({{.block = "crate"},
                                   {.block = "crate", .position = {0, 0.8f, 0}},
                                   {.block = "tree", .position = {3, 0, 0}},
                                   {.block = "person", .position = {-2, 0, 0}},
                                   {.block = "blockout", .position = {0, 0, 4}}});
    Playground playground(before);
    playground.wait(1);
    for (int step = 0; step < 40; ++step) {
        playground.tick({rise_at({}, 12, 0.05f, 9)});
    }
    playground.wait(0.5f);
    for (const std::uint32_t id : {1, 3, 4}) {
        const Vec3 foot = playground.position(ThingId{id});
        EXPECT_NEAR(foot.y, on_ground(land_in(playground), foot).y, 0.06f) << id;
        EXPECT_NEAR(playground.world.level().things.at(ThingId{id}).position.y, foot.y, 0.06f)
            << id;
    }
    EXPECT_TRUE(is_near(playground.position(ThingId{2}), {0, 2.8f, 0}, 0.06f));
    EXPECT_EQ(playground.state(ThingId{4}), "standing");
    EXPECT_EQ(playground.world.level().things.at(ThingId{5}), before.things.at(ThingId{5}));
    const Level after = playground.world.level();
    EXPECT_EQ(level_from_text(level_to_text(after), "", playground.blocks), after);

    playground.tick({command::Undo{}});
    EXPECT_EQ(playground.world.level(), before);
    EXPECT_EQ(land_in(playground), Landscape{});
    EXPECT_TRUE(is_near(playground.position(ThingId{2}), {0, 0.8f, 0}, 0.06f));
    playground.tick({command::Redo{}});
    EXPECT_EQ(playground.world.level(), after);
    EXPECT_TRUE(is_near(playground.position(ThingId{1}), {0, 2, 0}, 0.06f));
}

TEST(Land, APitIsAsGoodAPlaceAsTheLawn) {
    Playground playground;
    playground.tick({command::Sculpt{{Brush::Kind::flatten, {}, -y_axis * 2.0f, 14, 1}}});
    const ThingId person = playground.place("person", {1, -2, 0});
    const ThingId crate = playground.place("crate", {-1, -2, 0});
    playground.tick({command::Topple{person}});
    playground.wait(2);
    playground.tick({command::GetUp{}});
    playground.wait(4);
    EXPECT_EQ(playground.state(person), "standing");
    EXPECT_NEAR(playground.position(person).y, -2, 0.03f);
    playground.grab_at({-1, -1.6f, 0});
    playground.carry_to({-3, -1.6f, -1});
    playground.tick({command::SetDown{}});
    playground.wait(1);
    EXPECT_NEAR(playground.world.level().things.at(crate).position.y, -2, 0.02f);
    EXPECT_LT(playground.position(crate).x, -2.5f);
}

TEST(Land, WhatAScriptDoesIsOnlyPlayAndRewindShowsAndRestoresIt) {
    Stage stage;
    Timeline timeline;
    const std::vector<Command> load{command::LoadFile{
        Stage::file(), R"(timer.Create("up", 0.5, 4, function() terrain.raise(Vec(), 5, 1) end))"}};
    for (int tick = 0; tick < 140; ++tick) {
        const std::vector<Command> commands = tick == 0 ? load : std::vector<Command>();
        stage.tick(commands);
        timeline.record(stage.world, commands);
    }
    EXPECT_EQ(ground_at(land_in(stage), {}).height, 4);
    EXPECT_EQ(stage.world.level().land, Landscape{});
    EXPECT_EQ(ground_at(timeline.moment_at(100).land, {}).height, 3);
    timeline.go_back(stage.world, 75);
    EXPECT_NEAR(stage.world.physics().ground_height({}), 2, 0.01f);
}

TEST(Land, AStrokeOverAScriptsHillIsSavedAndUndoneWithoutIt) {
    Stage stage(Level{.land = flat_land({.cell = 1})});
    stage.load("terrain.raise(Vec(), 5, 1)");
    stage.tick({rise_at({}, 5, 2)});
    EXPECT_EQ(ground_at(land_in(stage), {}).height, 3);
    EXPECT_EQ(ground_at(stage.world.level().land, {}).height, 2);
    stage.tick({command::Undo{}});
    EXPECT_EQ(ground_at(land_in(stage), {}).height, 1);
    EXPECT_EQ(stage.world.level().land, flat_land({.cell = 1}));
}

TEST(Land, ATerrainThatAScriptLaysOrRemovesNeverReachesTheLevel) {
    const Level level{.land = hilly({.middle = {200, 0}, .wilds = Wilds{}}, 1, 20)};
    Stage stage(level);
    stage.load("terrain.endless(9)");
    stage.tick({rise_at({}, 9, 2)});
    EXPECT_EQ(ground_at(land_in(stage), {}).height, 2);
    EXPECT_EQ(stage.world.level(), level);
    stage.load("terrain.remove(Vec())");
    stage.tick({rise_at({}, 3, 1)});
    EXPECT_EQ(stage.world.level().land.terrains.size(), 2);
    EXPECT_EQ(stage.world.level().land.terrains.at(first_terrain),
              level.land.terrains.at(first_terrain));
}

TEST(Land, BadFilesAreExplained) {
    const auto error_of = [](const std::string& terrains) {
        const std::string text =
            R"({"format": "romp.level", "version": 4, "things": [], "terrains": [)" + terrains +
            "]}";
        return level_from_text(text, "a", built_in_blocks())
            .transform([](const Level&) { return std::string(); })
            .value_or(level_from_text(text, "a", built_in_blocks()).error_or(Error{}).sentence);
    };
    EXPECT_EQ(error_of(R"({}, {"x": 128, "patches": [[0, 0, "A-HA-H"]]})"), "");
    EXPECT_TRUE(has(error_of(R"({"columns": 257})"), "1 to 256"));
    EXPECT_TRUE(has(error_of(R"({"cell": 0.1})"), "0.25 to 15"));
    EXPECT_TRUE(has(error_of(R"({"seed": 1}, {"seed": 2})"), "Only one"));
    EXPECT_TRUE(has(error_of(R"({"patches": [[0, 0, "A-H"]]})"), "damaged"));
    EXPECT_TRUE(has(error_of(R"({"patches": [[0, "A-HA-H"]]})"), "two whole numbers"));
    EXPECT_TRUE(has(error_of(R"({"atlas": "a.png", "atlas_rows": 9})"), "1 to 8"));
}

TEST(Wilderness, TenKilometresOutAndBackHoldsItsSizeAndFindsTheSameLandAndEdits) {
    const Vec3 wood{-150, 0, 90};
    Playground playground(endless_level());
    look_at(playground, wood);
    playground.tick({rise_at(wood, 12, 5)});
    const ThingId crate = playground.place("crate", on_ground(land_in(playground), wood));
    playground.tick({command::Remove{playground.world.things().all().ids().front()}});
    playground.wait(3);
    const auto things = things_near(playground, wood);
    const Vec3 crate_was = playground.position(crate);
    const float height = playground.world.physics().ground_height(wood + 5.0f);
    ASSERT_GT(things.size(), 5);
    std::array<std::size_t, 2> most_bodies{};
    std::array<std::size_t, 2> most_bytes{};
    for (int step = 0; step <= 200; ++step) {
        look_at(playground,
                wood + x_axis * (100.0f * static_cast<float>(std::min(step, 200 - step))));
        most_bodies.at(step > 40) =
            std::max(most_bodies.at(step > 40), playground.world.physics().body_count());
        most_bytes.at(step > 40) = std::max(most_bytes.at(step > 40),
                                            step % 5 == 0 ? playground.world.snapshot().size() : 0);
    }
    EXPECT_LT(most_bodies[1], 3 * most_bodies[0] / 2);
    EXPECT_LT(most_bytes[1], 3 * most_bytes[0] / 2);
    EXPECT_EQ(things_near(playground, wood), things);
    EXPECT_EQ(playground.world.physics().ground_height(wood + 5.0f), height);
    EXPECT_TRUE(is_near(playground.position(crate), crate_was, 0.01f));
}

TEST(Wilderness, ThePlaneTakesOffKeepsClearOfTheHillsAndLands) {
    Stage stage(endless_level({{.block = "plane"}}));
    const ThingId plane{1};
    stage.tick();
    stage.tick({command::Tap{plane}});
    stage.wait(4);
    for (int second = 0; second < 20; ++second) {
        stage.wait(1);
        const Vec3 at = stage.position(plane);
        ASSERT_GT(at.y - on_ground(land_in(stage), at).y, 2) << second;
    }
    EXPECT_GT(stage.position(plane).z, 700);
    stage.tick({command::Act{"land", 1}});
    stage.wait(20);
    const Vec3 at = stage.position(plane);
    EXPECT_LT(at.y - on_ground(land_in(stage), at).y, 1);
    EXPECT_FALSE(stage.world.player().viewpoint.following());
    EXPECT_EQ(stage.error(ScriptKey::of_block("plane")), "");
}

} // namespace romp::test
