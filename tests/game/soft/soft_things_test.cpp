#include "game/rewind/timeline.hpp"
#include "game/soft/soft_play.hpp"
#include "world/level_file.hpp"

namespace romp::test {
namespace {

const std::vector<Placement> soft_things{{.block = "jelly"},
                                         {.block = "cushion"},
                                         {.block = "cloth"},
                                         {.block = "banner"},
                                         squishy("crate")};

std::vector<Placement> soft_heap() {
    std::vector<Placement> things;
    for (int i = 0; i < 18; ++i) {
        Placement thing = i % 3 == 0 ? Placement{.block = i % 2 == 0 ? "crate" : "person"}
                                     : soft_things[i % soft_things.size()];
        thing.position = Vec3(i % 3 - 1, i / 6 * 2, i / 3 % 2) * 1.3f;
        things.push_back(thing);
    }
    return things;
}

/// Throws, swings, drags, squishes and undoes.
void meddle(SoftPlay& play, Random random, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        const Vec3 target = play.world.bounds(random.pick(play.ids())).centre();
        const Pick seen = play.pick_at(target);
        const std::vector<Command> deeds{
            command::Throw{Playground::eye, launch_velocity(Playground::eye, target, 18)},
            command::Swing{seen.thing, seen.point, random.between(-pi, pi)},
            command::Grab{seen.thing, seen.point, Playground::toward(target)},
            command::Carry{Playground::toward(target + y_axis)},
            command::SetDown{},
            command::Fling{},
            command::PutBack{},
            command::Use{"squish", seen.thing, seen.point},
            command::Undo{}};
        play.tick(random.chance(0.15f) ? std::vector{random.pick(deeds)} : std::vector<Command>());
    }
}

} // namespace

TEST(SoftThings, TheHashIsTheSameOnAnyThreadsAndAfterARestoreAtAnyMoment) {
    SoftPlay original(soft_heap());
    for (int round = 0; round < 8; ++round) {
        SoftPlay copy({}, 2 + round % 3);
        copy.world.restore(original.world.snapshot());
        ASSERT_EQ(copy.world.hash(), original.world.hash()) << round;
        meddle(original, Random(round), 53);
        meddle(copy, Random(round), 53);
        ASSERT_EQ(copy.world.hash(), original.world.hash()) << round;
    }
    for (const ThingId id : original.ids()) {
        EXPECT_TRUE(within_level(original.position(id)));
        EXPECT_GT(original.position(id).y, -0.3f);
    }
}

TEST(SoftThings, RewindShowsTheDentAndGoesBackToIt) {
    SoftPlay play({{.block = "jelly"}, {.block = "heavy_ball", .position = {0, 2, 0}}});
    Timeline timeline;
    const auto record_until = [&](const auto& is_done) {
        do {
            play.tick();
            timeline.record(play.world, {});
        } while (!is_done() && play.world.now() < 200);
    };
    record_until([&] { return play.dent(first) > 0.1f; });
    const Tick dented = play.world.now();
    const std::uint64_t hash = play.world.hash();
    const std::vector<Vec3> nodes = play.nodes(first);
    record_until([] { return false; });
    ASSERT_LT(dented, 100);

    const Moment moment = timeline.moment_at(dented);
    for (const auto& [shown, was] : std::views::zip(moment.soft.at(first).points, nodes)) {
        ASSERT_TRUE(is_near(moment.find(first)->pose * shown, was, 0.003f));
    }
    EXPECT_FALSE(moment.soft.contains(second));
    timeline.go_back(play.world, dented);
    EXPECT_EQ(play.world.hash(), hash);
}

TEST(SoftThings, EachIsDraggedAndSavedWhereItIsSetDownAndUndoPutsItBack) {
    for (const Placement& thing : soft_things) {
        SoftPlay play({thing});
        play.wait(1);
        ASSERT_EQ(play.grab_at({0, 0.05f, 0}).thing, first) << thing.block;
        play.carry_to({3, 0, 0});
        play.tick({command::SetDown{}});
        play.wait(2);
        const Vec3 saved = play.world.level().things.at(first).position;
        EXPECT_GT(saved.x, 2.5f) << thing.block;
        EXPECT_TRUE(is_near(play.world.physics().pose(play.body(first)).position, saved, 0.15f))
            << thing.block;
        play.tick({command::Undo{}});
        EXPECT_TRUE(is_near(play.world.physics().pose(play.body(first)).position, {}, 0.05f));
        EXPECT_TRUE(play.is_soft(first));
    }
}

TEST(SoftThings, EachIsMovedByTheBatAndByABomb) {
    for (const Placement& thing : soft_things) {
        SoftPlay batted({thing});
        batted.wait(1);
        batted.swing_at({0, thing.block == "cloth" ? 0.04f : 0.3f, 0});
        EXPECT_EQ(batted.events_of(Event::Kind::hit).size(), 1) << thing.block;
        EXPECT_GT(batted.most(0.5f, [&] { return glm::length(batted.velocity(first)); }), 0.1f)
            << thing.block;

        SoftPlay bombed({thing, {.block = "bomb", .position = {2, 0, 0}}});
        bombed.tick({command::Tap{second}});
        EXPECT_GT(bombed.most(3, [&] { return bombed.position(first).y; }), 0.3f) << thing.block;
        EXPECT_LT(bombed.position(first).x, -0.3f) << thing.block;
    }
}

TEST(SoftThings, APersonWalksOverACushionAndStandsOnAJelly) {
    SoftPlay walking({{.block = "cushion"}, {.block = "person", .position = {-1.5f, 0, 0}}});
    walking.load("play.walk(2, Vec(1.2, 0, 0))");
    EXPECT_GT(walking.most(3, [&] { return walking.position(second).y; }), 0.2f);
    EXPECT_GT(walking.position(second).x, 1.2f);
    EXPECT_TRUE(is_near(walking.position(first), {}, 0.3f));

    SoftPlay standing({{.block = "jelly"}, {.block = "person", .position = {0, 0.95f, 0}}});
    standing.wait(6);
    EXPECT_EQ(standing.state(second), "standing");
    EXPECT_NEAR(standing.position(second).y, 0.8f, 0.12f);
    EXPECT_EQ(standing.world.physics().awake_count(), 0);
}

TEST(SoftThings, TheSquishToolIsAnEditThatIsSavedReportedAndUndone) {
    SoftPlay play({{.block = "crate"}, {.block = "jelly", .position = {3, 0, 0}}});
    play.tick({command::Use{"squish", first}});
    play.tick({command::Use{"squish", second}});
    EXPECT_TRUE(play.is_soft(first));
    EXPECT_FALSE(play.is_soft(second));
    EXPECT_TRUE(has(Report().to_text(play.world, {}), R"("soft": true)"));

    const Playground opened(
        level_from_text(level_to_text(play.world.level()), "saved", play.blocks).value());
    EXPECT_TRUE(opened.world.things().at(first).is_soft());
    EXPECT_FALSE(opened.world.things().at(second).is_soft());

    play.tick({command::Undo{}, command::Undo{}});
    EXPECT_FALSE(play.is_soft(first));
    EXPECT_TRUE(play.is_soft(second));
}

TEST(SoftThings, AVaseThatTheLawnWouldBreakLandsWholeOnACushion) {
    const auto breaks = [](float aside) {
        SoftPlay play({{.block = "cushion"}});
        const ThingId vase = play.place("vase", {aside, 3, 0});
        // A new thing takes no harm from its first landing, so this one hovers for a while.
        play.load("play.gravity(2, 0) wait(2.5) play.gravity(2, 1)");
        play.wait(5);
        return play.world.things().find(vase) == nullptr ||
               play.world.things().at(vase).is_ruined();
    };
    EXPECT_TRUE(breaks(3));
    EXPECT_FALSE(breaks(0));
}

TEST(SoftThings, OnlySmallModelsHeedSquishAndNothingDoesInBuild) {
    const auto squished = [](Placement& thing) { thing.body.squish = 1; };
    SoftPlay play({with(model("Parcel"), squished), with(model("Gateway", {5, 0, 0}), squished),
                   squishy("person", {-3, 0, 0})});
    supply_assets(play.world);
    play.wait(0.5f);
    EXPECT_TRUE(play.is_soft(first));
    EXPECT_FALSE(play.is_soft(second));
    EXPECT_FALSE(play.is_soft(third));
    play.tick({command::Build{true}});
    EXPECT_TRUE(play.world.physics().soft_bodies().empty());
    play.tick({command::Build{false}});
    EXPECT_TRUE(play.is_soft(first));
}

TEST(SoftThings, TheTiniestAndTheHugestStayInOnePiece) {
    for (const float size : {Placement::smallest, Placement::biggest}) {
        for (Placement thing : soft_things) {
            thing.size = size;
            thing.position.y = 1;
            SoftPlay play({thing});
            const float length = glm::length(play.world.bounds(first).size());
            play.wait(3);
            EXPECT_NEAR(glm::length(play.world.bounds(first).size()), length, 0.25f * length)
                << thing.block << size;
            EXPECT_NEAR(play.position(first).y, 0, 0.1f) << thing.block << size;
        }
    }
}

} // namespace romp::test
