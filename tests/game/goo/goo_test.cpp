#include "game/goo/goo.hpp"
#include "game/goo/spill.hpp"
#include "game/matter/yard.hpp"
#include "game/rewind/timeline.hpp"

#include <gtest/gtest.h>

namespace romp::test {
namespace {

struct Kitchen : Yard {
    using Yard::Yard;

    const Goo& goo() const { return *world.systems().goo; }

    std::vector<fluid::Drop> drops_of(std::string_view liquid) const {
        std::vector<fluid::Drop> drops(std::from_range, goo().drops());
        std::erase_if(drops,
                      [&](const fluid::Drop& drop) { return drop.liquid != goo().called(liquid); });
        return drops;
    }

    float share_set(std::string_view liquid) const {
        const std::vector<fluid::Drop> drops = drops_of(liquid);
        return static_cast<float>(std::ranges::count_if(drops, &fluid::Drop::has_set)) /
               static_cast<float>(drops.size());
    }

    /// False if it never is.
    bool wait_until(float seconds, const auto& is_so) {
        for (long left = std::lround(seconds * ticks_per_second); left > 0 && !is_so(); --left) {
            tick();
        }
        return is_so();
    }

    void pour(std::string_view liquid, Vec3 from, float seconds) {
        load(fmt::format("liquid.pour('{}', Vec({}, {}, {}), Vec(0, -2, 0), {}, 0.19)", liquid,
                         from.x, from.y, from.z, seconds));
    }

    Wear wear() const { return world.things().at(first).wear(); }
};

TEST(Goo, ATapPoursEachLiquidInTurnAndThenStops) {
    Kitchen kitchen({{.block = "tap"}});
    for (const char* liquid : {"water", "honey", "chocolate", "lava"}) {
        EXPECT_TRUE(kitchen.drops_of(liquid).empty()) << liquid;
        kitchen.wait(1.2f);
        EXPECT_GT(kitchen.drops_of(liquid).size(), 20U) << liquid;
        kitchen.tick({command::Tap{Yard::first, {}}});
    }
    kitchen.wait(0.3f);
    const std::size_t poured = kitchen.drops_of("lava").size();
    kitchen.wait(0.6f);
    EXPECT_EQ(kitchen.drops_of("lava").size(), poured);
    kitchen.tick({command::Clear{}});
    EXPECT_TRUE(kitchen.goo().drops().empty());
}

TEST(Goo, AFloodCarriesABallOffAndLeavesAStoneCrate) {
    Kitchen kitchen(
        {{.block = "ball", .position = {1.2f, 0, 0.4f}}, crate_of("stone", {1.3f, 0, -0.5f})});
    kitchen.wait(1);
    kitchen.load("liquid.fill('water', Vec(), Vec(0.8, 1.2, 1.2))");
    kitchen.wait(1.5f);
    EXPECT_GT(kitchen.position(Yard::first).x, 2);
    EXPECT_TRUE(is_near(kitchen.position(Yard::second), {1.3f, 0, -0.5f}, 0.05f));
}

TEST(Goo, ADuckRisesAsItsTubFillsAndAnIngotDoesNot) {
    Kitchen kitchen({{.block = "duck", .position = {0.48f, 0.11f, 0}},
                     {.block = "aluminium", .position = {-0.3f, 0.11f, 0.2f}},
                     {.block = "tub"}});
    kitchen.load("liquid.pour('water', Vec(-0.3, 0.7, -0.35), Vec(0, -1.5, 0), 4.5, 0.35)");
    kitchen.wait(7);
    EXPECT_GT(kitchen.world.bounds(Yard::first).centre().y, 0.52f);
    EXPECT_LT(glm::length(kitchen.world.systems().velocity(Yard::first).value_or(Vec3(9))), 0.3f);
    EXPECT_NEAR(kitchen.position(Yard::second).y, 0.1f, 0.02f);
}

TEST(Goo, LavaLightsWoodAndWaterPutsItOut) {
    Kitchen kitchen({{.block = "crate"}});
    kitchen.pour("lava", {0, 1.3f, 0}, 0.3f);
    ASSERT_TRUE(kitchen.wait_until(4, [&] { return kitchen.state(Yard::first) == "burning"; }));
    kitchen.pour("water", {0, 1.3f, 0}, 4);
    EXPECT_TRUE(kitchen.wait_until(4, [&] { return kitchen.state(Yard::first) != "burning"; }));
    EXPECT_EQ(kitchen.count(Event::Kind::quenched), 1U);
}

TEST(Goo, LavaEatsIntoIceWhereItLandsAndTheWaterQuenchesIt) {
    Kitchen kitchen({{.block = "ice", .body = {.motion = Body::Motion::fixed}}});
    kitchen.pour("lava", {0.2f, 1.2f, 0.2f}, 0.6f);
    kitchen.wait(3.5f);
    const auto height_at = [&](float along) {
        const auto hit = kitchen.world.physics().cast_ray({{along, 2, along}, -y_axis}, 3);
        return hit ? hit->point.y : 0;
    };
    EXPECT_LT(height_at(0.22f), 0.68f);
    EXPECT_NEAR(height_at(-0.27f), 0.8f, 0.04f);
    EXPECT_FALSE(kitchen.drops_of("water").empty());
    EXPECT_GT(kitchen.count(Event::Kind::sizzled), 0U);

    Kitchen dry(std::vector<Placement>{});
    dry.pour("lava", {0.2f, 1.2f, 0.2f}, 0.6f);
    dry.wait(3.5f);
    EXPECT_GT(kitchen.share_set("lava"), 0.6f);
    EXPECT_EQ(dry.share_set("lava"), 0);
}

TEST(Goo, AMeltingBlockStaysAtItsMeltingPoint) {
    Kitchen kitchen({{.block = "wax"}});
    kitchen.pour("lava", {0, 1.3f, 0}, 3);
    ASSERT_TRUE(kitchen.wait_until(3, [&] { return kitchen.wear().slump.has_value(); }));
    for (int look = 0; look < 5; ++look) {
        kitchen.wait(0.2f);
        EXPECT_NEAR(kitchen.world.systems().heat.temperature(Yard::first).value_or(0), 60, 2);
    }
}

TEST(Goo, AluminiumGlowsBeforeItRuns) {
    Kitchen kitchen({{.block = "aluminium"}});
    kitchen.pour("lava", {0, 1, 0}, 15);
    ASSERT_TRUE(kitchen.wait_until(10, [&] { return kitchen.wear().glow > 0.5f; }));
    EXPECT_TRUE(kitchen.drops_of("aluminium").empty());
    EXPECT_TRUE(kitchen.wait_until(8, [&] { return !kitchen.drops_of("aluminium").empty(); }));
}

// The blocks' volumes are from their files, and their densities are the real ones.
TEST(Goo, MeltingKeepsEveryKilogramAndWaxAndChocolateSetAgain) {
    struct Case {
        const char* block;
        const char* liquid;
        float kilograms;
    };
    for (const Case each : {Case{"ice", "water", 917 * 0.5f * 0.5f * 0.5f * 0.512f},
                            Case{"wax", "wax", 900 * 0.125f * pi * 0.36f * 0.36f * 0.8f},
                            Case{"chocolate", "chocolate", 1300 * 0.125f * 0.96f * 0.4f * 0.64f}}) {
        Kitchen kitchen({{.block = each.block, .position = {0, 0.11f, 0}}, {.block = "tub"}});
        kitchen.load("play.resize(1, 0.5)");
        const float toy_mass = kitchen.world.things().at(Yard::first).mass();
        kitchen.load("play.melt(1)", "melt");
        ASSERT_TRUE(kitchen.wait_until(10, [&] { return kitchen.state(Yard::first) == "melted"; }));

        const fluid::Liquid& liquid =
            kitchen.goo().liquids()[kitchen.goo().called(each.liquid).value_or(0)];
        const float run_off = static_cast<float>(kitchen.drops_of(each.liquid).size()) *
                              fluid::drop_volume * liquid.density;
        const float left =
            each.kilograms * kitchen.world.things().at(Yard::first).mass() / toy_mass;
        RecordProperty(each.block, std::to_string((run_off + left) / each.kilograms));
        EXPECT_NEAR(run_off + left, each.kilograms, 0.02f * each.kilograms) << each.block;
        EXPECT_LT(left, 0.02f * each.kilograms);

        kitchen.wait(10);
        EXPECT_EQ(kitchen.share_set(each.liquid), liquid.is_watery() ? 0 : 1) << each.block;
    }
}

TEST(Goo, WhatLavaAteAndThenATorchMeltedAddsUpToTheBlock) {
    Kitchen kitchen({{.block = "chocolate"}});
    const float toy_mass = kitchen.world.things().at(Yard::first).mass();
    constexpr float drops_share = 1250 * fluid::drop_volume / (1300 * 0.96f * 0.4f * 0.64f);
    const auto accounted_for = [&] {
        return static_cast<float>(kitchen.drops_of("chocolate").size()) * drops_share +
               kitchen.world.things().at(Yard::first).mass() / toy_mass;
    };
    kitchen.pour("lava", {0, 1, 0}, 0.2f);
    kitchen.wait(2);
    const std::size_t eaten = kitchen.drops_of("chocolate").size();
    EXPECT_GT(eaten, 20U);
    EXPECT_NEAR(accounted_for(), 1, 0.02f);

    kitchen.load("liquid.clear() play.extinguish(1) wait(0.5) play.melt(1)", "melt");
    ASSERT_TRUE(kitchen.wait_until(10, [&] { return kitchen.state(Yard::first) == "melted"; }));
    EXPECT_NEAR(accounted_for() + static_cast<float>(eaten) * drops_share, 1, 0.02f);
    EXPECT_TRUE(is_near(kitchen.position(Yard::first), {}, 0.3f));
}

TEST(Goo, LavaEatsIntoAWallOfIceToo) {
    Kitchen kitchen({{.block = "ice", .body = {.motion = Body::Motion::fixed}}});
    kitchen.load("play.resize(1, 5)", "grow");
    kitchen.pour("lava", {0, 4.5f, 0}, 3);
    EXPECT_TRUE(kitchen.wait_until(3, [&] { return !kitchen.drops_of("water").empty(); }));
}

TEST(Goo, AnyMeltedPropDripsInItsOwnColour) {
    Kitchen kitchen({{.block = "crate", .paint = Vec3(1, 0, 0)}});
    kitchen.load("play.melt(1)");
    kitchen.wait(3);
    const std::vector<fluid::Drop> drips = kitchen.drops_of("goo");
    ASSERT_GT(drips.size(), 10U);
    EXPECT_EQ(drips.front().tint, (fluid::Tint{255, 0, 0}));
}

TEST(Goo, RewindsAndIsTheSameOnAnyThreads) {
    const std::vector<Placement> things{{.block = "ice"},
                                        {.block = "ball", .position = {1.4f, 0, 0}}};
    const std::string script = "liquid.pour('lava', Vec(0, 1.2, 0), nil, 9) "
                               "liquid.fill('water', Vec(1.4, 0.7, 0), Vec(1, 0.8, 1))";
    Kitchen one(things);
    Kitchen many(things, 3);
    one.load(script);
    many.load(script);
    Timeline timeline;
    const Tick halfway = one.world.now() + 71;
    std::uint64_t hash_then = 0;
    std::ptrdiff_t drops_then = 0;
    while (one.world.now() < halfway + 30) {
        one.tick();
        many.tick();
        timeline.record(one.world, {});
        if (one.world.now() == halfway) {
            hash_then = one.world.hash();
            drops_then = std::ssize(one.goo().drops());
        }
    }
    EXPECT_EQ(one.world.hash(), many.world.hash());

    const Moment moment = timeline.moment_at(halfway);
    ASSERT_NE(moment.spill, nullptr);
    EXPECT_LT(std::abs(std::ssize(moment.spill->drops()) - drops_then), 40);
    timeline.go_back(one.world, halfway);
    EXPECT_EQ(one.world.hash(), hash_then);
    one.wait(0.5f);
    EXPECT_EQ(one.world.hash(), many.world.hash());
}

} // namespace
} // namespace romp::test
