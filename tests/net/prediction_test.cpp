// What a guest moves by themselves, over a bad line.
#include "net/party.hpp"

namespace romp::test {
namespace {

Placement with_blockout(Vec3 size, Vec3 position) {
    return {.block = "blockout", .position = position, .blockout = Blockout{.size = size}};
}

Visitor& walker_in(Party& party) {
    Visitor& ana = party.invite("Ana");
    ana.wishes = {command::Walk{}};
    party.wait(1.5f);
    return ana;
}

Vec3 feet_on_the_host(const Party& party) {
    return party.host.world.player(PlayerId{2}).avatar.now().place;
}

/// The farthest that they were pulled back along Z in one tick.
float walk_on(Party& party, const Visitor& ana, float seconds) {
    float setback = 0;
    for (long left = std::lround(seconds * ticks_per_second); left > 0; --left) {
        const float before = ana.feet().z;
        party.tick();
        setback = std::max(setback, before - ana.feet().z);
    }
    return setback;
}

} // namespace

TEST(Prediction, YourWalkerAnswersAsSoonAsItDoesAloneAndIsNeverPulledBack) {
    Party party;
    Visitor& ana = walker_in(party);
    Playground alone;
    alone.tick({command::Walk{}});
    alone.wait(1.5f);
    const ThingId body = alone.world.player().avatar.thing();

    std::vector<Command> wishes{command::Stroll{{0, 1}}};
    alone.tick(wishes);
    ana.client.tick(ana.world, wishes);
    const Vec3 velocity = ana.world.systems().velocity(ana.me().avatar.thing()).value_or(Vec3());
    EXPECT_GT(velocity.z, 0.2f);
    EXPECT_TRUE(is_near(velocity, alone.world.systems().velocity(body).value_or(Vec3()), 0.01f));

    EXPECT_EQ(walk_on(party, ana, 3), 0);
    EXPECT_GT(ana.feet().z - feet_on_the_host(party).z, 0.1f);
    ana.wishes = {command::Stroll{}};
    EXPECT_LT(walk_on(party, ana, 2), 0.01f);
    EXPECT_TRUE(is_near(ana.feet(), feet_on_the_host(party), 0.003f));
    EXPECT_TRUE(party.agrees());
}

TEST(Prediction, ARiderIsCarriedByTheHostAndThenWalksAgain) {
    Party party(level_of({{.block = "horse", .position = {3, 0, 0}}}));
    Visitor& ana = walker_in(party);
    party.run_script("play.ride(player.thing(2), 1)");
    party.wait(1);
    EXPECT_EQ(ana.me().avatar.doing(), "riding");
    ana.wishes = {command::Stroll{{0, 1}}};
    party.wait(3);
    EXPECT_GT(ana.feet().y, 1);
    EXPECT_TRUE(is_near(flat(ana.feet()), flat(ana.position(ThingId{1})), 0.7f));
    ana.wishes = {command::Deed{command::Deed::Kind::jump}};
    party.wait(2);
    ana.wishes = {command::Stroll{}};
    party.wait(2);
    EXPECT_EQ(ana.me().avatar.doing(), "standing");
    EXPECT_GT(ana.feet().z, 8);
    EXPECT_TRUE(is_near(ana.feet(), flat(feet_on_the_host(party)), 0.03f));
}

TEST(Prediction, AVaultIsMadeAtOnceAndEndsWhereTheHostsDoes) {
    Party party(level_of({with_blockout({3, 0.9f, 0.4f}, {0, 0, 2})}));
    Visitor& ana = walker_in(party);
    ana.wishes = {command::Stroll{{0, 1}}};
    party.wait(1.2f);
    ana.wishes = {command::Deed{command::Deed::Kind::jump}};
    party.tick();
    party.tick();
    EXPECT_EQ(ana.me().avatar.doing(), "vaulting");
    EXPECT_LT(walk_on(party, ana, 1.5f), 0.02f);
    ana.wishes = {command::Stroll{}};
    party.wait(2);
    EXPECT_GT(ana.feet().z, 2.5f);
    EXPECT_TRUE(party.agrees());
}

TEST(Prediction, WhatOnlyTheHostKnewOfTossesMovesAndFellsThem) {
    Party party;
    Visitor& ana = walker_in(party);
    party.run_script("play.push(player.thing(2), Vec(0, 8, 0))");
    party.wait(0.7f);
    EXPECT_GT(ana.feet().y, 2.5f);
    party.wait(2);
    party.run_script("play.move(player.thing(2), Vec(20, 0, 0))");
    party.wait(0.6f);
    EXPECT_TRUE(is_near(ana.feet(), {20, 0, 0}, 0.05f));

    party.tick({command::Topple{ana.me().avatar.thing()}});
    party.wait(1);
    EXPECT_EQ(ana.me().avatar.doing(), "down");
    party.wait(6);
    EXPECT_EQ(ana.me().avatar.doing(), "standing");
    EXPECT_TRUE(party.agrees());
}

TEST(Prediction, SomeoneOnAMovingFloorKeepsTheirPlaceOnIt) {
    Party party(level_of({with_blockout({3, 0.3f, 3}, {})}));
    Visitor& ana = party.invite("Ana");
    ana.wishes = {command::Walk{true, {0, 0.3f, 0}}};
    party.wait(1.5f);
    party.run_script("play.move(1, Vec(20, 0, 0), 8)");
    party.wait(4);
    const Vec3 on_the_host = feet_on_the_host(party) - party.host.position(ThingId{1});
    ASSERT_GT(ana.position(ThingId{1}).x, 5);
    EXPECT_TRUE(is_near(ana.feet() - ana.position(ThingId{1}), on_the_host, 0.15f));
}

TEST(Prediction, WhatYouHoldFollowsThePointerBeforeTheHostHasHeard) {
    for (const char* block : {"crate", "person", "lamp"}) {
        Party party(level_of({{.block = block}}));
        Visitor& ana = party.invite("Ana");
        const ThingId id{1};
        const Vec3 middle = ana.world.bounds(id).centre();
        ana.wishes = {command::Grab{id, middle, Playground::toward(middle)},
                      command::Carry{Playground::toward(middle + x_axis * 3.0f)}};
        party.wait(4 * tick_seconds);
        EXPECT_GT(ana.world.bounds(id).centre().x, 0.1f) << block;
        EXPECT_NEAR(party.host.position(id).x, 0, 0.05f) << block;

        party.wait(0.5f);
        ana.wishes = {command::SetDown{}};
        for (int tick = 0; tick < 300; ++tick) {
            party.tick();
            ASSERT_NEAR(ana.position(id).x, 3, 0.9f) << block << tick;
        }
        EXPECT_TRUE(party.agrees());
    }
}

TEST(Prediction, AGrabThatCameSecondIsTakenBackAndExplained) {
    Party party(level_of({{.block = "crate"}}));
    Visitor& ana = party.invite("Ana");
    const command::Grab grab{ThingId{1}, {0, 0.4f, 0}, Playground::toward({0, 0.4f, 0})};
    ana.wishes = {grab, command::Carry{Playground::toward({3, 0.4f, 0})}};
    party.tick({grab, command::Carry{Playground::toward({-3, 0.4f, 0})}});
    party.wait(3);
    EXPECT_EQ(ana.me().hand.carried(), nullptr);
    EXPECT_EQ(ana.events_of(Event::Kind::refused).at(0).text, "Player 1 has that just now.");
    EXPECT_TRUE(party.agrees());
}

} // namespace romp::test
