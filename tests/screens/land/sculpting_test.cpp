#include "game/land/land.hpp"
#include "game/scripts/block_file.hpp"
#include "screens/builder.hpp"
#include "screens/land/land_view.hpp"
#include "terrain/hills.hpp"
#include "terrain/tiles.hpp"
#include "world/level_file.hpp"

namespace romp::test {
namespace {

float height_in(const Player& player, Vec2 at) {
    return ground_at(player.world().level().land, at).height;
}

Hands& stroke(Hands& hands, std::string_view from, std::string_view to, float seconds = 0.5f) {
    return hands.point(from).down().wait(seconds).point(to).wait(0.1f).up();
}

} // namespace

TEST(Sculpting, HillAndDigAreOneGestureAndOneUndoEachOnEveryDevice) {
    for (const Device device : every_device) {
        Hands hands(device);
        hands.press("hill").press("world -2 0 0").wait(0.7f).press("dig");
        const auto player = stroke(hands, "world 2.5 0 0", "world 2.5 0 -1")
                                .wait(0.2f)
                                .run({}, crates_at({{-2, 0, -0.3f}}));
        EXPECT_GT(height_in(*player, {-2, 0}), 0.7f);
        EXPECT_GT(player->world().bounds(ThingId{1}).low.y, 0.5f);
        EXPECT_LT(height_in(*player, {2.5f, 0}), -0.6f);
        const auto undone = hands.press("undo").run({}, {});
        EXPECT_EQ(height_in(*undone, {2.5f, 0}), 0);
        EXPECT_GT(height_in(*undone, {-2, 0}), 0.7f);
    }
}

TEST(Sculpting, BuildSculptsPaintsAndScattersOnEveryDevice) {
    for (const Device device : every_device) {
        Hands hands(device);
        hands.press("build.land").press("build.land.raise");
        stroke(hands, "world -3 0 -3", "world -3 0 -3", 1)
            .press("build.land.paint")
            .press("build.land.tile:sand");
        stroke(hands, "world 2 0 2", "world 3 0 -3", 0.1f).press("build.land.scatter");
        const auto player = built(stroke(hands, "world 2 0 0", "world 2 0 0"));
        const Landscape& land = player->world().level().land;
        EXPECT_GT(height_in(*player, {-3, -3}), 1.5f);
        const GroundSpot path = ground_at(land, {2.5f, -0.5f});
        EXPECT_EQ(tile_of(land, path.terrain, path.cell), tiles::sand);
        EXPECT_GE(player->world().level().things.size(), 2);

        const auto undone = built(hands.press("build.undo").press("build.undo"));
        EXPECT_TRUE(undone->world().level().things.empty());
        EXPECT_EQ(tile_of(undone->world().level().land, path.terrain, path.cell), tiles::grass);
        EXPECT_EQ(height_in(*undone, {-3, -3}), height_in(*player, {-3, -3}));
        EXPECT_EQ(built(hands.press("build.undo"))->world().level(), Level{});
    }
}

TEST(Sculpting, ARampRunsFromPressToReleaseAndHeightsGoOutAndIn) {
    const Scratch scratch;
    Level level{.land = flat_land({.cell = 1})};
    touch(level.land, {Brush::Kind::flatten, {-4, 0, 0}, y_axis * 2.0f, 2, 1});
    Hands hands;
    stroke(hands.press("build.land").press("build.land.ramp"), "world 4 0 0", "world -4 2 0");
    hands.press("build.land.export").type((scratch / "up").string());
    const auto ramped = built(hands, level);
    EXPECT_NEAR(height_in(*ramped, {0, 0}), 1, 0.05f);
    const auto imported = built(
        Hands().press("build.land").press("build.land.import").type((scratch / "up.png").string()),
        Level{.land = flat_land({.columns = 3, .cell = 1})});
    EXPECT_EQ(imported->world().level().land, ramped->world().level().land);
}

TEST(LandView, OnlyChunksThatChangeAreMadeAgainAndFarOnesAreLetGo) {
    Log log;
    Modules modules(log);
    const World world(built_in_blocks());
    const Cast cast;
    LandView view(cast);
    const auto models_at = [&](const Landscape& land, Vec3 eye) {
        DrawList list{.camera = {eye}};
        view.draw(list, land, world, modules);
        std::set<ModelRef> models;
        for (const Instance& instance : list.instances) {
            models.insert(instance.model->shared_from_this());
        }
        return models;
    };
    Landscape land = hilly({.columns = 64, .rows = 64, .cell = 1}, 1, 30);
    std::set<ModelRef> models = models_at(land, {});
    touch(land, {.at = {8, 0, 8}, .radius = 3});
    models.merge(models_at(land, {}));
    EXPECT_EQ(models.size(), 16 + 1);

    land = flat_land({.cell = 15, .wilds = Wilds{.props = 0}});
    const std::weak_ptr<const Model> first = *models_at(land, {}).begin();
    // It unrolls, a few chunks at a time, until it reaches the horizon.
    std::size_t count = 0;
    for (; count < view.chunk_count(); models_at(land, {})) {
        EXPECT_LE(view.chunk_count() - std::exchange(count, view.chunk_count()), 5);
    }
    EXPECT_GE(count, 16);
    models_at(land, x_axis * 9'600.0f);
    EXPECT_TRUE(first.expired());
    EXPECT_EQ(view.chunk_count(), count);
}

TEST(Sculpting, TerrainsAreLaidSideBySideResizedAndRemoved) {
    Hands hands;
    hands.press("build.land").press("build.land.terrain").press("build.menu:new");
    hands.press("build.land.columns").type("8").press("build.land.cell").type("2");
    hands.press("build.land.terrain").press("build.menu:new_at_+x");
    const Landscape land = built(hands)->world().level().land;
    ASSERT_EQ(land.terrains.size(), 2);
    const Terrain& first = land.terrains.at(TerrainId{1});
    const Terrain& second = land.terrains.at(TerrainId{2});
    EXPECT_EQ(second.columns, 8);
    EXPECT_EQ(second.middle, first.middle + Vec2(16, 0));

    hands.press("build.land.terrain").press("build.menu:1:_8_×_32").press("build.land.remove");
    const Landscape left = built(hands)->world().level().land;
    EXPECT_TRUE(left.terrains.size() == 1 && left.terrains.contains(TerrainId{2}));
}

TEST(Sculpting, WhatWasDugInTheWildsStaysAsDeepWhenTheirSeedChanges) {
    const auto depth = [](std::uint32_t seed, const Landscape& dug) {
        return ground_at(flat_land({.wilds = Wilds{seed}}), {300, 0}).height -
               ground_at(dug, {300, 0}).height;
    };
    Level level{.land = flat_land({.wilds = Wilds{1}})};
    touch(level.land, {.kind = Brush::Kind::lower, .at = {300, 0, 0}, .radius = 12, .strength = 2});
    ASSERT_GT(depth(1, level.land), 1);
    const auto player =
        built(Hands().press("build.land").press("build.land.seed").type("2"), level);
    EXPECT_NEAR(depth(2, player->world().level().land), depth(1, level.land), 0.02f);
}

TEST(Sculpting, AnAtlasIsCutIntoSquaresAndKeptByItsWayFromTheLevel) {
    const Scratch scratch;
    or_throw(save_png({32, 16, std::vector<std::uint8_t>(2048, 200)}, scratch / "tiles.png"));
    const auto file = scratch.write("a.romp.json", level_to_text({.land = flat_land({})}));
    const auto atlas_after = [&](const Hands& hands) {
        return built(hands, {}, {.level = file})
            ->world()
            .level()
            .land.terrains.begin()
            ->second.atlas;
    };
    Hands hands;
    hands.press("build.land").press("build.land.atlas").press("build.file:tiles.png");
    EXPECT_EQ(atlas_after(hands), (Atlas{"tiles.png", 8, 4}));
    EXPECT_EQ(atlas_after(hands.press("build.land.atlas.rows").type("2")),
              (Atlas{"tiles.png", 8, 2}));
    EXPECT_EQ(atlas_after(hands.press("build.land.atlas.remove")), std::nullopt);
}

TEST(Sculpting, TheBrushHasASizeAStrengthAndAPropToStrew) {
    const auto raised = [](Hands hands, Vec2 at) {
        return height_in(*built(stroke(hands, "world 0 0 0", "world 0 0 0"),
                                {.land = flat_land({.cell = 0.5f})}),
                         at);
    };
    Hands hands;
    hands.press("build.land").press("build.land.raise").press("build.land.size").type("2");
    EXPECT_EQ(raised(hands, {2.5f, 0}), 0);
    EXPECT_GT(raised(Hands(hands).step("key R").step("key R"), {2.5f, 0}), 0);
    EXPECT_LT(raised(Hands(hands).press("build.land.strength").type("0.1"), {}),
              raised(hands, {}) / 2);

    hands.press("build.land.scatter").press("build.land.prop").press("build.menu:cone");
    EXPECT_EQ(built(stroke(hands, "world 0 0 0", "world 0 0 0"))
                  ->world()
                  .level()
                  .things.begin()
                  ->second.block,
              "cone");
}

} // namespace romp::test
