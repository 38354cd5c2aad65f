// Every decoder of this layer on seeded rubbish, and the parts that need no sockets.
#include "support/fuzz.hpp"
#include "support/mutation.hpp"
#include "wire/asking.hpp"
#include "wire/channel.hpp"
#include "wire/exchange.hpp"
#include "wire/handshake.hpp"
#include "wire/memory_line.hpp"

#include <set>

namespace romp::wire::test {
namespace {

using romp::test::fuzz_random;
using romp::test::mangled;

bool is_fit_to_show(const std::string& text, std::size_t longest) {
    return text.size() <= longest &&
           std::ranges::none_of(text, [](unsigned char letter) { return letter < ' '; });
}

struct Keys {
    KeyExchange joiners;
    KeyExchange hosts;
    Cipher joiner = joiners.agree(Role::joiner, hosts.public_key(), {}, {}).value();
    Cipher host = hosts.agree(Role::host, joiners.public_key(), {}, {}).value();
};

} // namespace

TEST(WireFuzz, SearchesAndAddresses) {
    Random random = fuzz_random(1);
    const Bytes question = pack_question(5);
    const Bytes reply = Reply{.version = std::string(99, 'v'),
                              .poster = {.name = std::string(999, 'n'), .players = 3}}
                            .pack();
    EXPECT_LE(reply.size(), question.size());
    int replies_read = 0;
    for (int round = 0; round < 5000; ++round) {
        const Bytes asked = mangled(question, random);
        EXPECT_TRUE(!unpack_question(asked) || asked.size() >= reply.size());
        if (const auto read = Reply::unpack(mangled(reply, random))) {
            ++replies_read;
            EXPECT_TRUE(is_fit_to_show(read->poster.name, Reply::longest_name));
            EXPECT_TRUE(is_fit_to_show(read->version, Greeting::longest_version));
        }
        const Bytes text = mangled(bytes_of(round % 2 ? "[fe80::1]:80" : "lawn.local:27"), random);
        if (const auto read =
                Address::read({reinterpret_cast<const char*>(text.data()), text.size()})) {
            EXPECT_EQ(Address::read(read->text()), *read);
        }
    }
    EXPECT_GT(replies_read, 500);
}

TEST(WireFuzz, NoHandshakeSucceedsWithOneOfItsFourMessagesMangled) {
    Random random = fuzz_random(2);
    Doorkeeper doorkeeper(terms_with(), {});
    for (int round = 0; round < 1000; ++round) {
        std::array ends{Handshake(Role::joiner, doorkeeper, "a"),
                        Handshake(Role::host, doorkeeper, "b")};
        std::array<Stream, 2> ins;
        const int victim = round % 5;
        bool only_added = false;
        for (int turn = 0; turn < 5; ++turn) {
            Stream out;
            ends[turn % 2].advance(ins[turn % 2], out, 0);
            const Bytes said(std::from_range, out.waiting());
            const Bytes heard = turn == victim && turn < 4 ? mangled(said, random) : said;
            only_added |= heard.size() > said.size() &&
                          std::ranges::equal(said, View(heard).first(said.size()));
            ins[1 - turn % 2].end().append_range(heard);
        }
        if (!only_added) {
            EXPECT_EQ(ends[0].cipher().has_value(), victim == 4) << round;
        }
    }
}

// A joiner that knows the password can seal anything at all.
TEST(WireFuzz, SealedRubbishStaysWithinTheLimits) {
    Random random = fuzz_random(3);
    const Keys keys;
    Conditions conditions{.limits = {.biggest_from_joiner = 300}};
    std::size_t delivered = 0;
    for (int round = 0; round < 1000; ++round) {
        Stream in;
        Stream out;
        conditions.line.loss_percent = round % 2 ? 10 : 0;
        Channel channel(Role::host, keys.host, conditions, out, [](View) {});
        for (std::uint64_t count = 1; count < 30 && !channel.ending(); ++count) {
            Bytes frame = noise(random.below(random.chance(0.8f) ? 24 : 280), random);
            frame.push_back(static_cast<std::byte>(random.below(random.chance(0.9f) ? 4 : 7)));
            frame.resize(random.chance(0.01f) ? 0 : frame.size());
            const std::uint64_t any =
                random.chance(0.9f) ? count : ~std::uint64_t{random.next() % 3};
            Bytes datagram = Packer().number(channel.name()).number(any).done();
            keys.joiner.seal(Lane::quick, any, frame, datagram, 0);
            channel.take_datagram(random.chance(0.2f) ? mangled(datagram, random) : datagram);

            const std::size_t header = in.begin_record(frame.size() + Cipher::tag_size);
            keys.joiner.seal(Lane::reliable, count, frame, in.open_record(), header);
            in.end().append_range(noise(random.chance(0.02f) ? 3 : 0, random));
            channel.take_records(in);
            conditions.awake = conditions.now += 0.1;
            channel.advance();
            while (const auto message = channel.receive()) {
                ++delivered;
                ASSERT_LE(message->bytes.size(), 300U);
            }
        }
        ASSERT_TRUE(is_fit_to_show(channel.ending().value_or(Ending{}).sentence, 255));
        ASSERT_TRUE(std::isfinite(channel.traffic().round_trip_ms));
        ASSERT_LE(channel.traffic().loss_percent, 100);
    }
    EXPECT_GT(delivered, 5000U);
}

TEST(WireCipher, WhatIsSealedOpensOnlyAtTheOtherEndInItsOwnLaneAndPlace) {
    const Keys keys;
    Bytes sealed;
    keys.joiner.seal(Lane::quick, 3, bytes_of("baa"), sealed, 0);
    EXPECT_EQ(keys.host.open(Lane::quick, 3, {}, sealed), bytes_of("baa"));
    EXPECT_FALSE(keys.joiner.open(Lane::quick, 3, {}, sealed));
    EXPECT_FALSE(keys.host.open(Lane::reliable, 3, {}, sealed));
    EXPECT_FALSE(keys.host.open(Lane::quick, 4, {}, sealed));
    EXPECT_FALSE(keys.hosts.agree(Role::host, Key{}, {}, {}));
}

TEST(WireCipher, TheReplayWindowAgreesWithRememberingEverything) {
    Random random(4);
    ReplayWindow window;
    std::set<std::uint64_t> seen;
    for (int round = 0; round < 20'000; ++round) {
        const std::uint64_t count = round / 2 + random.below(1500);
        const bool is_recent = seen.empty() || count + ReplayWindow::size > *seen.rbegin();
        ASSERT_EQ(window.is_new(count), is_recent && !seen.contains(count)) << round;
        if (window.is_new(count)) {
            window.mark(count);
            seen.insert(count);
        }
    }
}

TEST(WireDoorkeeper, GuessesFromManyAddressesShareOneAllowance) {
    Doorkeeper doorkeeper(terms_with("sheep"), {});
    int guesses = 0;
    for (int tenth = 0; tenth <= 1000; ++tenth) {
        if (const std::string who = std::to_string(tenth);
            doorkeeper.may_guess(who, tenth / 10.0)) {
            doorkeeper.note_wrong_guess(who, tenth / 10.0);
            ++guesses;
        }
    }
    EXPECT_NEAR(guesses, 20 + 100, 1);
}

TEST(WireMemoryLine, ItDelaysLosesAndKeepsOrderAsARealOneDoes) {
    const auto run = [](Lane lane, std::uint64_t seed) {
        MemoryLine line({.lag_ms = 100, .jitter_ms = 40, .loss_percent = 25}, seed);
        const auto [from, to] = line.open();
        for (int number = 1000; number < 2000; ++number) {
            from->send(lane, bytes_of(std::to_string(number)));
        }
        from->close({Ending::Cause::farewell, "Bye."});
        line.advance(0.049);
        EXPECT_TRUE(!to->receive() && to->is_open());
        line.advance(1);
        EXPECT_EQ(to->ending().value_or(Ending{}).sentence, "Bye.");
        return all_from(*to);
    };
    EXPECT_EQ(run(Lane::reliable, 1).size(), 1000U);
    EXPECT_TRUE(std::ranges::is_sorted(run(Lane::reliable, 1)));
    EXPECT_NEAR(static_cast<double>(run(Lane::quick, 1).size()), 750, 50);
    EXPECT_FALSE(std::ranges::is_sorted(run(Lane::quick, 1)));
    EXPECT_TRUE(run(Lane::quick, 1) == run(Lane::quick, 1));
    EXPECT_FALSE(run(Lane::quick, 1) == run(Lane::quick, 2));
}

} // namespace romp::wire::test
