#include "assets/import/importer.hpp"
#include "assets/packs.hpp"
#include "assets/sculpt.hpp"
#include "game/matter/yard.hpp"
#include "game/rewind/timeline.hpp"
#include "support/scratch.hpp"

namespace romp::test {

TEST(Breaking, ACrateTakesTheBallAt12AndBreaksAt18AndKeepsItsMass) {
    for (const char* material : {"wood", "stone", "glass", "ceramic"}) {
        for (const float speed : {12.0f, 18.0f}) {
            Yard yard({crate_of(material)});
            const float mass = yard.mass_with_pieces();
            yard.throw_at({0, 0.5f, 0}, speed);
            yard.wait(3);
            EXPECT_EQ(yard.state(Yard::first), speed == 12 ? "whole" : "broken") << material;
            EXPECT_EQ(yard.count(Event::Kind::broke), speed == 12 ? 0 : 1);
            EXPECT_EQ(yard.pieces().size() > 5, speed == 18) << material;
            EXPECT_NEAR(yard.mass_with_pieces(), mass, 0.001f * mass);
        }
    }
}

TEST(Breaking, MetalDentsWhereItIsHitAndItsBodyDoesToo) {
    Placement safe = crate_of("metal");
    safe.body.motion = Body::Motion::fixed;
    Yard yard({safe});
    const auto depth_at = [&](Vec3 from) {
        return yard.world.physics().cast_ray({from, -z_axis}, 5, Yard::second).value().point.z;
    };
    yard.throw_at({0, 0.5f, 0}, 18);
    yard.wait(2);
    EXPECT_EQ(yard.count(Event::Kind::dented), 1);
    EXPECT_EQ(yard.state(Yard::first), "whole");
    EXPECT_TRUE(yard.pieces().empty());
    EXPECT_LT(depth_at({0, 0.47f, 1}), 0.35f);
    EXPECT_GT(depth_at({0.36f, 0.04f, 1}), 0.36f);
}

TEST(Breaking, TwoCarsThatMeetAreBothShorterForIt) {
    Yard yard({{.block = "car", .position = {0, 0, -5}},
               {.block = "car", .position = {0, 0, 5}, .yaw_degrees = 180}});
    const auto length = [&](ThingId car) {
        return bounds_of(yard.world.things().at(car).shape()).size().z;
    };
    const float before = length(Yard::first);
    yard.tick({command::Tap{Yard::first}, command::Tap{Yard::second}});
    yard.wait(3);
    EXPECT_LT(length(Yard::first), before - 0.1f);
    EXPECT_LT(length(Yard::second), before - 0.1f);
}

TEST(Breaking, RubberBouncesAndNeverBreaks) {
    Yard yard({crate_of("rubber", {0, 3, 0})});
    yard.wait(1);
    float highest = 0;
    for (int tick = 0; tick < 60; ++tick) {
        yard.tick();
        highest = std::max(highest, yard.position(Yard::first).y);
    }
    EXPECT_NEAR(highest, 3 * 0.8f * 0.8f, 0.35f);
    EXPECT_EQ(yard.ask("play.strike(1, Vec(), Vec(0, 0, 200))"), "false");
}

TEST(Breaking, NothingBreaksByRestingOrAsItArrives) {
    std::vector<Placement> tower{{.block = "vase", .position = {3, 6, 0}}};
    for (int storey = 0; storey < 8; ++storey) {
        tower.push_back(crate_of(storey == 0 ? "glass" : "stone",
                                 y_axis * (0.8f * static_cast<float>(storey))));
    }
    Yard yard(tower);
    yard.wait(5);
    EXPECT_EQ(yard.count(Event::Kind::broke), 0);
    yard.ask("play.move(1, Vec(3, 6, 0))");
    yard.wait(2);
    EXPECT_EQ(yard.state(Yard::first), "broken");
}

TEST(Breaking, AWallStandsRoundAHoleAndTheBallGoesThrough) {
    Yard yard({{.block = "brick_wall"}});
    yard.throw_at({0, 0.9f, 0}, 18);
    yard.wait(0.6f);
    EXPECT_TRUE(yard.world.things().at(Yard::first).is_fixed());
    EXPECT_NEAR(yard.world.bounds(Yard::first).size().x, 2.4f, 0.02f);
    EXPECT_LT(yard.position(Yard::second).z, -0.2f);
    const auto through =
        yard.world.physics().cast_ray({{0, 0.85f, 0.5f}, -z_axis}, 1, Ignored(yard.pieces()));
    EXPECT_TRUE(!through || through->owner != Yard::first);
}

TEST(Breaking, WhatLosesItsSupportFallsAndBreaksAgainAsItLands) {
    Yard yard({{.block = "brick_wall", .stretch = {0.34f, 2.5f, 1}}});
    yard.wait(2);
    yard.ask("play.strike(1, Vec(0, 1.6, 0), Vec(0, 0, -30), 0.45)");
    const std::size_t at_first = yard.pieces().size();
    yard.wait(4);
    EXPECT_LT(yard.top(Yard::first), 1.6f);
    EXPECT_GT(yard.pieces().size(), at_first);
    EXPECT_GT(yard.count(Event::Kind::crumbled), 0);
}

TEST(Breaking, ABombAFlyingPersonTheBatAndTheGunAllBreakThings) {
    Yard bombed({{.block = "crate"},
                 {.block = "bomb", .position = {1, 0, 0}},
                 {.block = "crate", .position = {4, 0, 0}}});
    bombed.tick({command::Tap{Yard::second}});
    bombed.wait(2.2f);
    EXPECT_EQ(bombed.state(Yard::first), "broken");
    EXPECT_EQ(bombed.state(ThingId{3}), "whole");

    Yard thrown({{.block = "pane"}, {.block = "person", .position = {0, 0, 1.5f}}});
    thrown.ask("play.ragdoll(2, Vec(0, 2, -8))");
    thrown.wait(1);
    EXPECT_EQ(thrown.events_of(Event::Kind::broke).at(0).other, Yard::second);

    Yard batted({{.block = "vase"}, {.block = "crate", .position = {5, 0, 0}}});
    batted.swing_at({0, 0.4f, 0});
    batted.swing_at({5, 0.4f, 0});
    EXPECT_EQ(batted.state(Yard::first), "broken");
    EXPECT_EQ(batted.state(Yard::second), "whole");

    Yard shot({{.block = "brick_wall"}});
    shot.tick({command::Use{"gun", Yard::first, {0.5f, 0.9f, 0.15f}, z_axis}});
    EXPECT_GE(shot.pieces().size(), 1);
    EXPECT_LE(shot.pieces().size(), 8);
    EXPECT_FALSE(shot.world.editor().steps().can_undo);
}

TEST(Breaking, TheSameSeedBreaksTheSameWayWhetherOrNotItWasPrepared) {
    const auto hash_for = [](std::uint32_t seed, bool prepared, int threads) {
        Placement rock = crate_of("stone");
        rock.breakable->seed = seed;
        Yard yard({rock}, threads);
        if (const Systems& systems = yard.world.systems(); prepared) {
            const Thing& thing = systems.things.at(Yard::first);
            systems.fractures->cut(
                Original::of(*thing.block, thing.look),
                systems.stuffs.cut_for(Yard::first, systems.stuffs.of(Yard::first).value()));
        }
        yard.throw_at({0, 0.5f, 0}, 20);
        yard.wait(1);
        SnapshotWriter out;
        yard.world.physics().save(out);
        return hash_of(out.bytes());
    };
    EXPECT_EQ(hash_for(7, false, 1), hash_for(7, true, 3));
    EXPECT_NE(hash_for(7, false, 1), hash_for(8, false, 1));
}

TEST(Debris, LandsOnOtherThingsAndSoonSleeps) {
    Yard yard({{.block = "vase", .position = {0, 2, 0}},
               {.block = std::string(blockout_id), .stretch = {3, 1, 3}}});
    yard.ask("play.shatter(1)");
    yard.wait(6);
    EXPECT_GT(std::ranges::count_if(yard.pieces(),
                                    [&](ThingId id) { return yard.position(id).y > 1.95f; }),
              20);
    EXPECT_EQ(yard.world.physics().awake_count(), 0);
}

TEST(Debris, PastItsBudgetTheOldestAndSmallestFade) {
    Yard yard({{.block = "crate"}, {.block = "crate", .position = {9, 0, 0}}});
    yard.ask("play.debrisBudget(35) play.shatter(1)");
    const std::vector<ThingId> old = yard.pieces();
    const auto size = [&](ThingId id) { return yard.world.systems().debris.find(id)->size; };
    const ThingId biggest = std::ranges::max(old, {}, size);
    const ThingId smallest = std::ranges::min(old, {}, size);
    yard.wait(10);
    yard.ask("play.shatter(2)");
    const std::size_t fresh = yard.pieces(Yard::second).size();
    yard.wait(1);
    EXPECT_EQ(yard.world.systems().debris.count(), 35);
    EXPECT_EQ(yard.pieces(Yard::second).size(), fresh);
    EXPECT_NE(yard.world.things().find(biggest), nullptr);
    EXPECT_EQ(yard.world.things().find(smallest), nullptr);
}

TEST(Debris, IsNotSavedOrReportedAndGoesWithItsProp) {
    Yard yard({});
    const ThingId crate = yard.place("crate", {});
    yard.ask("play.shatter(1)");
    EXPECT_EQ(yard.world.level().things.size(), 1);
    EXPECT_FALSE(Report().to_text(yard.world, {}).contains(R"("id": 2)"));
    yard.tick({command::Undo{}});
    yard.wait(1);
    EXPECT_TRUE(yard.ids().empty());
    yard.tick({command::Redo{}});
    EXPECT_EQ(yard.state(crate), "whole");
}

TEST(Breaking, AModelGetsItsMaterialFromItsNameUnlessItIsSceneryOrTheLevelSaysNo) {
    const auto material = [](const std::string& name, float side, bool guesses = true) {
        Level level = level_of({{.block = std::string(model_id), .asset = name}});
        level.settings.grounds.breakable_props = guesses;
        Stage stage(level);
        const ModelRef cube =
            sculpt::finish({sculpt::box(Vec3(side)).move(y_axis * (side / 2)).part()});
        stage.tick({command::Supply{std::make_shared<const Block>(model_block(name, cube))}});
        return stage.ask("play.materialOf(1) or 'none'");
    };
    EXPECT_EQ(material("pack/Floor_Wood", 1), R"("none")");
    EXPECT_EQ(material("pack/Flower_Vase", 1), R"("ceramic")");
    EXPECT_EQ(material("pack/TallVase", 1), R"("ceramic")");
    EXPECT_EQ(material("pack/Wall_Half", 4.4f), R"("stone")");
    EXPECT_EQ(material("pack/Wall_Half", 4.6f), R"("none")");
    EXPECT_EQ(material("pack/Floor_Wood", 1), R"("none")");
    EXPECT_EQ(material("pack/Box_A", 1), R"("wood")");
    EXPECT_EQ(material("pack/Box_A", 1, false), R"("none")");
}

TEST(Breaking, RewindUnbreaksUnburnsAndUnmeltsToTheSameHash) {
    Yard yard({{.block = "crate"},
               {.block = "hay", .position = {3, 0, 0}},
               crate_of("metal", {-3, 0, 0})});
    Timeline timeline;
    std::map<Tick, std::uint64_t> hashes;
    const auto run = [&](const std::vector<Command>& commands, int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            const std::span given = tick == 0 ? std::span(commands) : std::span<const Command>();
            yard.world.tick(given);
            timeline.record(yard.world, given);
            if (yard.world.now() % 37 == 0) {
                hashes[yard.world.now()] = yard.world.hash();
            }
        }
    };
    run({}, 40);
    run({command::Throw{{0, 0.5f, 2}, {0, 0, -20}}, command::Use{"fire", Yard::second},
         command::Use{"melt", ThingId{3}}},
        540);
    ASSERT_EQ(yard.state(Yard::first), "broken");
    ASSERT_EQ(yard.state(Yard::second), "burnt");
    ASSERT_EQ(yard.state(ThingId{3}), "melted");
    for (const auto& [tick, hash] : hashes | std::views::reverse) {
        timeline.go_back(yard.world, tick);
        ASSERT_EQ(yard.world.hash(), hash) << tick;
    }
    EXPECT_EQ(yard.ids().size(), 3);
    EXPECT_TRUE(
        std::ranges::all_of(yard.ids(), [&](ThingId id) { return yard.state(id) == "whole"; }));
}

TEST(Breaking, EveryKayKitPropComesApartAndNoPieceIsFlungOff) {
    if (!test_data("packs")) {
        GTEST_SKIP() << "ROMP_TEST_DATA has no packs.";
    }
    Importer importer;
    std::size_t props = 0;
    for (const char* pack : {"kaykit_furniture_bits", "kaykit_prototype_bits"}) {
        for (const Asset& asset : scan_packs(test_data("packs").value() / pack).value().assets) {
            const char* material = std::array{"wood", "stone", "glass", "ceramic"}.at(props++ % 4);
            Yard yard({{.block = std::string(model_id),
                        .asset = asset.id,
                        .breakable = Breakable{material}}});
            yard.tick({command::Supply{std::make_shared<const Block>(
                model_block(asset.id, importer.model(asset.path).value().model))}});
            const float mass = yard.mass_with_pieces();
            const float height = yard.top(Yard::first);
            ASSERT_EQ(yard.ask("play.shatter(1)"), "true") << asset.id;
            EXPECT_NEAR(yard.mass_with_pieces(), mass, 0.001f * mass);
            // It bursts at up to 8 m/s, and then gains only what falling gives.
            const float fastest = std::sqrt(8 * 8 + 2 * gravity * height);
            for (int tick = 0; tick < 20; ++tick) {
                yard.tick();
                for (const ThingId id : yard.ids()) {
                    ASSERT_LT(glm::length(yard.world.systems().velocity(id).value()), fastest)
                        << asset.id;
                }
            }
        }
    }
    EXPECT_GT(props, 100);
}

} // namespace romp::test
