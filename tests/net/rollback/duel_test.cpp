// Whole matches between peers.
#include "net/rollback/peers.hpp"
#include "support/memory_cap.hpp"
#include "world/moods/mood_file.hpp"

namespace romp::net::rollback::test {

TEST(Rollback, TenMinutesOfDuelAt120MsHaveNoDesync) {
    Peers peers({.lag_ms = 120, .jitter_ms = 10, .loss_percent = 2});
    peers.ticks_a_frame = 3;
    Machine& guest = peers.join("Bob");
    while (guest.world.now() < 10 * 60 * ticks_per_second && !guest.company->ending()) {
        peers.play(10);
    }
    peers.expect_in_step(guest);
    EXPECT_FALSE(peers.host->desync());
    EXPECT_GT(guest.game().tally().checks, 1100);
    EXPECT_GT(guest.game().tally().rollbacks, 2500);
    EXPECT_GT(guest.count(Event::Kind::hit), 200);
    EXPECT_GT(guest.count(Event::Kind::won), 2);
    EXPECT_TRUE(guest.world.scripts().errors().empty());
}

TEST(Rollback, FourPeersStayInStepOnABadLineAndAFifthIsTurnedAway) {
    Peers peers({.lag_ms = 150, .jitter_ms = 30, .loss_percent = 10});
    peers.ticks_a_frame = 2;
    for (const char* name : {"Bob", "Cat", "Dee", "Eve"}) {
        peers.join(name);
        peers.play(0.5);
    }
    peers.play(4);
    for (const int index : {1, 2, 3}) {
        peers.expect_in_step(peers.machines[index]);
        EXPECT_LE(std::abs(peers.machines[index].world.now() - peers.machines[0].world.now()), 6);
    }
    EXPECT_EQ(peers.machines[1].world.player(PlayerId{4}).name(), "Dee");
    EXPECT_EQ(peers.machines[4].why_it_ended(), "That game is full: it takes 4 machines.");

    peers.machines[2].company.reset();
    peers.play(2);
    EXPECT_EQ(peers.last_news(), "Cat has left.");
    for (const int index : {1, 3}) {
        peers.expect_in_step(peers.machines[index]);
        EXPECT_EQ(peers.machines[index].count(Event::Kind::parted), 1);
        EXPECT_EQ(peers.machines[index].world.players().all().size(), 3U);
    }
}

TEST(Rollback, YourOwnWalkerAnswersOnTheNextTick) {
    Peers peers({.lag_ms = 200});
    Machine& guest = peers.join("Bob");
    peers.rest();
    peers.play(3);
    const Avatar& walker = guest.world.player(guest.company->me()).avatar;
    ASSERT_EQ(walker.doing(), "standing");
    std::vector<Command> jump{command::Deed{command::Deed::Kind::jump}};
    guest.company->tick(guest.world, jump);
    EXPECT_GT(guest.world.physics().velocity(guest.world.things().at(walker.thing()).body).linear.y,
              4);
}

// With nothing allowed to sleep, one machine's physics goes its own way once the crate has settled.
TEST(Rollback, ADesyncIsNamedByItsTickAndItsSystem) {
    Opening opening{.level = R"({"format": "romp.level", "version": 4,
                                 "things": [{"block": "crate", "position": [0, 2, 0]}]})"};
    Peers peers({.lag_ms = 120}, opening);
    const Machine& guest = peers.join("Bob", {.allow_sleep = false});
    peers.rest();
    peers.play(5);

    World one(peers.blocks);
    World other(peers.blocks, {}, {.allow_sleep = false});
    for (World* world : {&one, &other}) {
        or_throw(opening.apply_to(*world));
    }
    while (one.hash() == other.hash()) {
        one.tick();
        other.tick();
    }
    const std::string sentence = fmt::format(
        "Bob's game fell out of step with the host's at tick {}, in physics.", one.now());
    EXPECT_EQ(guest.why_it_ended(), sentence);
    EXPECT_EQ(peers.last_news(), "Bob is out of the game. " + sentence);
}

TEST(Rollback, ADesyncThatDoesNotHappenAgainIsPlacedBetweenTwoChecks) {
    Peers peers({});
    Machine& guest = peers.join("Bob");
    peers.rest();
    while (guest.world.now() < 75) {
        peers.play(tick_seconds);
    }
    guest.world.obey(command::Point{{.building = true}});
    peers.play(1);
    EXPECT_EQ(guest.why_it_ended(),
              "Bob's game fell out of step with the host's between ticks 65 and 97, in players.");
}

TEST(Rollback, AMachineThatOpensTheLevelDifferentlyIsToldSo) {
    Peers peers;
    Block heavy = *peers.blocks.find("duck");
    heavy.body.mass *= 2;
    peers.blocks.put(std::make_shared<const Block>(std::move(heavy)));
    const Machine& guest = peers.join("Bob");
    peers.play(1);
    EXPECT_TRUE(guest.why_it_ended().starts_with("The two machines opened the level differently"));
    EXPECT_EQ(peers.machines[0].world.players().all().size(), 1U);
}

TEST(Rollback, EveryoneWaitsForAStalledPeerAndGoesOnWithIt) {
    Peers peers;
    Machine& guest = peers.join("Bob");
    peers.play(1);
    guest.is_stalled = true;
    peers.play(5);
    EXPECT_LE(peers.machines[0].world.now(), guest.world.now() + 20);
    guest.is_stalled = false;
    peers.play(4);
    peers.expect_in_step(guest);
    EXPECT_LE(std::abs(peers.machines[0].world.now() - guest.world.now()), 2);

    guest.is_stalled = true;
    peers.play(31);
    EXPECT_EQ(peers.last_news(), "Bob is out of the game. The others couldn't wait any longer.");
    EXPECT_EQ(peers.host->pace(), 1);
}

TEST(Rollback, ALostHostIsExplainedAndALostGuestLeavesTheHostPlaying) {
    Peers peers;
    const Machine& guest = peers.join("Bob");
    peers.play(1);
    peers.line.cut();
    const Tick cut_at = peers.machines[0].world.now();
    peers.play(1);
    EXPECT_EQ(guest.why_it_ended(), "The connection was lost.");
    EXPECT_EQ(peers.machines[0].world.now(), cut_at + ticks_per_second);
    EXPECT_EQ(peers.machines[0].count(Event::Kind::parted), 1);
}

TEST(Rollback, AGuestMayNotBuildButTheHostsSofaAndEditsTravel) {
    Peers peers;
    Machine& host = peers.machines[0];
    Machine& guest = peers.join("Bob");
    peers.rest();
    peers.play(1);
    const Level before = host.world.level();
    guest.next = {command::Clear{}, command::Leave{host_player}};
    peers.play(1);
    EXPECT_TRUE(host.world.level() == before);
    EXPECT_EQ(guest.count(Event::Kind::refused), 1);

    // It is too big for a datagram.
    const Script script{"play.addScore(7) --" + std::string(5000, '-')};
    host.next = {command::SetScript{ScriptKey::of_level(), script},
                 command::Join{PlayerId{3}, {.name = "Sofa"}}, command::As{PlayerId{3}},
                 command::Chat{"Hello"}};
    peers.play(1.5);
    peers.expect_in_step(guest);
    EXPECT_EQ(guest.world.score(), 7);
    const auto chat = std::ranges::find(guest.heard, Event::Kind::chatted, &Event::kind);
    ASSERT_NE(chat, guest.heard.end());
    EXPECT_EQ(chat->player, PlayerId{3});
}

TEST(Rollback, AGuestWhoSpeaksForTheHostOrSendsTooMuchIsSentAway) {
    const std::vector<Command> flood(input_limits.guests_commands + 1, command::GetUp{});
    for (const letter::Inputs::Run& run :
         {letter::Inputs::Run{host_player, 200, {Bytes()}},
          letter::Inputs::Run{PlayerId{2}, 200, {Input::write(PlayerId{2}, flood)}}}) {
        Peers peers({});
        auto [hosts, guests] = peers.line.open();
        peers.host->admit(std::move(hosts));
        post(*guests, wire::Lane::reliable, letter::Hello{"Bob"});
        peers.play(0.1);
        ASSERT_EQ(peers.last_news(), "Bob has joined.");
        const romp::test::MemoryCap cap;
        post(*guests, wire::Lane::reliable, letter::Inputs{.match = 1, .runs = {run}});
        peers.play(0.1);
        EXPECT_TRUE(peers.last_news().ends_with("make sense of what this game sent."));
    }
}

TEST(Rollback, TheHostChangesAGuestsRightAndCanSendThemAway) {
    Peers peers;
    const Machine& guest = peers.join("Bob");
    peers.play(1);
    peers.host->allow(PlayerId{2}, Right::watch);
    peers.play(1);
    EXPECT_EQ(guest.world.player(PlayerId{2}).badge.right, Right::watch);
    peers.expect_in_step(guest);
    EXPECT_GT(peers.host->traffic().bytes_received, 1000);
    EXPECT_GT(guest.company->traffic().bytes_received, 1000);

    peers.host->kick(PlayerId{2});
    peers.play(1);
    EXPECT_EQ(guest.why_it_ended(), "The host has sent you out of the game.");
    EXPECT_FALSE(peers.machines[0].world.players().is_here(PlayerId{2}));
}

TEST(Rollback, WhatAGuestHasPiledUpWaitsItsTurn) {
    Peers peers;
    Machine& guest = peers.join("Bob");
    peers.rest();
    peers.play(1);
    guest.next.assign(3 * input_limits.guests_commands, command::GetUp{});
    guest.next.emplace_back(
        command::SetScript{ScriptKey::of_level(), Script{std::string(9000, '-')}});
    guest.next.emplace_back(command::Chat{"Last"});
    peers.play(1);
    peers.expect_in_step(guest);
    EXPECT_EQ(peers.machines[0].count(Event::Kind::chatted), 1);
}

TEST(Rollback, AMoodANewModelOrAHugeEditStartsAMatchThatHasIt) {
    Peers peers({});
    Machine& host = peers.machines[0];
    const Machine& guest = peers.join("Bob");
    peers.rest();
    peers.play(0.2);
    command::Revise model;
    model.things.set(ThingId{900},
                     Placement{.block = "crate", .asset = "farm/barn", .position = {20, 0, 0}});
    const auto mood = std::make_shared<const Atmosphere>(*built_in_mood("night"));
    const Script huge{std::string(input_limits.hosts_bytes, '-')};
    for (const Command& command :
         std::vector<Command>{command::AddMood{"gloom", mood}, model,
                              command::SetScript{ScriptKey::of_level(), huge}}) {
        const std::uint32_t matches = guest.company->fresh_starts();
        host.next = {command};
        peers.play(0.3);
        EXPECT_EQ(guest.company->fresh_starts(), matches + 1);
    }
    peers.expect_in_step(guest);
    EXPECT_NE(guest.world.systems().sky->mood("gloom"), nullptr);
    EXPECT_TRUE(guest.world.level() == host.world.level());
}

TEST(Rollback, ANewMatchKeepsClearOfTheIdsThatTheHostIsBuildingWith) {
    Peers peers({});
    const World& world = peers.machines[0].world;
    const Allotment ids = peers.host->allot(world, {});
    peers.join("Bob");
    peers.play(0.2);
    EXPECT_GE(std::to_underlying(world.player().avatar.thing()), ids.things.end);
}

TEST(Rollback, TheHostIsSureOnlyOfTicksThatEveryoneHasSpokenFor) {
    Peers peers({.lag_ms = 200});
    const World& world = peers.machines[0].world;
    peers.join("Bob");
    peers.play(3);
    EXPECT_NEAR(seconds_in(world.now() - peers.host->sure_until(world)), 0.11f, 0.05f);
}

TEST(Rollback, ANamesakeIsNumberedAndASeatIsInUseUntilTheWorldHasBeenTold) {
    Peers peers({});
    World& world = peers.machines[0].world;
    peers.join("Ann");
    peers.play(0.2);
    EXPECT_EQ(world.player(PlayerId{2}).name(), "Ann 2");
    peers.line.cut();
    peers.host->listen(world);
    EXPECT_TRUE(peers.host->guests().empty());
    EXPECT_EQ(peers.host->seats_in_use(), std::vector{PlayerId{2}});
}

TEST(Rollback, EachEventIsHeardOnceHoweverOftenItsTickIsRun) {
    Peers peers({.lag_ms = 200});
    Machine& host = peers.machines[0];
    Machine& guest = peers.join("Bob");
    peers.rest();
    peers.play(2);
    // The host only ever finds the guest's swings by going back, and goes back over its own.
    for (int swing = 0; swing < 4; ++swing) {
        host.next = {command::Deed{command::Deed::Kind::use}};
        for (int tick = 0; tick < 40; ++tick) {
            guest.next = {command::Stroll{.yaw = static_cast<float>(tick) / 100}};
            if (tick == 3) {
                guest.next.emplace_back(command::Deed{command::Deed::Kind::use});
            }
            peers.play(tick_seconds);
        }
    }
    EXPECT_GT(peers.host->game()->tally().rollbacks, 100);
    EXPECT_EQ(host.count(Event::Kind::swung), 8);
    EXPECT_EQ(guest.count(Event::Kind::swung), 8);
}

TEST(BatDuel, OnlyThoseWhoMayPlayFightAndEachAlwaysHasABat) {
    const Blocks blocks = built_in_blocks();
    World world(blocks);
    or_throw(duel_opening(2).apply_to(world));
    const auto obey = [&](const Command& command) {
        world.tick(std::span(&command, 1));
        world.tick();
        world.tick();
    };
    const std::size_t creatures = world.creatures().all().size();
    const Avatar& second = world.player(PlayerId{2}).avatar;
    obey(command::Join{PlayerId{1}, {.right = Right::watch}});
    ASSERT_EQ(world.creatures().all().size(), creatures) << "Bonko stands in";
    for (const auto& [id, creature] : world.creatures().all()) {
        EXPECT_TRUE(id == second.thing() ||
                    glm::distance(world.bounds(id).bottom_centre(), second.now().place) > 3);
    }
    obey(command::Join{PlayerId{1}, {}});
    obey(command::Walk{false});
    EXPECT_EQ(world.creatures().all().size(), creatures);
    EXPECT_EQ(world.player().avatar.now().gear.held(), "bat");
    EXPECT_TRUE(world.scripts().errors().empty());
}

TEST(BatDuel, AloneYouFaceBonkoWhoBeatsSomeoneWhoStandsStill) {
    const Blocks blocks = built_in_blocks();
    World world(blocks);
    or_throw(duel_opening(1).apply_to(world));
    while (!world.systems().rules.is_over() && world.now() < 180 * ticks_per_second) {
        world.tick();
    }
    EXPECT_EQ(world.systems().rules.now().last_words, "Bonko wins!");
    EXPECT_TRUE(world.scripts().errors().empty());
}

} // namespace romp::net::rollback::test
