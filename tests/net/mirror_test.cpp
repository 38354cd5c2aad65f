// What guests see of the host's world, over a bad line.
#include "game/goo/goo.hpp"
#include "game/land/land.hpp"
#include "game/random_play.hpp"
#include "game/rewind/timeline.hpp"
#include "net/party.hpp"
#include "world/level_file.hpp"

namespace romp::test {
namespace {

Level crates(int count) {
    std::vector<Placement> things;
    for (int i = 0; i < count; ++i) {
        const int row = i / 20;
        things.push_back({.block = "crate", .position = Vec3(i % 20 - 10, 0, row - 10) * 1.6f});
    }
    return level_of(things);
}

} // namespace

TEST(Mirror, OnceThingsRestEveryGuestAgreesWithinACentimetreEvenOneWhoCameLate) {
    Party party(level_of({{.block = "person"},
                          {.block = "person", .position = {-3, 0, 0}},
                          {.block = "vase", .position = {2, 0, 0}},
                          {.block = "brick_wall", .position = {0, 0, -4}},
                          {.block = "jelly", .position = {4, 1, 2}},
                          {.block = "crate", .position = {4, 3, -1}}}));
    Visitor& ana = party.invite("Ana");
    ana.wishes = {command::Swing{ThingId{1}, {0, 1.1f, 0}, pi},
                  command::Use{"gun", ThingId{3}, {2, 0.3f, 0.2f}, z_axis},
                  command::Throw{{0, 1, -1.5f}, {0, 0, -35}}, command::Walk{true, {-5, 0, 3}},
                  command::Stroll{{0, 1}, 1}};
    party.wait(1);
    ana.wishes = {command::Stroll{{}, 1}};
    party.run_script("for _, thing in ipairs(play.nearby(Vec(), 99)) do "
                     "if play.block(thing) == 'heavy_ball' then play.remove(thing) end end");
    party.wait(3);
    party.invite("Ben");
    party.wait(9);
    EXPECT_EQ(party.host.state(ThingId{1}), "down");
    EXPECT_EQ(party.host.state(ThingId{3}), "broken");
    EXPECT_GT(party.host.world.systems().debris.count(), 8);
    EXPECT_TRUE(party.agrees());
}

TEST(Mirror, WhatMovesSteadilyOnTheHostMovesSteadilyForAGuest) {
    Party party(level_of({{.block = "crate"}}));
    const Visitor& ana = party.invite("Ana");
    party.run_script("play.move(1, Vec(30, 0, 0), 10)");
    party.wait(3);
    for (int tick = 0; tick < 240; ++tick) {
        const std::pair before{ana.world.now(), ana.position(ThingId{1}).x};
        const float hosts = party.host.position(ThingId{1}).x;
        party.tick();
        const float step = party.host.position(ThingId{1}).x - hosts;
        const auto ticks = static_cast<float>(ana.world.now() - before.first);
        ASSERT_NEAR(ana.position(ThingId{1}).x - before.second, step * ticks, 0.15f * step) << tick;
    }
    EXPECT_LT(party.host.world.now() - ana.world.now(), 20);
}

TEST(Mirror, FireLiquidLandScoreScreensAndTheSkyAreAllShared) {
    Party party(level_of({{.block = "hay"}, {.block = "tub", .position = {5, 0, 0}}}));
    Visitor& ana = party.invite("Ana");
    party.run_script(
        R"(play.addScore(7) play.say("Hello") ui.label("lap", "Lap 2") mood.set("night", 0)
                        liquid.pour("water", Vec(5, 1.5, 0), nil, 1))");
    ana.wishes = {command::Use{"fire", ThingId{1}, {0, 0.4f, 0.3f}, z_axis},
                  command::Use{"hill", ThingId::none, {-9, 0, 0}, y_axis}};
    party.wait(4);
    const Systems& hosts = party.host.world.systems();
    ASSERT_EQ(party.host.state(ThingId{1}), "burning");
    ASSERT_GT(hosts.land->height_at({-9, 0, 0}), 0.05f);
    ASSERT_GT(hosts.goo->drops().size(), 20);
    const auto middle_of_liquid = [](const Systems& systems) {
        Vec3 sum{};
        for (const fluid::Drop& drop : systems.goo->drops()) {
            sum += drop.position / static_cast<float>(systems.goo->drops().size());
        }
        return sum;
    };
    for (const Visitor* guest : {&ana, &party.invite("Ben")}) {
        const Systems& guests = guest->world.systems();
        EXPECT_EQ(guest->state(ThingId{1}), "burning");
        EXPECT_TRUE(guests.land->now() == hosts.land->now());
        EXPECT_NEAR(guests.physics.ground_height({-9, 0, 0}), hosts.land->height_at({-9, 0, 0}),
                    0.02f);
        EXPECT_EQ(guest->world.score(), 7);
        EXPECT_EQ(guests.interface.now().readouts.at(0).text, "Lap 2");
        EXPECT_EQ(guest->world.settings().daylight.mood, "night");
        EXPECT_TRUE(is_near(middle_of_liquid(guests), middle_of_liquid(hosts), 0.05f));
    }
    EXPECT_EQ(ana.events_of(Event::Kind::said).at(0).text, "Hello");
}

TEST(Mirror, AModelThatAGuestLacksIsAPlaceholderUntilItComes) {
    Party party(level_of({model("Gateway", {1, 0, 2})}));
    supply_assets(party.host.world);
    Visitor& ana = party.invite("Ana");
    EXPECT_EQ(ana.world.things().at(ThingId{1}).block->make, Block::Make::placeholder);
    ana.wishes = {
        asset("town/Gateway", {.form = Blockout::Form::arch, .size = {4, 4, 1}}, {-2, 0, 0})};
    party.wait(0.1f);
    EXPECT_TRUE(party.agrees());
    EXPECT_EQ(ana.world.bounds(ThingId{1}).size(), party.host.world.bounds(ThingId{1}).size());
}

TEST(Mirror, AScriptsErrorsAndAnswersReachTheGuestWhoIsEditingIt) {
    Party party;
    Visitor& ana = party.invite("Ana");
    const ScriptKey key = ScriptKey::of_level();
    ana.world.watch(key);
    ana.wishes = {
        command::SetScript{
            key, Script{"laps = 41\nhook.Add('Think', '', function()\nerror('Oops') end)"}},
        command::Try{key, "laps + 1"}};
    party.tick();
    party.tick();
    EXPECT_TRUE(ana.client.awaits_edits());
    party.wait(1.5f);
    EXPECT_FALSE(ana.client.awaits_edits());
    EXPECT_EQ(ana.world.scripts().error_of(key).value_or(Error{}).place.line, 3);
    EXPECT_TRUE(std::ranges::contains(ana.world.scripts().console(), "42", &ConsoleLine::text));
    EXPECT_TRUE(ana.world.scripts().activity().lines.contains(3));
}

TEST(Mirror, TheHostRewindsForAllAndAGuestWhoJoinedSinceKeepsTheirSeat) {
    Party party(level_of({{.block = "crate"}}));
    Timeline timeline;
    party.tick();
    timeline.record(party.host.world, {});
    Visitor& ana = party.invite("Ana");
    ana.wishes = {command::Place{.block = "barrel", .position = {2, 0, 0}}};
    party.run_script("play.push(1, Vec(0, 3, 6))");
    party.wait(3);
    ASSERT_EQ(ana.world.level().things.size(), 2);

    timeline.go_back(party.host.world, 1);
    party.server.after_jump(party.host.world);
    party.wait(1.5f);
    EXPECT_TRUE(party.agrees());
    EXPECT_TRUE(is_near(ana.position(ThingId{1}), {}, 0.03f));
    EXPECT_EQ(ana.world.level().things.size(), 1);
    EXPECT_EQ(ana.me().name(), "Ana");
    EXPECT_NEAR(static_cast<double>(ana.world.now()), 80, 15);
}

TEST(Mirror, AGuestWhoseLineGoesDownComesBackToTheirSeatAndThePresentWorld) {
    Party party(level_of({{.block = "crate"}, {.block = "cone", .position = {3, 0, 0}}}));
    Visitor& ana = party.invite("Ana");
    ana.wishes = {command::Walk{true, {-3, 0, 0}},
                  command::Place{.block = "barrel", .position = {0, 0, 4}}};
    party.wait(1);
    party.line.cut();
    party.tick({command::Remove{ThingId{2}}});
    party.run_script("play.push(1, Vec(0, 3, -4))");
    party.wait(3);
    EXPECT_EQ(ana.client.ending().value_or(wire::Ending{{}}).cause, wire::Ending::Cause::lost);
    EXPECT_TRUE(party.host.world.player(PlayerId{2}).badge.away);

    party.connect(ana);
    party.wait(1);
    EXPECT_TRUE(party.agrees());
    EXPECT_EQ(ana.client.me(), PlayerId{2});
    EXPECT_FALSE(ana.me().badge.away);
    ana.wishes = {command::Undo{}};
    party.wait(1);
    EXPECT_EQ(party.host.world.level().things.size(), 1);
}

TEST(Mirror, SnapshotsKeepWithinTheBudgetAndNothingIsLeftBehind) {
    constexpr double budget = 12'000;
    Party party(crates(300), bad_line, {.bytes_a_second = budget});
    const Visitor& ana = party.invite("Ana");
    const std::uint64_t before = party.server.traffic().bytes_sent;
    party.run_script("timer.Create('', 0.6, 4, function() for id = 1, 300 do "
                     "play.push(id, Vec(0.2, 3, 0)) end end)");
    party.wait(3);
    const auto sent = static_cast<double>(party.server.traffic().bytes_sent - before);
    EXPECT_LT(sent, 3 * budget * 1.02);
    EXPECT_GT(sent, 2 * budget);
    party.wait(3);
    EXPECT_GT(ana.position(ThingId{1}).x, -15.9f);
    EXPECT_TRUE(party.agrees());
}

TEST(Mirror, AnythingThatAnyoneDoesLeavesTheGuestsWithTheHostsLevelAndThings) {
    Party party;
    party.invite("Ana");
    party.invite("Ben");
    Random random(21);
    for (int tick = 0; tick < 900; ++tick) {
        for (Visitor& visitor : party.visitors) {
            visitor.wishes.append_range(random_commands(visitor.world, random));
        }
        party.tick(tick % 400 == 399 ? std::vector<Command>{command::BeginRound{}}
                                     : random_commands(party.host.world, random));
    }
    party.wait(1);
    party.server.close(party.host.world, "Bye.");
    for (int tick = 0; tick < 90; ++tick) {
        party.line.advance(tick_seconds);
        std::ranges::for_each(party.visitors, &Visitor::run_frame);
    }
    for (const Visitor& visitor : party.visitors) {
        EXPECT_EQ(visitor.client.ending().value_or(wire::Ending{}).sentence, "Bye.");
        EXPECT_EQ(level_to_text(visitor.world.level()), level_to_text(party.host.world.level()));
        EXPECT_EQ(visitor.world.things().all().ids(), party.host.ids());
    }
}

} // namespace romp::test
