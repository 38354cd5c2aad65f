// Stations that are left to themselves, over real sockets.
#include "wire/exchange.hpp"

namespace romp::wire::test {

TEST(WireAddress, ItIsReadAsPeopleWriteIt) {
    EXPECT_EQ(Address::read("garden.local"), (Address{"garden.local", usual_port}));
    EXPECT_EQ(Address::read(" 10.0.0.2:80\n"), (Address{"10.0.0.2", 80}));
    EXPECT_EQ(Address::read("::1"), (Address{"::1", usual_port}));
    EXPECT_EQ(or_throw(Address::read("[::1]:65535")).text(), "[::1]:65535");
    for (const char* wrong : {"", " ", ":80", "a:", "a:0", "a:65536", "a:-1", "a:8x", "[::1",
                              "[::1]80", "[]", "a b", "http://a"}) {
        const auto read = Address::read(wrong);
        ASSERT_FALSE(read) << wrong;
        EXPECT_TRUE(read.error().sentence.contains("isn't an address"));
    }
}

TEST(WireStation, ReliableMessagesOfAnySizeArriveWholeAndInOrderBothWays) {
    Exchange line;
    ASSERT_FALSE(line.join());
    Random random(1);
    std::vector<Bytes> sent;
    for (const std::size_t size : {0, 1, 16383, 16384, 16385, 32768, 32769, 4 << 20, 5}) {
        sent.push_back(noise(size, random));
        line.up->send(Lane::reliable, sent.back());
        line.down->send(Lane::reliable, sent.back());
    }
    EXPECT_TRUE(line.await(*line.down, sent.size()) == sent);
    EXPECT_TRUE(line.await(*line.up, sent.size()) == sent);
    EXPECT_NEAR(static_cast<double>(line.up->traffic().bytes_sent), 4.3e6 * 1.04, 0.05e6);
}

TEST(WireStation, WhatIsSentBeforeItOpensWaits) {
    Exchange line;
    const auto link = line.joiner.connect({"localhost", line.port});
    link->send(Lane::quick, bytes_of("too soon"));
    link->send(Lane::reliable, bytes_of("hello"));
    ASSERT_TRUE(line.until([&] { return (line.down = line.host.accept()) != nullptr; }));
    EXPECT_EQ(line.await(*line.down, 1), std::vector<Bytes>{bytes_of("hello")});
}

TEST(WireStation, AFarewellComesAfterAllThatWasSent) {
    Exchange line;
    ASSERT_FALSE(line.join());
    line.host.set_line({.lag_ms = 500});
    const Bytes big(6 << 20, std::byte{7});
    line.down->send(Lane::reliable, big);
    line.down->close({Ending::Cause::refused, "Off you go."});
    line.down.reset();
    line.up->send(Lane::reliable, bytes_of("never read"));
    const Ending ending = line.await_end(*line.up);
    EXPECT_EQ(ending.cause, Ending::Cause::refused);
    EXPECT_EQ(ending.sentence, "Off you go.");
    EXPECT_TRUE(all_from(*line.up) == std::vector<Bytes>{big});
}

TEST(WireStation, OnlyTheRightPasswordGetsIn) {
    const auto answer = [](const char* hosts, const char* joiners) {
        Exchange line({}, terms_with(hosts), terms_with(joiners));
        const auto ending = line.join();
        EXPECT_EQ(line.down == nullptr, ending.has_value());
        EXPECT_TRUE(!ending || ending->cause == Ending::Cause::refused);
        return ending ? ending->sentence : "in";
    };
    EXPECT_EQ(answer("sheep", "sheep"), "in");
    EXPECT_EQ(answer("sheep", "goat"), "That password or join code is wrong.");
    EXPECT_EQ(answer("sheep", ""), "That game needs a password or a join code.");
    EXPECT_TRUE(answer("", "sheep").starts_with("That game has no password."));
}

TEST(WireStation, AfterFiveWrongGuessesEvenTheRightOneMustWait) {
    Exchange line({}, terms_with("sheep"), terms_with("sheep"));
    Station guesser(terms_with("goat"), Exchange::hasty(), line.watch);
    line.also = [&] { guesser.pump(); };
    for (int guess = 0; guess < 5; ++guess) {
        const auto link = guesser.connect({"127.0.0.1", line.port});
        EXPECT_TRUE(line.await_end(*link).sentence.ends_with("is wrong."));
    }
    EXPECT_TRUE(line.join().value_or(Ending{}).sentence.contains("too many wrong guesses"));
    line.pass(5.5);
    EXPECT_FALSE(line.join());
}

TEST(WireStation, AnotherVersionIsNamedBesideThisOne) {
    Exchange newer({}, {.version = "2.1", .dialect = 7});
    EXPECT_EQ(newer.join().value_or(Ending{}).sentence,
              "That game runs version 2.1, and this is version 1.0. Both need the same one.");
    Exchange rebuilt({}, {.version = "1.0", .dialect = 8});
    EXPECT_TRUE(
        rebuilt.join().value_or(Ending{}).sentence.contains("another build of version 1.0"));
}

TEST(WireStation, APortThatIsTakenIsExplained) {
    Exchange line;
    const auto second = line.joiner.listen({"127.0.0.1", line.port});
    ASSERT_FALSE(second);
    EXPECT_TRUE(second.error().sentence.ends_with("another program is using that port."));
}

TEST(WireStation, AnIdleLinkStaysOpenAndAStalledOneHasTenSeconds) {
    Exchange line;
    ASSERT_FALSE(line.join());
    line.pass(60, 0.25);
    const auto stall_joiner = [&](int seconds) {
        for (int left = seconds; left > 0; --left) {
            line.now += 1;
            line.host.pump();
        }
    };
    stall_joiner(8);
    line.pass(2);
    EXPECT_TRUE(line.up->is_open() && line.down->is_open());

    // Both at once, as when a laptop's lid is shut.
    line.now += 100;
    line.pass(2);
    EXPECT_TRUE(line.up->is_open() && line.down->is_open());

    stall_joiner(12);
    EXPECT_EQ(line.down->ending().value_or(Ending{}).sentence, "The other side stopped answering.");
    EXPECT_EQ(line.await_end(*line.up).cause, Ending::Cause::lost);
}

TEST(WireStation, ABadLineIsMeasuredAsWhatItWasSetTo) {
    Exchange line;
    ASSERT_FALSE(line.join());
    line.joiner.set_line({.lag_ms = 150, .jitter_ms = 30, .loss_percent = 20});
    std::vector<Bytes> sent;
    for (int number = 0; number < 2000; ++number) {
        sent.push_back(bytes_of(std::to_string(number)));
        line.up->send(Lane::reliable, sent.back());
        line.down->send(Lane::quick, sent.back());
        line.pass(0.005, 0.005);
    }
    // The jitter comes twice, and each of the four steps waits for a pump.
    EXPECT_NEAR(line.down->traffic().round_trip_ms, 190, 41);
    EXPECT_NEAR(line.up->traffic().loss_percent, 20, 7);
    line.pass(1);
    const std::vector<Bytes> quick = all_from(*line.up);
    EXPECT_NEAR(static_cast<double>(quick.size()), 1600, 120);
    EXPECT_TRUE(line.await(*line.down, sent.size()) == sent);
}

TEST(WireStation, ThirtyTwoJoinAtOnceAndEachGetsOnlyItsOwn) {
    Exchange line;
    std::vector<std::unique_ptr<Link>> ups;
    std::vector<std::unique_ptr<Link>> downs;
    for (int number = 0; number < 32; ++number) {
        ups.push_back(line.joiner.connect({"127.0.0.1", line.port}));
        ups.back()->send(Lane::reliable, bytes_of(std::to_string(number)));
    }
    ASSERT_TRUE(line.until([&] {
        while (auto link = line.host.accept()) {
            downs.push_back(std::move(link));
        }
        return downs.size() == ups.size();
    }));
    line.pass(0.5);
    for (const auto& down : downs) {
        down->send(Lane::quick, line.await(*down, 1).at(0));
    }
    for (const auto& [number, up] : std::views::enumerate(ups)) {
        EXPECT_EQ(line.await(*up, 1), std::vector<Bytes>{bytes_of(std::to_string(number))});
    }
}

} // namespace romp::wire::test
