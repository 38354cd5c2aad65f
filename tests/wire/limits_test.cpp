// The limits that the manual states, as they ship, each passed by far with little memory to spend.
#include "base/files.hpp"
#include "support/memory_cap.hpp"
#include "wire/exchange.hpp"

#include <asio/ip/tcp.hpp>
#include <asio/ip/udp.hpp>

namespace romp::wire::test {
namespace {

using romp::test::MemoryCap;

/// For the end that doesn't keep to the rules.
constexpr Limits lawless{
    .biggest_from_joiner = 1 << 30, .biggest_from_host = 1 << 30, .most_backlog = 1 << 30};

/// That the count goes up by, on its way to `all`.
std::uint64_t most_in_a_frame(Exchange& line, std::uint64_t all,
                              const std::function<std::uint64_t()>& count) {
    std::uint64_t most = 0;
    std::uint64_t before = count();
    EXPECT_TRUE(line.until([&] {
        const std::uint64_t now = count();
        most = std::max(most, now - before);
        before = now;
        return now >= all;
    }));
    return most;
}

} // namespace

TEST(WireLimits, TheCapOnMemoryHolds) {
    if (!MemoryCap::is_enforced) {
        GTEST_SKIP() << "A sanitizer needs memory of its own.";
    }
    Bytes bytes;
    {
        const MemoryCap cap;
        EXPECT_THROW(bytes.reserve(1024 * megabyte), std::bad_alloc);
    }
    EXPECT_NO_THROW(bytes.reserve(1024 * megabyte));
}

TEST(WireLimits, AJoinersMessageIsCutOffAsItPasses4MB) {
    for (const std::size_t size : {4 * megabyte + 1, 64 * megabyte}) {
        Exchange line({}, terms_with(), terms_with(), lawless);
        ASSERT_FALSE(line.join());
        line.up->send(Lane::reliable, Bytes(size));
        const MemoryCap cap(32);
        EXPECT_EQ(line.await_end(*line.down).sentence, "A message was over the limit of 4096 KB.");
        EXPECT_LT(line.down->traffic().bytes_received, 8 * megabyte);
    }
}

TEST(WireLimits, AHostsMessageIsCutOffAsItPasses256MB) {
    Exchange line(lawless);
    ASSERT_FALSE(line.join());
    line.down->send(Lane::reliable, Bytes(258 * megabyte));
    // As it grows, half of it is held twice for a moment.
    const MemoryCap cap(512);
    EXPECT_EQ(line.await_end(*line.up).sentence, "A message was over the limit of 262144 KB.");
}

TEST(WireLimits, AMessageThatIsTooBigIsNotEvenQueued) {
    Exchange line;
    ASSERT_FALSE(line.join());
    const Bytes huge(64 * megabyte);
    const MemoryCap cap(16);
    line.up->send(Lane::reliable, huge);
    EXPECT_EQ(line.await_end(*line.down).sentence,
              "A message of 65536 KB can't be sent. The limit is 4096 KB.");
}

TEST(WireLimits, WhatTheGameLeavesUnreadStopsAt16384MessagesOr32MB) {
    for (const auto [size, sent, kept] :
         {std::array<std::size_t, 3>{1, 20'000, 16'384}, {megabyte, 48, 32}}) {
        Exchange line({}, terms_with(), terms_with(), lawless);
        ASSERT_FALSE(line.join());
        for (std::size_t each = 0; each < sent; ++each) {
            line.up->send(Lane::reliable, Bytes(size));
        }
        const MemoryCap cap(96);
        // The rates let them all in within 28 seconds.
        ASSERT_TRUE(line.until([&] {
            line.now += 0.02;
            return line.down->traffic().bytes_received > kept * size && line.now > 28;
        }));
        EXPECT_EQ(all_from(*line.down).size(), kept);
    }
}

TEST(WireLimits, WhatAPeerLeavesUntakenEndsTheLinkAt32MB) {
    Exchange line;
    ASSERT_FALSE(line.join());
    const MemoryCap cap(64);
    int sent = 0;
    for (const Bytes load(megabyte); sent < 4096 && line.down->is_open(); ++sent) {
        line.down->send(Lane::reliable, load);
        line.host.pump();
    }
    EXPECT_EQ(line.down->ending().value_or(Ending{}).sentence, "The connection couldn't keep up.");
    EXPECT_GT(sent, 32);
}

TEST(WireLimits, GuessesStopAtFiveHoweverManyAreMade) {
    // Stretching a password takes 64 MB, and each end's thread sets more aside.
    const MemoryCap cap(512);
    Exchange line({}, terms_with("sheep"), terms_with("goat"));
    int looked_at = 0;
    for (int guess = 0; guess < 300; ++guess) {
        const std::string answer = line.join().value_or(Ending{}).sentence;
        ASSERT_TRUE(answer.contains("wrong")) << answer;
        looked_at += answer.ends_with("is wrong.") ? 1 : 0;
    }
    EXPECT_EQ(looked_at, 5);
}

TEST(WireLimits, NoMoreThan256LinksAreLetIn) {
    Exchange line;
    const MemoryCap cap;
    std::vector<std::unique_ptr<Link>> ups;
    std::size_t open = 0;
    for (int each = 0; each < 260; ++each) {
        const Link& link = *ups.emplace_back(line.joiner.connect({"127.0.0.1", line.port}));
        ASSERT_TRUE(line.until([&] { return link.is_open() || link.ending(); }));
        open += link.is_open() ? 1 : 0;
    }
    EXPECT_EQ(open, 256);
    EXPECT_EQ(line.host.strays(), 4);
}

TEST(WireLimits, OneFrameLetsInEightCallers) {
    // With no room for a link, each that is let in is counted and closed.
    Exchange line({.most_links = 0});
    const MemoryCap cap(16);
    asio::io_context io;
    std::vector<asio::ip::tcp::socket> callers;
    for (int each = 0; each < 100; ++each) {
        callers.emplace_back(io).connect({asio::ip::address_v4::loopback(), line.port});
    }
    EXPECT_EQ(most_in_a_frame(line, 100, [&] { return line.host.strays(); }), 8);
}

// A system may keep fewer datagrams, or bytes, than a frame takes. So these two lower the limits.
TEST(WireLimits, OneFrameTakesOnlySoManyDatagrams) {
    Exchange line({.datagrams_a_pump = 16});
    const MemoryCap cap(16);
    asio::io_context io;
    asio::ip::udp::socket sender(io, asio::ip::udp::v4());
    for (int each = 0; each < 100; ++each) {
        sender.send_to(asio::buffer("noise"), {asio::ip::address_v4::loopback(), line.port});
    }
    EXPECT_EQ(most_in_a_frame(line, 100, [&] { return line.host.strays(); }), 16);
}

TEST(WireLimits, OneFrameCarriesOnlySoManyBytesEachWay) {
    constexpr std::size_t limit = 100'000;
    for (const auto way : {&Traffic::bytes_sent, &Traffic::bytes_received}) {
        Exchange line({.link_bytes_a_pump = limit});
        ASSERT_FALSE(line.join());
        (way == &Traffic::bytes_sent ? line.down : line.up)
            ->send(Lane::reliable, Bytes(4 * megabyte));
        const MemoryCap cap(32);
        // The last read or write of a frame may pass it.
        EXPECT_LT(most_in_a_frame(line, 4 * megabyte, [&] { return line.down->traffic().*way; }),
                  2 * limit);
    }
}

} // namespace romp::wire::test
