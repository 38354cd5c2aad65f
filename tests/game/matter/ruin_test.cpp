// What a prop lets go of as it loses its form, and has back when it is mended.
#include "game/matter/yard.hpp"

namespace romp::test {

TEST(Ruin, AJointLetsGoStaysInTheLevelAndHoldsAgainOnceMended) {
    Level level = level_of({{.block = "crate"}, {.block = "crate", .position = {2, 0, 0}}});
    level.joints.set(JointId{1}, {.kind = Joint::Kind::rope,
                                  .ends = {{{.thing = Yard::first}, {.thing = Yard::second}}},
                                  .length = 2.5f});
    Stage stage(level);
    stage.ask("play.shatter(1)");
    EXPECT_EQ(stage.ask("play.jointOf(2)"), "nil");
    for (const ThingId id : {Yard::first, Yard::second}) {
        const Vec3 grip = stage.world.bounds(id).centre();
        stage.tick({command::Grab{id, grip, Stage::toward(grip)}});
        stage.carry_to({2, 0, -1.2f * static_cast<float>(id)});
        stage.tick({command::SetDown{}});
        stage.wait(1);
    }
    const Level& saved = stage.world.editor().level();
    EXPECT_EQ(saved.joints.size(), 1);
    EXPECT_EQ(saved.things.at(Yard::first).position, Vec3());
    EXPECT_LT(saved.things.at(Yard::second).position.z, -1);
    stage.ask("play.mend(1)");
    EXPECT_NE(stage.ask("play.jointOf(2)"), "nil");
}

TEST(Ruin, WhatFloatedFallsAndFloatsAgainOnceMended) {
    Yard yard({{.block = "crate", .position = {0, 3, 0}}});
    yard.ask("play.gravity(1, 0) play.shatter(1)");
    yard.wait(3);
    EXPECT_LT(yard.top(Yard::first), 1.5f);
    yard.ask("play.mend(1)");
    yard.wait(1);
    EXPECT_GT(yard.top(Yard::first), 3);
}

TEST(Ruin, ItLeavesItsChildrenAndItsGlideBehind) {
    Placement child{.block = "pane", .position = {3, 0, 0}};
    child.parent = Yard::first;
    Yard yard({{.block = "crate"}, child});
    yard.ask("play.move(1, Vec(0, 20, 0), 4) play.shatter(1)");
    yard.wait(3);
    EXPECT_LT(yard.top(Yard::first), 1.5f);
    yard.ask("play.move(1, Vec(0, 0, 9))");
    EXPECT_TRUE(is_near(yard.position(Yard::second), {3, 0, 0}, 0.1f));
    yard.ask("play.mend(1) play.move(1, Vec(0, 0, 9))");
    EXPECT_TRUE(is_near(yard.position(Yard::second), {3, 0, 9}, 0.1f));
}

TEST(Ruin, APropIsMendedOnTopOfWhatHasTakenItsPlace) {
    Yard yard({{.block = "crate"}});
    yard.ask("play.shatter(1)");
    yard.wait(2);
    const ThingId rock = yard.place("rock", {});
    yard.ask("play.mend(1)");
    EXPECT_GT(yard.position(Yard::first).y, yard.top(rock) - 0.2f);
}

TEST(Ruin, FireSetsOffABomb) {
    Yard yard({{.block = "hay"}, {.block = "bomb", .position = {0.95f, 0, 0}}});
    yard.ask("play.ignite(1)");
    yard.wait(7);
    EXPECT_EQ(yard.world.things().find(Yard::second), nullptr);
}

TEST(Ruin, AToyCanMendItselfLater) {
    Yard yard({{.block = "crate"}});
    yard.tick(
        {command::SetScript{ScriptKey::of_block("crate"), Script{R"(block.define({ like = "crate" })
hook.Add("Broke", "heal", function() timer.Simple(1, function() play.mend(me) end) end))"}}});
    yard.ask("play.shatter(1)");
    yard.wait(0.5f);
    EXPECT_EQ(yard.state(Yard::first), "broken");
    yard.wait(1);
    EXPECT_EQ(yard.state(Yard::first), "whole");
}

TEST(Ruin, AStrikeHarmsOnlyWithinItsRadiusHoweverBigThatIs) {
    Yard yard({crate_of("metal"), crate_of("glass", {3, 0, 0})});
    EXPECT_EQ(yard.ask("play.strike(1, Vec(0, 0.4, 3), Vec(0, 0, -30), 1.6)"), "false");
    EXPECT_EQ(yard.ask("play.strike(1, Vec(0, 0.4, 1.9), Vec(0, 0, -30), 1.6)"), "true");
    EXPECT_EQ(yard.ask("play.strike(2, Vec(), Vec(0, 0, -30), 3e38)"), "true");
    yard.wait(0.5f);
    for (const ThingId id : yard.ids()) {
        EXPECT_TRUE(is_finite(yard.position(id)));
    }
}

TEST(Ruin, AFireGoesOutOnWhatCanNoLongerBurnAndTheDamageStays) {
    Yard yard({{.block = "crate"}, {.block = "crate", .position = {9, 0, 0}}});
    yard.ask("play.ignite(1) play.ignite(2) play.shatter(2)");
    EXPECT_EQ(yard.ask("play.setSquishy(1)"), "false");
    yard.ask("play.setMaterial(1, 'stone') play.set(2, 'body.collision', 'none')");
    yard.wait(0.1f);
    EXPECT_EQ(yard.state(Yard::first), "whole");
    EXPECT_EQ(yard.state(Yard::second), "broken");
}

TEST(Ruin, TuningAMaterialReachesAPropThatWasGivenItsOwn) {
    Yard yard({crate_of("wood")});
    yard.ask("material.define({ id = 'wood', weight = 1000 })");
    EXPECT_NEAR(yard.world.things().at(Yard::first).mass(), 1000 * 0.8f * 0.8f * 0.8f, 1);
}

} // namespace romp::test
