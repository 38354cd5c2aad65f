// The parts of a peer, and its decoders on seeded rubbish.
#include "net/rollback/peers.hpp"
#include "support/fuzz.hpp"

#include <set>

namespace romp::net::rollback::test {
namespace {

constexpr std::array two_peers{host_player, PlayerId{2}};

/// Changes some of what passes through it.
class Gremlin final : public wire::Link {
public:
    Gremlin(std::unique_ptr<Link> link, Random& random) : link_(std::move(link)), random_(random) {}

    void send(wire::Lane lane, std::span<const std::byte> message) override {
        Bytes bytes(std::from_range, message);
        while (random_.chance(lane == wire::Lane::quick ? 0.1f : 0.3f) && !bytes.empty()) {
            const int at = random_.below(static_cast<int>(bytes.size()));
            bytes[at] = static_cast<std::byte>(random_.chance(0.3f) ? 255 : random_.next());
            bytes.resize(random_.chance(0.1f) ? at : bytes.size());
        }
        link_->send(lane, bytes);
    }
    std::optional<wire::Message> receive() override { return link_->receive(); }
    void close(wire::Ending ending) override { link_->close(std::move(ending)); }
    bool is_open() const override { return link_->is_open(); }
    const std::optional<wire::Ending>& ending() const override { return link_->ending(); }
    wire::Traffic traffic() const override { return link_->traffic(); }

private:
    std::unique_ptr<Link> link_;
    Random& random_;
};

} // namespace

// The plain world is never restored, so this also proves that restoring changes no result.
TEST(Guesswork, LateInputsInAnyOrderGiveTheWorldThatPromptOnesDo) {
    const Blocks blocks = built_in_blocks();
    World plain(blocks);
    World guessed(blocks);
    for (World* world : {&plain, &guessed}) {
        or_throw(duel_opening(2).apply_to(*world));
    }
    Random random(3);
    std::multimap<Tick, std::tuple<PlayerId, Tick, Input>> by_arrival;
    std::ptrdiff_t hits = 0;
    while (plain.now() < 20 * ticks_per_second) {
        std::vector<Command> all;
        for (const PlayerId peer : two_peers) {
            std::vector<Command> commands = duellist_commands(plain, peer, random);
            if (random.chance(0.03f)) {
                commands.emplace_back(command::Deed{command::Deed::Kind::crouch});
            }
            const Input input = Input::of(peer, commands);
            all.append_range(input.commands);
            by_arrival.emplace(plain.now() + (peer == host_player ? 0 : random.below(10)),
                               std::tuple(peer, plain.now(), input));
        }
        plain.tick(all);
        hits += std::ranges::count(plain.events(), Event::Kind::hit, &Event::kind);
    }
    Guesswork game(guessed, two_peers);
    std::ptrdiff_t hits_heard = 0;
    for (auto& [arrival, late] : by_arrival) {
        while (game.now() < std::min(arrival, plain.now())) {
            game.advance(guessed);
            hits_heard += std::ranges::count(guessed.events(), Event::Kind::hit, &Event::kind);
        }
        game.learn(std::get<PlayerId>(late), std::get<Tick>(late), std::get<Input>(late));
    }
    game.correct(guessed);
    EXPECT_EQ(guessed.hash(), plain.hash());
    EXPECT_GT(game.tally().rollbacks, 80);
    // A wrong guess may show a hit that never was, but none is missed.
    EXPECT_GE(hits, 5);
    EXPECT_GE(hits_heard, hits);
    EXPECT_LT(hits_heard, 2 * hits);
}

TEST(Retelling, AnEventThatACorrectionMovesIsNotNewsButASecondOneIs) {
    const std::vector<Event> bonk{{.kind = Event::Kind::hit, .thing = ThingId{1}}};
    Retelling retelling;
    retelling.note(10, bonk);
    EXPECT_EQ(retelling.take_news().size(), 1U);
    retelling.doubt_from(8);
    retelling.note(13, bonk);
    EXPECT_EQ(retelling.take_news().size(), 0U);
    retelling.note(14, bonk);
    EXPECT_EQ(retelling.take_news().size(), 1U);
    retelling.doubt_from(8);
    retelling.note(40, bonk);
    EXPECT_EQ(retelling.take_news().size(), 1U);
}

TEST(RollbackInputs, OnlyTheHostsMaySeatPlayersOrSpeakForThem) {
    for (const Command& command :
         {Command(command::Leave{PlayerId{2}}), Command(command::Undo{})}) {
        const Input hosts = Input::of(host_player, std::span(&command, 1));
        EXPECT_EQ(hosts.commands.back().index(), command.index());
        EXPECT_THROW(Input::read(PlayerId{2}, hosts.bytes), Failure);
    }
}

TEST(RollbackInputs, ACameraThatHasNotMovedIsLeftOut) {
    RepeatFilter filter;
    int sent = 0;
    for (Tick tick = 0; tick < 60; ++tick) {
        std::vector<Command> commands{command::LookFrom{.eye = Vec3(tick < 50 ? 1 : 2)}};
        filter.thin(commands, tick);
        sent += static_cast<int>(commands.size());
    }
    EXPECT_EQ(sent, 3);
}

TEST(RollbackFuzz, MangledLettersEitherWayEndInASentenceAndTheHostPlaysOn) {
    Random random = romp::test::fuzz_random(5);
    Peers peers({}, {.level = R"({"format": "romp.level", "version": 4, "things": []})",
                     .is_a_round = true});
    Machine& guest = peers.machines.emplace_back(peers.blocks, PhysicsOptions{}, 1);
    std::set<std::string> endings;
    for (int round = 0; round < 60; ++round) {
        auto [hosts, guests] = peers.line.open();
        auto& victim = round % 2 == 0 ? hosts : guests;
        victim = std::make_unique<Gremlin>(std::move(victim), random);
        peers.host->admit(std::move(hosts));
        guest.company = std::make_unique<Guest>(std::move(guests), "Bob");
        for (int frame = 0; frame < 80 && !guest.company->ending(); ++frame) {
            peers.play(tick_seconds);
        }
        endings.insert(guest.why_it_ended());
        guest.company.reset();
        peers.play(2 * tick_seconds);
        ASSERT_EQ(peers.host->pace(), 1);
        ASSERT_EQ(peers.machines[0].world.players().all().size(), 1U);
    }
    EXPECT_GE(endings.size(), 3U);
}

TEST(RollbackFuzz, InputsAreReadOrRefused) {
    Random random = romp::test::fuzz_random(6);
    const Bytes whole =
        Input::of(host_player, std::vector<Command>{command::Join{PlayerId{3}, {.name = "Sofa"}},
                                                    command::Reserve{}, command::Chat{"Hi"},
                                                    command::As{PlayerId{3}}, command::Stroll{}})
            .bytes;
    int refused = 0;
    for (int round = 0; round < 5000; ++round) {
        Bytes bytes = whole;
        bytes[random.below(static_cast<int>(bytes.size()))] = static_cast<std::byte>(random.next());
        try {
            EXPECT_LE(Input::read(host_player, bytes).commands.size(), bytes.size());
        } catch (const Failure&) {
            ++refused;
        }
    }
    EXPECT_GT(refused, 1000);
    EXPECT_LT(refused, 4000);
}

} // namespace romp::net::rollback::test
