#include "game/playground.hpp"

namespace romp::test {

TEST(Editor, UndoAndRedoWalkPlacingAndClearing) {
    Playground play;
    const ThingId crate = play.place("crate", {1, 0, 0});
    const Level one = play.world.level();
    play.place("cone", {-1, 0, 0});
    const Level two = play.world.level();
    play.tick({command::Clear{}});
    EXPECT_TRUE(play.world.things().all().empty());

    play.tick({command::Undo{}});
    EXPECT_EQ(play.world.level(), two);
    play.tick({command::Undo{}});
    EXPECT_EQ(play.world.level(), one);
    EXPECT_EQ(play.world.things().all().ids(), std::vector{crate});
    play.tick({command::Redo{}});
    EXPECT_EQ(play.world.level(), two);

    play.place("ball", {0, 0, 2});
    EXPECT_FALSE(play.world.editor().steps().can_redo);
}

TEST(Editor, UndoLeavesOtherTumblesAlone) {
    Playground play;
    const ThingId person = play.place("person", {});
    play.place("crate", {5, 0, 0});
    play.swing_at({0, 1.1f, 0});
    play.wait(4);
    const Vec3 lay_at = play.position(person);
    play.tick({command::Undo{}});
    EXPECT_EQ(play.world.things().all().size(), 1);
    EXPECT_EQ(play.state(person), "down");
    EXPECT_EQ(play.position(person), lay_at);
    EXPECT_EQ(play.world.level().things.at(person).position, Vec3());
}

TEST(Editor, ClearTakesThrownBallsTooAndAnEmptyClearIsNoStep) {
    Playground play;
    play.tick({command::Throw{{0, 1, 0}, {}}, command::Clear{}, command::Clear{}});
    EXPECT_TRUE(play.world.things().all().empty());
    EXPECT_FALSE(play.world.editor().steps().can_undo);
}

TEST(Editor, AnIdIsNeverGivenToAnotherThing) {
    Level level;
    level.things.set(ThingId{40}, {.block = "cone"});
    Playground play(level);
    EXPECT_EQ(play.place("crate", {3, 0, 0}), ThingId{41});
    play.tick({command::Undo{}});
    EXPECT_EQ(play.place("crate", {3, 0, 0}), ThingId{42});
}

TEST(Editor, ThingsThatALevelHasInsideEachOtherArriveApartAndStayPut) {
    std::vector<Placement> pile;
    for (int round = 0; round < 60; ++round) {
        for (const char* block : {"crate", "person", "barrel", "cone", "ball"}) {
            pile.push_back({.block = block, .position = {1, round == 0 ? -40 : 0, 2}});
        }
    }
    Playground play(level_of(pile));
    EXPECT_TRUE(is_near(play.position(ThingId{300}), {1, 0, 2}, 1e-3f)) << "the newest stays";
    const Vec3 oldest = play.position(ThingId{1});
    play.wait(1.5f);
    EXPECT_EQ(play.world.physics().awake_count(), 0);
    EXPECT_TRUE(is_near(play.position(ThingId{1}), oldest, 0.01f));
    EXPECT_TRUE(play.events_of(Event::Kind::fell_over).empty());
    EXPECT_EQ(play.world.level(), level_of(pile));
}

TEST(Editor, ThingsThatOnlyTouchArriveWhereTheyWerePlaced) {
    const Level level = level_of({{.block = "crate"},
                                  {.block = "crate", .position = {0.8f, 0, 0}},
                                  {.block = "cone", .position = {0, 0.8f, 0}},
                                  {.block = "ball", .position = {0, 0, 0.7f}}});
    const Playground play(level);
    for (const auto& [id, placement] : level.things) {
        EXPECT_TRUE(is_near(play.position(id), placement.position, 1e-3f));
    }
}

} // namespace romp::test
