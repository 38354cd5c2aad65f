#include "game/landing.hpp"
#include "game/playground.hpp"

namespace romp::test {

TEST(Hand, SetsACrateDownUnderThePointerAsOneEdit) {
    Playground play;
    const ThingId crate = play.place("crate", {});
    play.grab_at({0, 0.4f, 0.4f});
    play.carry_to({3, 0.4f, 1.4f});
    EXPECT_GT(play.position(crate).y, 0.2f);
    play.tick({command::SetDown{}});
    play.wait(1.5f);
    EXPECT_TRUE(is_near(play.position(crate), {3, 0, 1}, 0.02f));
    EXPECT_TRUE(is_near(play.world.level().things.at(crate).position, {3, 0, 1}, 0.005f));
    play.tick({command::Undo{}});
    EXPECT_TRUE(is_near(play.position(crate), {}, 0.01f));
}

TEST(Hand, StacksSquarelyWithoutDisturbingTheStack) {
    Playground play;
    const ThingId base = play.place("crate", {2, 0, 0});
    const ThingId middle = play.place("crate", {2, 0.8f, 0});
    const ThingId top = play.place("crate", {-1, 0, 0});
    play.grab_at({-1, 0.4f, 0.4f});
    play.carry_to({2.1f, 1.3f, 0.8f}, 0.1f);
    play.tick({command::SetDown{}});
    play.wait(2.5f);
    EXPECT_TRUE(is_near(play.position(base), {2, 0, 0}, 0.02f));
    EXPECT_TRUE(is_near(play.position(middle), {2, 0.8f, 0}, 0.03f));
    EXPECT_TRUE(is_near(play.position(top), {2, 1.6f, 0}, 0.05f));
}

TEST(Hand, StandsAFallenBarrelUp) {
    Playground play;
    const ThingId barrel = play.place("barrel", {});
    play.swing_at({0, 0.85f, 0.3f});
    play.wait(10);
    ASSERT_LT((play.rotation(barrel) * y_axis).y, 0.5f);
    play.grab_at(play.world.bounds(barrel).centre());
    play.carry_to({0, 0.5f, 0}, 1.5f);
    play.tick({command::SetDown{}});
    play.wait(1.5f);
    EXPECT_GT((play.rotation(barrel) * y_axis).y, 0.999f);
}

TEST(Hand, DanglesAPersonByThePartItHolds) {
    using namespace humanoid;
    for (const Bone bone : {left_calf, right_forearm, head}) {
        Playground play;
        const ThingId person = play.place("person", {});
        play.wait(2);
        const Rig& rig = *play.world.creatures().find(person)->rig;
        play.grab_at(
            bounds_of(rig.bones[bone].shape, play.world.creatures().poses(person)[bone]).centre());
        ASSERT_NE(play.world.player().hand.carried(), nullptr);
        play.carry_to({0, 3.6f, 0}, 5);
        const BonePoses poses = play.world.creatures().poses(person);
        EXPECT_GT(poses[bone].position.y, poses[pelvis].position.y + 0.15f) << bone;
        EXPECT_GT(play.position(person).y, 0.05f) << bone;
        const Vec3 hand = play.world.player().hand.carried()->hand;
        EXPECT_EQ(rig.nearest_bone(poses, hand), bone);
    }
}

TEST(Hand, APersonSetDownStandsThere) {
    Playground play;
    const ThingId person = play.place("person", {});
    const Pick held = play.grab_at({0, 1.1f, 0});
    play.carry_to(held.point + Vec3(-3, 0, 0));
    EXPECT_EQ(play.state(person), "down");
    play.tick({command::SetDown{}});
    play.wait(2.5f);
    EXPECT_EQ(play.state(person), "standing");
    EXPECT_TRUE(is_near(play.position(person), {-3, 0, 0}, 0.25f));
}

TEST(Hand, AFlingFliesOnAndIsNoEdit) {
    for (const char* block : {"crate", "person"}) {
        Playground play;
        const ThingId thing = play.place(block, {});
        const Level before = play.world.level();
        play.grab_at({0, 0.7f, 0});
        play.carry_to({1.5f, 0.7f, 0}, 0.05f);
        play.tick({command::Fling{}});
        play.wait(3);
        EXPECT_GT(play.position(thing).x, 4) << block;
        EXPECT_NE(play.state(thing), "standing");
        EXPECT_EQ(play.world.level(), before);
    }
}

TEST(Hand, PuttingBackLeavesEverythingAsItWas) {
    for (const char* block : {"cone", "person"}) {
        Playground play(level_of({{.block = block, .position = {1, 0, 1}}}));
        play.grab_at({1, 0.3f, 1});
        play.carry_to({-3, 1, 0});
        play.tick({command::PutBack{}});
        play.wait(1);
        EXPECT_TRUE(is_near(play.position(ThingId{1}), {1, 0, 1}, 0.08f)) << block;
        EXPECT_NE(play.state(ThingId{1}), "down");
        EXPECT_FALSE(play.world.editor().steps().can_undo);
    }
}

TEST(Hand, OpensWhenWhatItHoldsIsCleared) {
    Playground play;
    play.place("person", {});
    play.grab_at({0, 1.1f, 0});
    play.tick({command::Clear{}, command::SetDown{}});
    EXPECT_EQ(play.world.player().hand.carried(), nullptr);
    EXPECT_EQ(play.world.physics().body_count(), 1);
}

TEST(Landing, PointingJustBesideACratePutsTheNextOneAlongside) {
    Playground play;
    play.place("crate", {});
    const Landing landing(play.world.physics(), *play.blocks.find("crate"), unturned);
    EXPECT_TRUE(
        is_near(landing.under(play.toward({0.65f, 0, 0.1f}), 50).rest, {0.81f, 0, 0.1f}, 0.02f));
    EXPECT_TRUE(
        is_near(landing.under(play.toward({0.1f, 0.3f, 0.4f}), 50).rest, {0, 0.8f, 0}, 0.02f));
}

TEST(Hand, CarriesACrateOverAPersonInTheWay) {
    Playground play(level_of({{.block = "crate", .position = {-2.5f, 0, 0}}, {.block = "person"}}));
    play.grab_at({-2.5f, 0.4f, 0.4f});
    for (int step = 0; step <= 40; ++step) {
        play.carry_to({-2.5f + 0.125f * static_cast<float>(step), 0.4f, 0.4f}, 0);
    }
    play.tick({command::SetDown{}});
    play.wait(2);
    EXPECT_TRUE(is_near(play.position(ThingId{1}), {2.5f, 0, 0}, 0.05f));
    EXPECT_TRUE(is_near(play.position(ThingId{2}), {}, 0.08f));
}

TEST(Hand, PointingUpLiftsAPersonAndDoesNotSendThemAway) {
    Playground play;
    const ThingId person = play.place("person", {});
    play.grab_at({0, 1.5f, 0});
    for (int step = 1; step <= 20; ++step) {
        play.carry_to({0, 1.5f + 0.055f * static_cast<float>(step), 0}, 0);
    }
    play.wait(2);
    EXPECT_GT(play.position(person).y, 0.6f);
    EXPECT_GT(play.position(person).z, -1.2f);
}

TEST(Landing, ACaveNeverRestsOnAHeadNorAPersonOnTheTapAboveTheSpot) {
    const auto height_of = [](const char* block, const char* neighbour, Vec3 pointed_at) {
        Playground play;
        play.place(neighbour, {});
        const Landing landing(play.world.physics(), *play.blocks.find(block), unturned);
        return landing.under(play.toward(pointed_at), 50).rest.y;
    };
    EXPECT_NEAR(height_of("cave", "person", {1, 0, 0}), 0, 0.02f);
    EXPECT_NEAR(height_of("cave", "person", {0, 1, 0}), 0, 0.02f);
    EXPECT_NEAR(height_of("person", "tap", {0, 0, 1}), 0, 0.02f);
    EXPECT_GT(height_of("crate", "person", {0, 1, 0}), 1.5f);
}

TEST(Landing, APersonPointedAtAnotherStandsAlongside) {
    Playground play;
    play.place("person", {});
    const Landing landing(play.world.physics(), *play.blocks.find("person"), unturned);
    EXPECT_TRUE(is_near(landing.under(play.toward({-0.1f, 1, 0}), 50).rest, {-0.8f, 0, 0}, 0.05f));
}

} // namespace romp::test
