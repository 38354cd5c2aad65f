// Building in a shared level, over a bad line.
#include "game/building_site.hpp"
#include "game/sharing/draft.hpp"
#include "net/party.hpp"
#include "world/level_file.hpp"

namespace romp::test {
namespace {

/// A guest in Build, as `Simulation` runs one.
struct Drafter {
    Visitor& visitor;
    Draft draft{visitor.world};

    explicit Drafter(Visitor& guest) : visitor(guest) {
        draft.open(visitor.world);
        follow();
    }
    void edit(const Command& command) {
        if (draft.obey(command, visitor.me())) {
            visitor.wishes.push_back(command);
        }
    }
    void follow() {
        draft.allot(visitor.client.allot(visitor.world, draft.ids_left()));
        draft.tick(visitor.world, visitor.wishes.empty() && !visitor.client.awaits_edits());
    }
    std::string text() const { return level_to_text(draft.world().level()); }
};

void build_for(Party& party, std::span<Drafter> drafters, float seconds) {
    for (long left = std::lround(seconds * ticks_per_second); left > 0; --left) {
        party.tick();
        std::ranges::for_each(drafters, &Drafter::follow);
    }
}

Command random_edit(const World& world, Random& random) {
    const int choice = static_cast<int>(random.below(100));
    if (choice < 60) {
        command::Revise revise = random_revision(world, random);
        revise.gesture = random.below(3);
        return revise;
    }
    const Vec3 spot{random.between(-6, 6), 0, random.between(-6, 6)};
    return choice < 65   ? command::Sculpt{{Brush::Kind::raise, spot, spot, 2.5f}}
           : choice < 68 ? command::Abandon{random.next() % 3}
           : choice < 88 ? Command(command::Undo{})
                         : command::Redo{};
}

struct SlowDisk final : net::Keeper {
    std::uint64_t saves_needed() const override { return finished + 1; }
    std::uint64_t saves_finished() const override { return finished; }

    bool is_failing() const override { return is_full; }

    std::uint64_t finished = 0;
    bool is_full = false;
};

} // namespace

TEST(BuildingTogether, AThousandRandomEditsAndUndosAtOnceEndWithTheHostsLevelByteForByte) {
    Party party;
    std::array drafters{Drafter(party.invite("Ana")), Drafter(party.invite("Ben"))};
    Random random(9);
    std::size_t most_things = 0;
    for (int round = 0; round < 500; ++round) {
        for (Drafter& drafter : drafters) {
            drafter.edit(random_edit(drafter.draft.world(), random));
        }
        // In the pauses each sees what the other has made, and so goes on to change that too.
        build_for(party, drafters, round % 10 == 9 ? 0.7f : tick_seconds);
        const Level& level = party.host.world.level();
        most_things = std::max(most_things, level.things.size());
        ASSERT_TRUE(round % 20 != 0 ||
                    level_from_text(level_to_text(level), "", party.host.blocks) == level)
            << round;
    }
    build_for(party, drafters, 1.5f);
    EXPECT_GT(most_things, 10);
    EXPECT_FALSE(party.host.events_of(Event::Kind::refused).empty());
    const std::string hosts = level_to_text(party.host.world.level());
    for (const Drafter& drafter : drafters) {
        EXPECT_EQ(level_to_text(drafter.visitor.world.level()), hosts);
        EXPECT_EQ(drafter.text(), hosts);
    }
}

TEST(BuildingTogether, AnEditShowsAtOnceForItsMakerAndResetsNothingForThoseWhoArePlaying) {
    Party party(level_of({{.block = "person"}, {.block = "crate", .position = {3, 0, 0}}}));
    party.tick({command::Topple{ThingId{1}}});
    std::array drafters{Drafter(party.invite("Ana"))};
    const World& draft = drafters[0].draft.world();
    const Tick born = party.host.world.things().at(ThingId{2}).born;
    EXPECT_EQ(state_name(draft, ThingId{1}), "standing");

    drafters[0].edit(revision(2, Placement{.block = "crate", .position = {6, 0, 0}}, 1));
    EXPECT_NEAR(draft.bounds(ThingId{2}).centre().x, 6, 0.01f);
    for (int tick = 0; tick < 60; ++tick) {
        build_for(party, drafters, tick_seconds);
        ASSERT_NEAR(draft.bounds(ThingId{2}).centre().x, 6, 0.01f);
    }
    EXPECT_NEAR(party.host.position(ThingId{2}).x, 6, 0.01f);
    EXPECT_EQ(party.host.world.things().at(ThingId{2}).born, born);
    EXPECT_EQ(party.host.state(ThingId{1}), "down");
}

TEST(BuildingTogether, WhatTwoMakeAtOnceGetsDifferentIdsHoweverMuchTheyMake) {
    Party party({}, {.lag_ms = 30});
    std::array drafters{Drafter(party.invite("Ana")), Drafter(party.invite("Ben"))};
    for (int round = 0; round < 5; ++round) {
        for (Drafter& drafter : drafters) {
            command::Revise revise;
            for (std::uint32_t count = 0; count < 1000; ++count) {
                const auto id =
                    std::to_underlying(drafter.draft.world().things().next_id()) + count;
                revise.things.set(ThingId{id}, Placement{.block = "marker"});
            }
            drafter.edit(revise);
        }
        party.tick({command::Place{.block = "cone"}});
        build_for(party, drafters, 0.4f);
    }
    EXPECT_EQ(party.host.world.level().things.size(), 10'005);
}

TEST(BuildingTogether, NobodyIsToldOfAnEditUntilItHasBeenSaved) {
    SlowDisk disk;
    Party party({}, {}, {.keeper = &disk});
    Visitor& ana = party.invite("Ana");
    ana.wishes = {command::Place{.block = "crate"}};
    party.wait(1);
    ASSERT_EQ(party.host.world.level().things.size(), 1);
    EXPECT_TRUE(ana.client.awaits_edits());
    EXPECT_TRUE(ana.world.level().things.empty());

    ++disk.finished;
    party.wait(0.1f);
    EXPECT_FALSE(ana.client.awaits_edits());
    EXPECT_TRUE(party.agrees());

    disk.is_full = true;
    ana.wishes = {command::Place{.block = "crate"}};
    party.wait(0.3f);
    EXPECT_EQ(party.host.world.level().things.size(), 1);
    EXPECT_TRUE(has(ana.events_of(Event::Kind::refused).at(0).text, "can't save"));
}

} // namespace romp::test
