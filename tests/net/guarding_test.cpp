// Guests who ask for what they may not have, and bytes that make no sense.
#include "game/random_play.hpp"
#include "game/sharing/packed_drops.hpp"
#include "net/party.hpp"
#include "net/wishes.hpp"
#include "ship/folders.hpp"
#include "support/fuzz.hpp"
#include "support/memory_cap.hpp"
#include "support/mutation.hpp"
#include "world/level_file.hpp"

namespace romp::test {
namespace {

/// Passes messages on, after the test has had its way with each.
class Meddler final : public wire::Link {
public:
    Meddler(std::unique_ptr<Link> real, std::function<void(Bytes&)> meddle)
        : real_(std::move(real)), meddle_(std::move(meddle)) {}

    void send(wire::Lane lane, std::span<const std::byte> message) override {
        Bytes bytes(std::from_range, message);
        meddle_(bytes);
        real_->send(lane, bytes);
    }
    std::optional<wire::Message> receive() override { return real_->receive(); }
    void close(wire::Ending ending) override { real_->close(std::move(ending)); }
    bool is_open() const override { return real_->is_open(); }
    const std::optional<wire::Ending>& ending() const override { return real_->ending(); }
    wire::Traffic traffic() const override { return real_->traffic(); }

private:
    std::unique_ptr<Link> real_;
    std::function<void(Bytes&)> meddle_;
};

std::vector<Command> any_wishes(const World& world, Random& random) {
    std::vector<Command> wishes = random_commands(world, random);
    wishes.append_range(random.pick(std::vector<std::vector<Command>>{
        {random_revision(world, random)},
        {command::SetScript{ScriptKey::of_level(), Script{"play.addScore(1)", "{}"}}},
        {command::Try{ScriptKey::of_level(), "play.addScore(1)"}},
        {command::Interact{{.screen = "hud", .widget = "go"}}, command::Press{"row"}},
        {command::Act{"press", 1}, command::Steer{{0, 1}, Playground::toward({})}},
        {command::Topple{ThingId{1}}, command::Point{{Vec3(), true, {ThingId{1}}}}}}));
    return wishes;
}

} // namespace

TEST(Guarding, AGuestWhoMayOnlyWatchChangesNothingWhateverTheyAskFor) {
    const Level level = level_of({{.block = "crate"}, {.block = "vase", .position = {2, 0, 0}}});
    Party party(level, {}, {.guests_may = Right::watch});
    Visitor& ana = party.invite("Ana");
    party.wait(1);
    const auto hashes = [&] {
        std::map<std::string_view, std::uint64_t> all;
        for (const auto& [name, hash] : party.host.world.hashes()) {
            all[name] = hash;
        }
        return std::array{all["library"], all["editor"], all["things"],
                          all["physics"], all["land"],   all["goo"],
                          all["buttons"], all["rules"],  all["interface"]};
    };
    const auto before = hashes();
    Random random(2);
    for (int tick = 0; tick < 400; ++tick) {
        ana.wishes = any_wishes(ana.world, random);
        ana.wishes.insert(ana.wishes.begin(),
                          {command::As{}, command::Join{PlayerId{2}}, command::Build{}});
        ana.wishes.emplace_back(command::BeginRound{});
        party.tick();
    }
    party.wait(0.5f);
    EXPECT_EQ(hashes(), before);
    EXPECT_EQ(party.host.world.score(), 0);
    EXPECT_TRUE(party.agrees());
}

TEST(Guarding, TheHostChangesAGuestsRightAndCanSendThemAway) {
    Party party({}, {}, {.guests_may = Right::build});
    Visitor& ana = party.invite("Ana");
    const command::SetScript script{ScriptKey::of_level(), Script{"play.addScore(5)"}};
    command::Revise smuggled = revision(4000, Placement{.block = "crate"});
    smuggled.scripts.set(script.key, script.script);
    ana.wishes = {script, smuggled, command::Place{.block = "cone"}};
    party.wait(0.5f);
    EXPECT_EQ(party.host.world.level().things.size(), 1);
    EXPECT_TRUE(party.host.world.level().scripts.empty());
    EXPECT_EQ(ana.events_of(Event::Kind::refused).at(0).text,
              "The host hasn't let you change scripts.");

    party.server.allow(PlayerId{2}, Right::script);
    ana.wishes = {script};
    party.wait(0.5f);
    EXPECT_EQ(ana.world.score(), 5);

    party.server.kick(PlayerId{2});
    party.wait(0.5f);
    party.connect(ana);
    EXPECT_EQ(ana.client.ending().value_or(wire::Ending{}).sentence, "The host has sent you away.");
    EXPECT_EQ(party.host.world.players().all().size(), 1);
}

TEST(Guarding, ACommandThatOnlyTheHostMayGiveIsNotReadAndItsSenderIsSentAway) {
    Party party;
    auto [near, far] = party.line.open();
    party.server.admit(std::move(near));
    far->send(wire::Lane::reliable, net::encoded(net::Hello{"Ana", 1}));
    SnapshotWriter out;
    out.write(net::Tag::wishes);
    out.write(net::Acks{});
    out.write(WishNumber{1});
    out.write(std::uint16_t{1});
    out.write(static_cast<std::uint8_t>(Command(command::As{}).index()));
    out.write(PlayerId::first);
    far->send(wire::Lane::reliable, out.bytes());
    party.wait(1);
    while (far->receive()) {
    }
    EXPECT_TRUE(
        has(far->ending().value_or(wire::Ending{}).sentence, "no command that a player may send"));
}

TEST(Guarding, AFloodOfChatIsCutShortAndAFloodOfWishesWaitsItsTurn) {
    Party party({}, {});
    Visitor& ana = party.invite("Ana");
    const MemoryCap cap;
    ana.wishes.assign(100, command::Chat{"Spam"});
    ana.wishes.insert(ana.wishes.end(), 20'000, command::GetUp{});
    ana.wishes.emplace_back(command::Place{.block = "crate"});
    party.wait(3);
    EXPECT_EQ(party.host.events_of(Event::Kind::chatted).size(), 6);
    EXPECT_TRUE(party.host.ids().empty());
}

TEST(Guarding, WishesThatCanNeverBeObeyedAreNotHoarded) {
    SnapshotWriter out;
    out.write(net::Acks{});
    out.write(WishNumber{2});
    for (int list = 0; list < 1000; ++list) {
        net::write_wishes(out, std::vector<Command>(net::most_wishes_a_tick, command::SetDown{}));
    }
    SnapshotReader in(out.bytes());
    const MemoryCap cap;
    EXPECT_THROW(net::WishQueue().receive(in), Failure);
}

TEST(Guarding, AnEditOfOver3MBIsNotSentAndLongWordsAreCutShort) {
    Party party({}, {}, {.guests_may = Right::script});
    Visitor& ana = party.invite(std::string(megabyte, 'a'));
    const MemoryCap cap;
    command::Revise huge;
    for (const char* name : {"a", "b", "c", "d"}) {
        huge.scripts.set(ScriptKey{.name = name}, Script{std::string(megabyte - 1, '-')});
    }
    ana.wishes = {huge, command::Chat{std::string(megabyte, 'b')}};
    party.wait(0.5f);
    EXPECT_TRUE(party.host.world.level().scripts.empty());
    EXPECT_TRUE(has(ana.events_of(Event::Kind::refused).at(0).text, "too big a change"));
    EXPECT_EQ(ana.me().name(), std::string(32, 'a'));
    EXPECT_EQ(party.host.events_of(Event::Kind::chatted).at(0).text, std::string(200, 'b'));
}

TEST(Guarding, NoMoreThan64PlayAndTheRestAreToldThatItIsFull) {
    Party party({}, {});
    const MemoryCap cap;
    std::vector<std::unique_ptr<wire::Link>> callers;
    for (std::uint64_t token = 1; token <= 66; ++token) {
        auto [near, far] = party.line.open();
        party.server.admit(std::move(near));
        far->send(wire::Lane::reliable, net::encoded(net::Hello{"Ana", token}));
        callers.push_back(std::move(far));
    }
    party.wait(1.5f);
    EXPECT_EQ(party.host.world.players().all().size(), 64);
    EXPECT_EQ(party.server.seats_in_use().size(), 63);
    for (const auto& link : callers | std::views::drop(63)) {
        while (link->receive()) {
        }
        EXPECT_EQ(link->ending().value_or(wire::Ending{}).sentence, "It is full, with 64 players.");
    }
}

TEST(Fuzzing, MangledWishesHarmNoWorldAndLeaveALevelThatOpens) {
    Playground play;
    Random random = fuzz_random(13);
    int refused = 0;
    for (int round = 0; round < 6000; ++round) {
        SnapshotWriter out;
        net::write_wishes(out, any_wishes(play.world, random));
        Bytes bytes = std::move(out).bytes();
        bytes = mangled(bytes, random);
        SnapshotReader in(bytes);
        const Result<PooledList<Command>> wishes = attempt([&] { return net::read_wishes(in); });
        refused += wishes ? 0 : 1;
        for (const Command& wish : wishes.value_or(PooledList<Command>())) {
            play.world.obey(wish);
        }
        if (round % 20 == 0) {
            play.tick();
            const Result<Level> read =
                level_from_text(level_to_text(play.world.level()), "", play.blocks);
            ASSERT_TRUE(read) << round << read.error().describe();
        }
    }
    EXPECT_GT(refused, 500);
    EXPECT_LT(refused, 5000);
}

TEST(Fuzzing, MangledMessagesEitherWayEndAtWorstInAHangUp) {
    Party party(level_of({{.block = "person"}, {.block = "vase", .position = {2, 0, 0}}}), {});
    Visitor& honest = party.invite("Ana");
    Visitor& meddled = party.invite("Ben");
    Random random = fuzz_random(17);
    int calls = 0;
    const auto meddle = [&](Bytes& bytes) {
        if (random.chance(0.1f)) {
            bytes = mangled(bytes, random);
        }
    };
    for (int tick = 0; tick < 1500; ++tick) {
        if (tick % 30 == 0 || meddled.client.ending()) {
            auto [near, far] = party.line.open();
            party.server.admit(std::make_unique<Meddler>(std::move(near), meddle));
            meddled.client.call(std::make_unique<Meddler>(std::move(far), meddle));
            ++calls;
        }
        meddled.wishes = random_commands(party.host.world, random);
        party.tick();
    }
    EXPECT_GT(calls, 60);
    EXPECT_FALSE(honest.client.ending());
}

TEST(Fuzzing, MangledFactsAreRefusedOrRead) {
    Playground host(level_of({{.block = "person"}, {.block = "vase", .position = {2, 0, 0}}}));
    Random random = fuzz_random(19);
    for (int tick = 0; tick < 300; ++tick) {
        host.tick(random_commands(host.world, random));
    }
    Witness witness;
    witness.file(witness.report(host.world, 3));
    const Bytes whole = bytes_of_fact(witness.report_all());
    int refused = 0;
    for (int round = 0; round < 1000; ++round) {
        Bytes bytes = whole;
        bytes = mangled(bytes, random);
        const auto read = attempt([&] {
            const auto bulletin = read_fact<Bulletin>(bytes);
            for (const auto& [key, fact] : bulletin.facts) {
                if (key.kind == FactKey::Kind::thing) {
                    read_fact<Thing>(fact);
                } else if (key.kind == FactKey::Kind::player) {
                    read_fact<PlayerFact>(fact);
                } else if (key.kind == FactKey::Kind::drops) {
                    unpack_drops(fact, 0);
                }
            }
        });
        refused += read ? 0 : 1;
    }
    EXPECT_GT(refused, 30);
    EXPECT_LT(refused, 970);
}

} // namespace romp::test
