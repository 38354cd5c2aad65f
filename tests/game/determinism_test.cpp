#include "game/random_play.hpp"
#include "world/level_file.hpp"

namespace romp::test {
namespace {

void play_randomly(World& world, Random& random, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        world.tick(random_commands(world, random));
    }
}

Level busy_lawn() {
    std::vector<Placement> things;
    for (int i = 0; i < 150; ++i) {
        things.push_back({.block = i % 10 == 0 ? "person" : "crate",
                          .position = Vec3(i % 5 - 2, i / 25 * 2, i / 5 % 5 - 2) * 0.9f});
    }
    return level_of(things);
}

} // namespace

TEST(Determinism, TheHashIsTheSameOnOneTwoAndFourThreads) {
    const auto hash_on = [](int threads, std::uint64_t seed) {
        Playground play(busy_lawn(), threads);
        Random random(seed);
        play_randomly(play.world, random, 400);
        return play.world.hash();
    };
    const std::uint64_t alone = hash_on(1, 3);
    EXPECT_EQ(hash_on(2, 3), alone);
    EXPECT_EQ(hash_on(4, 3), alone);
    EXPECT_NE(hash_on(1, 4), alone);
}

TEST(Determinism, RestoringGoesBackAcrossASpawnARemovalAndARagdoll) {
    Playground play(level_of({{.block = "person"}, {.block = "crate", .position = {0, 0, -1.5f}}}));
    play.place("barrel", {2, 1, 0});
    const auto play_on = [](Playground& from) {
        from.tick({command::Undo{}});
        from.place("ball", {0, 2, -3});
        from.swing_at({0, 1.1f, 0});
        from.wait(1);
        return from.world.hash();
    };
    const Bytes snapshot = play.world.snapshot();
    const std::uint64_t at_snapshot = play.world.hash();
    const std::uint64_t at_end = play_on(play);
    ASSERT_EQ(play.state(ThingId{1}), "down");

    play.world.restore(snapshot);
    EXPECT_EQ(play.world.hash(), at_snapshot);
    EXPECT_EQ(play.state(ThingId{1}), "standing");
    EXPECT_NE(play.world.things().find(ThingId{3}), nullptr);
    EXPECT_EQ(play.world.things().find(ThingId{4}), nullptr);
    EXPECT_EQ(play_on(play), at_end);
}

TEST(Determinism, AFreshWorldRestoredAtAnyMomentPlaysOnToTheSameHash) {
    Playground original;
    Random random(11);
    for (int round = 0; round < 60; ++round) {
        Playground copy({}, 2);
        copy.world.restore(original.world.snapshot());
        ASSERT_EQ(copy.world.hash(), original.world.hash()) << round;
        Random same = random;
        play_randomly(original.world, random, 71);
        play_randomly(copy.world, same, 71);
        ASSERT_EQ(copy.world.hash(), original.world.hash()) << round;
    }
}

TEST(Determinism, SoDoesOneThatIsBuiltInAndPlayedByTurns) {
    const auto build_and_play = [](World& world, Random random) {
        for (int tick = 0; tick < 61; ++tick) {
            std::vector<Command> commands = random_commands(world, random);
            if (random.chance(world.editor().is_building() ? 0.6f : 0.1f)) {
                commands.emplace_back(random_revision(world, random));
            } else if (random.chance(world.editor().is_building() ? 0.15f : 0.01f)) {
                commands.emplace_back(command::Build{!world.editor().is_building()});
            }
            world.tick(commands);
        }
    };
    Playground original;
    supply_assets(original.world);
    for (int round = 0; round < 60; ++round) {
        Playground copy({}, 2);
        supply_assets(copy.world);
        copy.world.restore(original.world.snapshot());
        build_and_play(original.world, Random(round));
        build_and_play(copy.world, Random(round));
        ASSERT_EQ(copy.world.hash(), original.world.hash()) << round;
    }
}

TEST(Determinism, EveryExampleLevelOpensAndPlaysOnAlikeAfterARestore) {
    int levels = 0;
    for (const auto& entry :
         std::filesystem::directory_iterator(ROMP_SOURCE_DIR "/content/levels")) {
        Playground original(load_level(entry.path(), built_in_blocks()).value());
        Random random(++levels);
        play_randomly(original.world, random, 120);
        Playground copy;
        copy.world.restore(original.world.snapshot());
        Random same = random;
        play_randomly(original.world, random, 200);
        play_randomly(copy.world, same, 200);
        EXPECT_EQ(copy.world.hash(), original.world.hash()) << entry.path();
    }
    EXPECT_GT(levels, 0);
}

TEST(Commands, ThoseThatAreNotValidChangeNothing) {
    constexpr float nan = std::numeric_limits<float>::quiet_NaN();
    Playground poked(level_of({{.block = "crate"}}));
    Playground left(level_of({{.block = "crate"}}));
    poked.tick({command::Place{.block = "crate", .position = {nan, 0, 0}},
                command::Place{.block = "crate", .position = {1e30f, 0, 0}},
                command::Place{.block = "dragon"}, command::Throw{{}, {0, nan, 0}},
                command::Swing{.heading = nan}, command::LookFrom{Vec3(nan)},
                command::Grab{ThingId{1}, {}, {{}, {}}}, command::Grab{ThingId{99}},
                command::Tap{ThingId{99}}, command::SetDown{}, command::Undo{}});
    left.tick();
    EXPECT_EQ(poked.world.hash(), left.world.hash());
}

} // namespace romp::test
