// Stations with something between them, or with a joiner that asks too much.
#include "support/memory_cap.hpp"
#include "wire/exchange.hpp"
#include "wire/relay.hpp"

namespace romp::wire::test {
namespace {

struct WireMeddling : testing::Test {
    const romp::test::MemoryCap cap;
    Exchange line;
    Relay relay{line.port};
    const Bytes secret = bytes_of("The key is under the third flowerpot.");

    void SetUp() override {
        line.also = [this] { relay.pump(); };
    }

    /// The datagram that carries it, which the host doesn't get.
    Bytes intercept(const Bytes& message) {
        const auto usual = std::exchange(relay.pass_datagram, [](const Bytes&) {});
        const std::size_t before = relay.datagrams.size();
        line.up->send(Lane::quick, message);
        EXPECT_TRUE(line.until([&] { return relay.datagrams.size() > before; }));
        relay.pass_datagram = usual;
        return relay.datagrams.back();
    }

    std::uint64_t refused() const {
        return line.down->traffic().packets_refused + line.host.strays();
    }

    /// Sends each, and waits until the host has turned it away.
    void expect_refused(const Bytes& datagram) {
        const std::uint64_t before = refused();
        relay.to_host(datagram);
        ASSERT_TRUE(line.until([&] { return refused() == before + 1; }));
    }

    asio::io_context io;
    asio::ip::tcp::socket knock(const char* from = "127.0.0.1") {
        asio::ip::tcp::socket socket(io, {asio::ip::make_address(from), 0});
        socket.connect({asio::ip::address_v4::loopback(), line.port});
        return socket;
    }
};

} // namespace

TEST_F(WireMeddling, NothingCanBeReadOnTheWay) {
    ASSERT_FALSE(line.join(relay.port()));
    line.up->send(Lane::reliable, secret);
    const Bytes datagram = intercept(secret);
    relay.to_host(datagram);
    EXPECT_EQ(line.await(*line.down, 2), std::vector(2, secret));
    EXPECT_LE(datagram.size() + 28, secret.size() + message_overhead);
    EXPECT_FALSE(std::ranges::contains_subrange(datagram, bytes_of("flower")));
    EXPECT_FALSE(std::ranges::contains_subrange(relay.streamed, bytes_of("flower")));
}

TEST_F(WireMeddling, ADatagramThatIsAlteredCutInflatedOrReplayedIsDropped) {
    ASSERT_FALSE(line.join(relay.port()));
    const Bytes genuine = intercept(secret);
    for (std::size_t at = 0; at < genuine.size(); ++at) {
        Bytes altered = genuine;
        altered[at] ^= std::byte{0x10};
        expect_refused(altered);
        expect_refused({genuine.begin(), genuine.begin() + at});
    }
    Bytes inflated = genuine;
    inflated.resize(9000);
    expect_refused(inflated);
    EXPECT_FALSE(line.down->receive());

    relay.to_host(genuine);
    EXPECT_EQ(line.await(*line.down, 1), std::vector<Bytes>{secret});
    expect_refused(genuine);
    EXPECT_FALSE(line.down->receive());
    EXPECT_TRUE(line.down->is_open());
}

TEST_F(WireMeddling, AGenuineDatagramFromAnotherMachineIsDropped) {
    ASSERT_FALSE(line.join(relay.port()));
    asio::ip::udp::socket elsewhere(io, {asio::ip::make_address("127.0.0.2"), 0});
    elsewhere.send_to(asio::buffer(intercept(secret)),
                      {asio::ip::address_v4::loopback(), line.port});
    ASSERT_TRUE(line.until([&] { return refused() == 1; }));
    EXPECT_FALSE(line.down->receive());
}

TEST_F(WireMeddling, AFloodOfForgeriesTakesNothingFromTheRealJoiner) {
    ASSERT_FALSE(line.join(relay.port()));
    Bytes forged = intercept(secret);
    forged.back() ^= std::byte{1};
    for (std::uint64_t burst = 1; burst <= 50; ++burst) {
        for (int each = 0; each < 100; ++each) {
            relay.to_host(forged);
        }
        ASSERT_TRUE(line.until([&] { return refused() == burst * 100; }));
    }
    line.up->send(Lane::quick, secret);
    EXPECT_EQ(line.await(*line.down, 1), std::vector<Bytes>{secret});
}

TEST_F(WireMeddling, AnAlteredStreamEndsTheLinkAndDeliversNothing) {
    ASSERT_FALSE(line.join(relay.port()));
    relay.change_stream = [](Bytes& bytes) { bytes.back() ^= std::byte{1}; };
    line.up->send(Lane::reliable, secret);
    EXPECT_EQ(line.await_end(*line.down).sentence, "A message was changed on its way.");
    EXPECT_EQ(line.await_end(*line.up).sentence, "A message was changed on its way.");
    EXPECT_FALSE(line.down->receive());
}

TEST_F(WireMeddling, AReplayedRecordEndsTheLinkAndArrivesOnce) {
    ASSERT_FALSE(line.join(relay.port()));
    relay.streamed.clear();
    line.up->send(Lane::reliable, secret);
    EXPECT_EQ(line.await(*line.down, 1), std::vector<Bytes>{secret});
    relay.to_stream(relay.streamed);
    EXPECT_EQ(line.await_end(*line.down).cause, Ending::Cause::lost);
    EXPECT_FALSE(line.down->receive());
}

TEST_F(WireMeddling, AWholeVisitThatIsPlayedBackOpensNoLink) {
    ASSERT_FALSE(line.join(relay.port()));
    {
        auto socket = knock();
        asio::write(socket, asio::buffer(relay.streamed));
        line.pass(1);
    }
    ASSERT_TRUE(line.until([&] { return line.host.strays() == 1; }));
    EXPECT_FALSE(line.host.accept());
}

TEST_F(WireMeddling, AnAlteredGreetingOpensNoLink) {
    // The last byte is of the joiner's salt, which nothing uses but the transcript.
    relay.change_stream = [this](Bytes& bytes) {
        bytes.back() ^= std::byte{relay.streamed.empty()};
    };
    EXPECT_TRUE(line.join(relay.port()));
    EXPECT_FALSE(line.down);
}

TEST_F(WireMeddling, WithNoDatagramsQuickMessagesGoByTheStream) {
    relay.pass_datagram = [](const Bytes&) {};
    ASSERT_FALSE(line.join(relay.port()));
    line.up->send(Lane::quick, secret);
    line.down->send(Lane::quick, secret);
    EXPECT_EQ(line.await(*line.down, 1), std::vector<Bytes>{secret});
    EXPECT_EQ(line.await(*line.up, 1), std::vector<Bytes>{secret});
}

TEST_F(WireMeddling, DatagramsThatStopOneWayAreSoonCarriedByTheStream) {
    ASSERT_FALSE(line.join(relay.port()));
    relay.passes_datagrams_back = false;
    line.down->send(Lane::quick, bytes_of("lost"));
    line.pass(4);
    line.down->send(Lane::quick, secret);
    EXPECT_EQ(line.await(*line.up, 1), std::vector<Bytes>{secret});
}

TEST_F(WireMeddling, AKilledPeerIsNoticedWithNoTimePassing) {
    ASSERT_FALSE(line.join(relay.port()));
    relay.hang_up();
    EXPECT_EQ(line.await_end(*line.down).sentence, "The connection was lost.");
    EXPECT_EQ(line.await_end(*line.up).cause, Ending::Cause::lost);
}

TEST_F(WireMeddling, AJoinerThatFloodsIsHeldToItsRates) {
    ASSERT_FALSE(line.join());
    const Limits limits;
    for (int each = 0; each < 5000; ++each) {
        line.up->send(Lane::quick, secret);
        line.host.pump();
    }
    ASSERT_TRUE(line.until([&] { return refused() >= 3000; }));
    EXPECT_NEAR(static_cast<double>(all_from(*line.down).size()), limits.quick_messages.burst, 2);

    for (int each = 0; each < 5000; ++each) {
        line.up->send(Lane::reliable, secret);
    }
    std::size_t came = line.await(*line.down, 2990).size();
    line.pass(1);
    came += all_from(*line.down).size();
    EXPECT_NEAR(static_cast<double>(came), 3600, 10);
    line.pass(3);
    EXPECT_EQ(came + line.await(*line.down, 5000 - came).size(), 5000U);
}

TEST(WireLimits, APeerThatTalksButDoesNotReadIsLetGoAfter30Seconds) {
    const romp::test::MemoryCap cap;
    Exchange line({}, terms_with(), terms_with(), {.silent_seconds = 1000});
    Relay relay(line.port);
    line.also = [&] { relay.pump(); };
    ASSERT_FALSE(line.join(relay.port()));
    relay.reads_from_host = false;
    line.down->send(Lane::reliable, Bytes(24 << 20));
    const double began = line.now;
    while (line.down->is_open() && line.now < began + 60) {
        line.up->send(Lane::reliable, bytes_of("Hello"));
        line.pump();
        line.now += 0.1;
    }
    EXPECT_EQ(line.down->ending().value_or(Ending{}).sentence, "The connection couldn't keep up.");
    EXPECT_GT(line.now - began, 30);
}

TEST_F(WireMeddling, HandshakesThatAreLeftOpenKeepNobodyElseOut) {
    // Its greeting has come, and its proof is held back while the others crowd in.
    line.up = line.joiner.connect({"127.0.0.1", relay.port()});
    relay.reads_from_host = false;
    ASSERT_TRUE(line.until([&] { return !relay.streamed.empty(); }));
    std::vector<asio::ip::tcp::socket> idlers;
    for (int each = 0; each < 200; ++each) {
        idlers.push_back(knock("127.0.0.2"));
        line.pump();
    }
    ASSERT_TRUE(line.until([&] { return line.host.strays() == 201 - 64; }));
    relay.reads_from_host = true;
    EXPECT_TRUE(line.until([&] { return line.up->is_open(); }));
    line.pass(11);
    EXPECT_EQ(line.host.strays(), 200U);
}

TEST_F(WireMeddling, NobodyThereAndAStrangerThereAreEachExplained) {
    asio::ip::tcp::acceptor other(io, asio::ip::tcp::v4());
    other.bind({asio::ip::address_v4::loopback(), 0});
    const Address address{"127.0.0.1", other.local_endpoint().port()};
    EXPECT_EQ(line.await_end(*line.joiner.connect(address)).sentence,
              "Nobody is hosting at " + address.text() + ".");

    other.listen();
    const auto ignored = line.joiner.connect(address);
    const auto silent = other.accept();
    line.pass(11);
    EXPECT_EQ(line.await_end(*ignored).sentence,
              "The game at " + address.text() + " didn't answer.");

    const auto puzzled = line.joiner.connect(address);
    auto talker = other.accept();
    asio::write(talker, asio::buffer("HTTP/1.1 400 Bad Request\r\n"));
    EXPECT_TRUE(line.await_end(*puzzled).sentence.ends_with("isn't a Romp game."));
}

} // namespace romp::wire::test
