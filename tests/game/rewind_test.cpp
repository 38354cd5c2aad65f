#include "base/random.hpp"
#include "game/playground.hpp"
#include "game/rewind/timeline.hpp"

#include <map>

namespace romp::test {
namespace {

/// A playground with a timeline beside it, and its own notes of every tick to check that against.
struct Recording {
    Playground play;
    Timeline timeline;
    std::map<Tick, std::uint64_t> hashes;

    explicit Recording(Level level, const TimelineLimits& limits = {})
        : play(std::move(level)), timeline(limits) {}

    void tick(const std::vector<Command>& commands = {}) {
        play.tick(commands);
        timeline.record(play.world, commands);
        hashes[play.world.now()] = play.world.hash();
    }
    void until(Tick then) {
        while (play.world.now() < then) {
            tick();
        }
    }
};

Level person_and_crate() {
    return level_of({{.block = "person"}, {.block = "crate", .position = {3, 0, 0}}});
}

/// A spawn, a bonk, a removal, an undo and a throw, at fixed ticks.
void play_the_story(Recording& run) {
    run.until(20);
    run.tick({command::Place{.block = "barrel", .position = {-3, 2, 0}}});
    run.until(70);
    const Pick seen = run.play.pick_at({0, 1.1f, 0});
    run.tick({command::Swing{seen.thing, seen.point, pi}});
    run.until(130);
    run.tick({command::Remove{ThingId{2}}});
    run.until(150);
    run.tick({command::Undo{}});
    run.tick({command::Throw{Playground::eye, {0, 2, -12}}});
    run.until(200);
}

Level falling_crates(int count) {
    std::vector<Placement> crates;
    crates.reserve(count);
    for (int index = 0; index < count; ++index) {
        crates.push_back({.block = "crate", .position = Vec3(2 * index, 2000, 0)});
    }
    return level_of(crates);
}

/// Counts the ticks in which few of the cones were awake.
void expect_each_tick_shown_among_cones(float height, int& quiet_ticks) {
    std::vector<Placement> things{{.block = "person"}, {.block = "crate", .position = {3, 0, 0}}};
    for (int index = 0; index < 200; ++index) {
        things.push_back(
            {.block = "cone", .position = Vec3(index % 20 - 10, height, -3 - index / 20)});
    }
    things.push_back(
        {.block = "crate", .position = {8, 0, 4}, .body = {.motion = Body::Motion::fixed}});
    Recording run(level_of(things));
    const World& world = run.play.world;
    const std::map<Tick, Command> story{
        {70, command::Throw{{0, 0.4f, -1}, {0, 0, -8}}},
        {95, command::Remove{ThingId{2}}},
        {110, command::Place{.block = "barrel", .position = {-3, 2, 0}}},
        {130, command::Undo{}},
        {330, command::LoadFile{{.name = "paint"}, "assert(play.paint(202, 'blue'))"}},
        {360, command::LoadFile{{.name = "move"}, "assert(play.move(203, Vec(8, 0, 7)))"}}};
    for (Tick tick = 0; tick < 400; ++tick) {
        run.tick(story.contains(tick) ? std::vector{story.at(tick)} : std::vector<Command>());
        quiet_ticks += world.physics().awake_count() < 40 ? 1 : 0;
        const Moment moment = run.timeline.moment_at(world.now());
        ASSERT_EQ(moment.things.size(), world.things().all().size()) << tick;
        for (const Moment::Sight& sight : moment.things) {
            const Vec3 is = sight.bones
                                ? world.creatures().poses(sight.id).front().position
                                : world.physics().pose(world.things().at(sight.id).body).position;
            ASSERT_LT(glm::distance(sight.pose.position, is), 1e-3f) << tick;
            ASSERT_EQ(sight.look.paint, world.things().at(sight.id).look.paint) << tick;
        }
    }
    EXPECT_TRUE(world.things().at(ThingId{202}).look.paint);
    EXPECT_NEAR(world.bounds(ThingId{203}).centre().z, 7, 0.01f);
}

} // namespace

TEST(Rewind, AmongManySleepersEachTickStillShowsAllThatWokeMovedCameOrWent) {
    int quiet_ticks = 0;
    expect_each_tick_shown_among_cones(0, quiet_ticks);
    EXPECT_GT(quiet_ticks, 300);
}

TEST(Rewind, AmongManyThatFallEachTickStillShowsAllThatMovedCameOrWent) {
    int quiet_ticks = 0;
    expect_each_tick_shown_among_cones(2000, quiet_ticks);
    EXPECT_EQ(quiet_ticks, 0);
}

TEST(Rewind, EveryTickComesBackWithItsHashFromAKeyframeUnderASecondOld) {
    Recording run(person_and_crate());
    play_the_story(run);
    ASSERT_EQ(run.play.state(ThingId{1}), "down");
    for (const Tick tick : {199, 181, 180, 152, 151, 140, 125, 121, 120, 85, 75, 30, 20, 1}) {
        EXPECT_LT(run.timeline.go_back(run.play.world, tick), ticks_per_second);
        EXPECT_EQ(run.play.world.now(), tick);
        EXPECT_EQ(run.timeline.newest(), tick);
        EXPECT_EQ(run.play.world.hash(), run.hashes.at(tick)) << tick;
        EXPECT_EQ(run.play.world.editor().steps().can_redo, tick > 150) << tick;
    }
    EXPECT_TRUE(run.timeline.landmarks().empty());

    const std::uint64_t first_ending = run.hashes.at(200);
    play_the_story(run);
    EXPECT_EQ(run.play.world.hash(), first_ending);
}

TEST(Rewind, PlayingOnDropsTheOldFuture) {
    Recording run(person_and_crate());
    play_the_story(run);
    run.timeline.go_back(run.play.world, 65);
    run.tick({command::Remove{ThingId{1}}});
    run.until(140);
    EXPECT_NE(run.timeline.moment_at(65).find(ThingId{1}), nullptr);
    EXPECT_EQ(run.timeline.moment_at(66).find(ThingId{1}), nullptr);
    EXPECT_NE(run.timeline.moment_at(140).find(ThingId{2}), nullptr);
    run.timeline.go_back(run.play.world, 100);
    EXPECT_EQ(run.play.world.hash(), run.hashes.at(100));
}

TEST(Rewind, AMomentShowsWhatTheWorldLookedLike) {
    Recording run(person_and_crate());
    play_the_story(run);
    EXPECT_TRUE(std::ranges::contains(run.timeline.landmarks(), Event::Kind::fell_over,
                                      &Timeline::Landmark::kind));
    for (const Tick tick : {200, 140, 121, 95, 40, 5}) {
        const Moment moment = run.timeline.moment_at(tick);
        run.timeline.go_back(run.play.world, tick);
        const World& world = run.play.world;
        EXPECT_EQ(moment.tick, tick);
        ASSERT_EQ(moment.things.size(), world.things().all().size());
        for (const Moment::Sight& sight : moment.things) {
            const Thing& thing = world.things().at(sight.id);
            EXPECT_EQ(sight.block, thing.block);
            if (const Creature* person = world.creatures().find(sight.id)) {
                EXPECT_EQ(sight.state, person->state());
                EXPECT_TRUE(is_near(sight.bones.value()[humanoid::left_calf].position,
                                    world.creatures().poses(sight.id)[humanoid::left_calf].position,
                                    0.001f));
            } else {
                EXPECT_TRUE(is_near(sight.pose * Vec3(0.5f),
                                    world.physics().pose(thing.body) * Vec3(0.5f), 0.002f));
            }
        }
    }
}

TEST(Rewind, APackedPoseIsRightToAMillimetreAnywhereInALevel) {
    Random random(1);
    const auto any_point = [&](float reach) {
        return Vec3{random.between(-reach, reach), random.between(-reach, reach),
                    random.between(-reach, reach)};
    };
    for (int round = 0; round < 500; ++round) {
        const Pose pose{any_point(Level::reach),
                        turn_about(normalized_or(any_point(1), y_axis), random.between(-6, 6))};
        const Pose back = PackedPose(pose).unpacked();
        EXPECT_TRUE(is_near(back.position, pose.position, 0.001f));
        EXPECT_TRUE(is_near(back.rotation * x_axis, pose.rotation * x_axis, 0.001f));
        EXPECT_TRUE(is_near(back.rotation * y_axis, pose.rotation * y_axis, 0.001f));
    }
}

TEST(Rewind, LuaVariablesTimersAndWaitingCoroutinesGoBackToo) {
    Level level;
    level.scripts.set(ScriptKey::of_level(), {.text = R"(
        local count = 0
        timer.Create("count", 0.5, 0, function()
          count = count + 1
          play.addScore(count)
        end)
        wait(1.75)
        play.addScore(100)
    )"});
    Recording run(std::move(level));
    run.until(135);
    ASSERT_EQ(run.play.world.score(), 1 + 2 + 3 + 4 + 100);
    const std::uint64_t first_ending = run.play.world.hash();
    EXPECT_EQ(run.timeline.moment_at(75).score, 1 + 2);

    run.timeline.go_back(run.play.world, 75);
    EXPECT_EQ(run.play.world.score(), 1 + 2);
    run.until(135);
    EXPECT_EQ(run.play.world.score(), 1 + 2 + 3 + 4 + 100);
    EXPECT_EQ(run.play.world.hash(), first_ending);
}

TEST(Rewind, AThingAtRestCostsNothingBetweenKeyframes) {
    const auto growth_with = [](Level level) {
        Recording run(std::move(level));
        run.until(125);
        const std::size_t before = run.timeline.bytes();
        run.until(175);
        return run.timeline.bytes() - before;
    };
    const std::size_t empty_lawn = growth_with({});
    EXPECT_EQ(growth_with(level_of({{.block = "crate"}})), empty_lawn);
    EXPECT_GT(growth_with(falling_crates(1)), empty_lawn);
}

TEST(Rewind, TheOldestGoesFirstToKeepWithinTimeAndMemory) {
    Recording brief({}, {.longest = 100});
    brief.until(400);
    EXPECT_EQ(brief.timeline.oldest(), 300);
    brief.timeline.go_back(brief.play.world, 0);
    EXPECT_EQ(brief.play.world.hash(), brief.hashes.at(300));

    Recording sample(falling_crates(20));
    sample.tick();
    const std::size_t cap = 9 * sample.timeline.bytes();
    Recording tight(falling_crates(20), {.most_bytes = cap});
    while (tight.play.world.now() < 11 * Tick{ticks_per_second}) {
        tight.tick();
        ASSERT_LE(tight.timeline.bytes(), cap);
    }
    const Tick oldest = tight.timeline.oldest();
    EXPECT_GT(oldest, 1);
    EXPECT_LT(oldest, tight.timeline.newest());
    tight.timeline.go_back(tight.play.world, 0);
    EXPECT_EQ(tight.play.world.hash(), tight.hashes.at(oldest));
}

TEST(Rewind, AWorldThatIsTooBigIsLeftAloneUntilItShrinks) {
    const std::size_t keyframe = Playground(falling_crates(1000)).world.snapshot().size();
    Playground play(falling_crates(1000));
    Timeline timeline(TimelineLimits{.most_bytes = 11 * keyframe / 4});
    for (int tick = 0; tick < 70; ++tick) {
        play.tick();
        timeline.record(play.world, {});
        ASSERT_TRUE(timeline.empty());
    }
    EXPECT_EQ(timeline.oldest(), play.world.now());
    play.tick({command::Clear{}});
    timeline.record(play.world, {});
    EXPECT_FALSE(timeline.empty()) << play.world.snapshot().size() << " bytes, from " << keyframe;
}

} // namespace romp::test
