// What connects and what doesn't.
#include "game/building_site.hpp"
#include "game/nav/course.hpp"
#include "game/nav/overview.hpp"
#include "support/scratch.hpp"
#include "world/level_file.hpp"

namespace romp::test {
namespace {

using enum Blockout::Form;

/// A corridor along Z, with nothing walkable round it.
Course corridor_with(std::vector<Placement> things, const NavProfile& profile = {}) {
    things.push_back(volume_at({}, {5, 20, 14}));
    return Course(things, profile);
}

bool climbs(const Placement& approach, float height, const NavProfile& profile = {}) {
    return corridor_with({approach, slab_at({0, 0, -4}, {8, height, 4})}, profile)
        .joins({0, 0, 6}, {0, height, -4});
}

Placement ramp_of(float degrees) {
    const float run = 2 / std::tan(from_degrees(degrees));
    return slab_at({0, 0, run / 2 - 2}, {8, 2, run}, 0, ramp);
}

bool passes_doorway(float middle, float width, nav::Gauge gauge) {
    return corridor_with({slab_at({middle - width / 2 - 3, 0, 0.2f}, {6, 3, 0.1f}),
                          slab_at({middle + width / 2 + 3, 0, 0.2f}, {6, 3, 0.1f})})
        .joins({0, 0, 4}, {0, 0, -4}, gauge);
}

nav::Overview::Verdict verdict_on(const Course& course, const NavProfile& profile = {}) {
    nav::Overview overview;
    do {
        overview.update(course.navigation().surveyor(), profile, {});
    } while (!overview.changed().empty());
    return overview.verdict();
}

} // namespace

TEST(Baking, StairsAndRampsConnectAndTallRisersAndSteepSlopesDoNot) {
    EXPECT_TRUE(climbs(slab_at({}, {8, 1.9f, 4}, 0, stairs, 5), 1.9f));
    EXPECT_FALSE(climbs(slab_at({}, {8, 1.8f, 4}, 0, stairs, 4), 1.8f));
    EXPECT_TRUE(climbs(slab_at({}, {8, 1.8f, 4}, 0, stairs, 4), 1.8f, {.step = 0.5f}));
    EXPECT_TRUE(climbs(ramp_of(45), 2));
    EXPECT_TRUE(climbs(ramp_of(44), 2, {.step = 0.02f}));
    EXPECT_FALSE(climbs(ramp_of(48), 2));
    EXPECT_TRUE(climbs(ramp_of(48), 2, {.slope = 50}));
}

TEST(Baking, NeighbouringPiecesConnectAndAGapDoesNot) {
    for (const float gap : {0.0f, 0.03f, 0.3f}) {
        for (const float seam : {0.0f, 0.2f}) {
            Course course(
                {slab_at({seam - 2, 0, 0}, {4, 1, 3}), slab_at({seam + 2 + gap, 0, 0}, {4, 1, 3})});
            EXPECT_EQ(course.joins({-3, 1, 0}, {3, 1, 0}), gap < 0.1f) << gap << ' ' << seam;
        }
    }
}

TEST(Baking, ABridgeIsCrossedAboveAndPassedBelow) {
    Course course({slab_at({-4, 0, 0}, {2, 2.5f, 2}), slab_at({4, 0, 0}, {2, 2.5f, 2}),
                   slab_at({0, 2.3f, 0}, {6, 0.2f, 2})});
    EXPECT_NEAR(course.length({-4, 2.5f, 0}, {4, 2.5f, 0}).value_or(0), 8, 0.3f);
    EXPECT_NEAR(course.length({0, 0, -4}, {0, 0, 4}).value_or(0), 8, 0.3f);
    EXPECT_FALSE(course.joins({0, 0, 0}, {0, 2.5f, 0}));
}

TEST(Baking, AHorseGoesRoundATableThatASheepGoesUnder) {
    Course course({slab_at({0, 1.1f, 0}, {6, 0.1f, 2})});
    EXPECT_NEAR(course.length({0, 0, -3}, {0, 0, 3}, sheep_sized).value_or(0), 6, 0.3f);
    // By the table's two corners it is 2 √13 + 2.
    EXPECT_GT(course.length({0, 0, -3}, {0, 0, 3}, horse_sized).value_or(0), 9.2f);
    EXPECT_FALSE(corridor_with({slab_at({0, 0.45f, 0}, {8, 1, 2})}).joins({0, 0, -3}, {0, 0, 3}));
}

TEST(Baking, ADoorwayIsAsWideWhereverItLiesOnTheGrid) {
    for (const float middle : {0.0f, 0.07f, 0.2f, 0.33f}) {
        EXPECT_FALSE(passes_doorway(middle, 0.3f, small_walker)) << middle;
        EXPECT_TRUE(passes_doorway(middle, 0.55f, small_walker)) << middle;
        EXPECT_FALSE(passes_doorway(middle, 0.55f, sheep_sized)) << middle;
        EXPECT_TRUE(passes_doorway(middle, 0.85f, sheep_sized)) << middle;
        EXPECT_FALSE(passes_doorway(middle, 0.7f, horse_sized)) << middle;
    }
}

TEST(Baking, TheProfileSetsTheLeastThatAnyoneNeeds) {
    const std::vector beam{slab_at({0, 0.8f, 0}, {8, 2, 1})};
    for (const float spacing : {0.25f, 1.0f}) {
        EXPECT_TRUE(corridor_with(beam, {.spacing = spacing}).joins({0, 0, -3}, {0, 0, 3}));
    }
    EXPECT_FALSE(corridor_with(beam, {.clearance = 1}).joins({0, 0, -3}, {0, 0, 3}));
    const std::vector plank{slab_at({}, {1, 2, 8})};
    EXPECT_TRUE(Course(plank).joins({0, 2, -3}, {0, 2, 3}));
    const nav::Search wide = Course(plank, {.radius = 0.8f}).search({0, 2, -3}, {0, 2, 3});
    EXPECT_EQ(wide.stage(), nav::Search::Stage::no_start);
}

TEST(Baking, RoutesKeepInsideVolumes) {
    Placement across = volume_at({5, 0, -5}, {2, 4, 12});
    across.yaw_degrees = 90;
    Course course({volume_at({}, {2, 4, 12}), across, volume_at({20, 0, 0}, Vec3(4))});
    // By the inside of the corner it is 18.1 m, and straight across 14.1.
    EXPECT_GT(course.length({0, 0, 5}, {10, 0, -5}).value_or(0), 17);
    EXPECT_FALSE(course.joins({0, 0, 5}, {20, 0, 0}));
}

TEST(Baking, AnEditRebakesOnlyTheTilesThatItTouches) {
    Course course({});
    EXPECT_NEAR(course.length({-30, 0, 4}, {30, 0, 4}).value_or(0), 60, 0.3f);
    EXPECT_GE(std::exchange(course.tiles_baked, 0), 8);
    EXPECT_LE(course.map.sheet({0, 0})->tile.bytes(), 12);
    course.place("crate", {4, 0, 4});
    course.wait(0.5f);
    EXPECT_GT(course.search({-30, 0, 4}, {30, 0, 4}).route().size(), 2);
    EXPECT_EQ(course.tiles_baked, 1);
}

TEST(Baking, AMeshIsWalkedThroughAndOnTopOf) {
    Course course({model("Gateway")});
    supply_assets(course.world);
    EXPECT_NEAR(course.length({0, 0, -3}, {0, 0, 3}).value_or(0), 6, 0.3f);
    EXPECT_GT(course.search({1.8f, 0, -1}, {1.8f, 0, 1}).route().size(), 2);
    EXPECT_NEAR(course.length({-1, 4, 0}, {1, 4, 0}).value_or(0), 2, 0.3f);
    EXPECT_FALSE(course.joins({0, 0, 0}, {0, 4, 0}));
}

TEST(Baking, GentleTerrainIsCrossedAndSteepIsNotAndABrushRebakesOnlyWhereItWent) {
    Course course({});
    course.load("terrain.add(Vec(), 32, 32, 2) terrain.raise(Vec(-20, 0, 4), 8, 2)");
    ASSERT_TRUE(course.joins({-20, 2, 4}, {40, 0, 4}));
    EXPECT_NEAR(course.search({40, 0, 4}, {-20, 0, 4}).route().back().point.y, 2, 0.1f);
    course.tiles_baked = 0;
    course.load("terrain.setHeight(Vec(12, 0.5, 4))", "bump");
    ASSERT_TRUE(course.joins({-20, 2, 4}, {40, 0, 4}));
    EXPECT_EQ(course.tiles_baked, 1);
    course.load("terrain.raise(Vec(-20, 0, 4), 8, 12)", "peak");
    EXPECT_FALSE(course.joins({40, 0, 4}, {-20, 14, 4}));
}

TEST(Baking, TheProfileVolumesAndLinksAreKeptInALevelsFile) {
    Level level = level_of(
        {volume_at({}, {3, 4, 5}), link_at({}, {NavLink::Kind::climb, {0, 2, 1}, false, 1.5f})});
    level.settings.navigation = {1, 0.3f, 2, 0.25f, 30};
    const Scratch scratch;
    EXPECT_TRUE(
        load_level(scratch.write("a.romp.json", level_to_text(level)), built_in_blocks()).value() ==
        level);
}

TEST(Links, AreTakenOnlyTheWayThatTheyGoAndWhileTheWholeArcIsClear) {
    const auto with = [](const NavLink& link, const std::vector<Placement>& more = {}) {
        std::vector things{slab_at({-3, 0, 0}, {3, 2, 3}), slab_at({3, 0, 0}, {3, 2, 3}),
                           link_at({-2, 2, 0}, link)};
        things.append_range(more);
        return Course(things);
    };
    constexpr Vec3 west{-4, 2, 0};
    constexpr Vec3 east{4, 2, 0};
    const NavLink jump{.to = {4, 0, 0}, .arc = 1};
    EXPECT_TRUE(with(jump).joins(west, east));
    EXPECT_TRUE(with(jump).joins(east, west));
    const NavLink one_way{.to = {4, 0, 0}, .both_ways = false};
    EXPECT_TRUE(with(one_way).joins(west, east));
    EXPECT_FALSE(with(one_way).joins(east, west));

    // The beam is far above the line between the ends, and only a tall jumper's head meets it.
    Course beamed = with(jump, {slab_at({0.7f, 4.3f, 0}, {0.1f, 0.1f, 6})});
    EXPECT_TRUE(beamed.joins(west, east, sheep_sized));
    EXPECT_FALSE(beamed.joins(west, east, horse_sized));

    const NavLink climb{.kind = NavLink::Kind::climb, .to = {1.2f, -2, 0}};
    EXPECT_TRUE(with(climb).joins({}, west));
    EXPECT_FALSE(with(climb, {slab_at({-0.8f, 1.2f, 0}, {1, 0.1f, 3})}).joins({}, west));
}

TEST(Overview, InBuildWhatPlayWouldPassThroughIsNoObstacle) {
    Placement ghost = slab_at({}, Vec3(2));
    ghost.body.collision = Body::Collision::none;
    Course course({volume_at({}, Vec3(7.8f)),
                   ghost,
                   {.block = "ladder", .position = {2, 0, 2}},
                   {.block = "cow", .position = {-2, 0, -2}}});
    course.tick({command::Build{true}});
    EXPECT_EQ(verdict_on(course).words, "256 spots");
}

TEST(Overview, CountsTheSpotsOrSaysWhyThereAreNone) {
    const Placement volume = volume_at({0, 3, 0}, {3.9f, 2, 3.9f});
    const auto words = [&](const Placement& thing, const NavProfile& profile = {}) {
        return verdict_on(Course({volume, thing}), profile).words;
    };
    EXPECT_EQ(words(slab_at({}, {9, 3, 9})), "64 spots");
    EXPECT_TRUE(has(words(slab_at({}, {9, 1, 9})), "no volume has a floor in it"));
    EXPECT_TRUE(has(words(slab_at({}, {9, 6, 4}, 0, ramp)), "steeper than 45°"));
    EXPECT_TRUE(has(words(slab_at({}, {1, 3, 9}), {.radius = 1}), "too narrow"));
    const Course roofed({volume, slab_at({}, {9, 3, 9}), slab_at({0, 3.3f, 0}, {9, 3, 9})});
    EXPECT_TRUE(has(verdict_on(roofed).words, "ceiling is lower than 0.5 m"));

    const Course walled({link_at({0, 0, -1.5f}, {}), slab_at({}, {4, 3, 0.2f})});
    EXPECT_TRUE(has(verdict_on(walled).words, "jump has something in its way"));
    EXPECT_TRUE(verdict_on(walled).is_trouble);
}

} // namespace romp::test
