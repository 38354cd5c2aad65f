#include "game/building_site.hpp"
#include "world/level_file.hpp"

namespace romp::test {
namespace {

/// Anything a player might do, at any moment, chosen from what the world looks like now.
std::vector<Command> random_commands(const World& world, Random& random) {
    const Vec3 spot{random.between(-3, 3), 0, random.between(-3, 3)};
    const std::vector<ThingId> things = world.things().all().ids();
    const Vec3 target = things.empty() ? spot : world.bounds(random.pick(things)).centre();
    const Ray ray = Playground::toward(target);
    const Pick seen = pick(world, ray, 0.1f).value_or(Pick{});
    constexpr std::array blocks{"person", "person", "crate", "barrel", "ball", "cone"};
    switch (random.below(90)) {
    case 0:
    case 1:
    case 2:
    case 3:
    case 4:
        return {command::Place{.block = random.pick(blocks),
                               .position = spot + y_axis * random.between(0, 3),
                               .yaw = random.between(-pi, pi),
                               .variant = random.next()}};
    case 5:
    case 6:
        return {command::Grab{seen.thing, seen.point, ray}};
    case 7:
    case 8:
    case 9:
    case 10:
    case 11:
    case 12:
        return {command::Carry{Playground::toward(spot + y_axis * random.between(0, 4))}};
    case 13:
        return {command::SetDown{}};
    case 14:
        return {random.chance(0.7f) ? Command(command::Fling{}) : command::PutBack{}};
    case 15:
    case 16:
    case 17:
        return {
            command::Swing{seen.thing, seen.point, random.between(-pi, pi), random.chance(0.5f)}};
    case 18:
        return {command::Throw{Playground::eye, launch_velocity(Playground::eye, target, 18)}};
    case 19:
        return {random.chance(0.9f) ? Command(command::GetUp{}) : command::Clear{}};
    case 20:
        return {command::Undo{}};
    case 21:
        return {random.chance(0.7f) ? Command(command::Undo{}) : command::Remove{seen.thing}};
    case 22:
        return {command::Redo{}, command::LookFrom{spot * 3.0f},
                command::Tap{seen.thing, seen.point}};
    case 23:
        return {command::Walk{random.chance(0.8f), spot, random.between(-pi, pi)}};
    case 24:
    case 25:
        return {command::Stroll{Vec2(spot.x, spot.z) / 4.5f, random.between(-pi, pi),
                                random.chance(0.5f)}};
    case 26:
    case 27:
    case 28:
        return {command::Deed{static_cast<command::Deed::Kind>(random.below(7)), "bat"}};
    case 29:
        return {command::LoadFile{{.name = "shove"},
                                  fmt::format("play.stagger({}, Vec({}, 0, {}))",
                                              std::to_underlying(seen.thing), spot.x, spot.z)}};
    case 30:
    case 31:
        return {command::Use{
            random.pick(std::array{"gun", "fire", "melt", "mend", "squish", "jiggle", "pond"}),
            seen.thing, seen.point, seen.normal}};
    case 33:
        return {command::LoadFile{{.name = "splash"},
                                  fmt::format("liquid.pour('{}', Vec({}, {}, {}), nil, 0.3)",
                                              random.chance(0.5f) ? "lava" : "water", target.x,
                                              target.y + 1, target.z)}};
    case 34:
        return {command::LoadFile{
            {.name = "noise"},
            fmt::format("local at, thing = Vec({}, 1, {}), play.nearby(Vec(0, 0, 0), 9)[1] "
                        "sound.loop('buzz', at, thing) sound.listenFrom(at, thing) "
                        "sound.duck('music', select(2, sound.path(Vec(0, 1, 0))), 1) "
                        "sound.play('bell', at, nil, 1, sound.room(at))",
                        spot.x, spot.z)}};
    case 32:
        return {command::Sculpt{
            {static_cast<Brush::Kind>(random.below(7)), spot, target, 2.5f, 0.3f, 1}}};
    default:
        return {};
    }
}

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
