#include "game/building_site.hpp"
#include "game/rewind/timeline.hpp"

namespace romp::test {
namespace {

constexpr ThingId first{1};
constexpr ThingId second{2};

struct Site : Stage {
    explicit Site(const std::vector<Placement>& things = {}, bool building = true)
        : Site(level_of(things), building) {}
    Site(Level level, bool building) : Stage(std::move(level)) {
        supply_assets(world);
        tick({command::Build{building}});
    }

    Pick from_above(float x, float z) const { return pick(world, {{x, 50, z}, -y_axis}).value(); }
};

Placement child_of(ThingId parent, Placement thing) {
    thing.parent = parent;
    return thing;
}

} // namespace

TEST(Build, EnteringUndoesAllThatPlayDidAndLeavingStartsAfresh) {
    Site site({{.block = "person"}, {.block = "crate", .position = {3, 2, 0}}}, false);
    site.edit(ScriptKey::of_level(), R"(play.addScore(2) play.spawn("ball", Vec(6, 0, 0))
        play.ragdoll(1, Vec(5, 2, 0)) play.changeSetting("grounds.grid", true) store.add("runs"))");
    site.wait(1);
    site.grab_at({3, 0.4f, 0});
    ASSERT_EQ(site.state(first), "down");
    ASSERT_TRUE(site.world.settings().grounds.grid && site.world.player().hand.carried());

    site.tick({command::Build{}, command::Throw{{0, 1, 0}}});
    site.wait(1);
    EXPECT_EQ(site.ids(), (std::vector{first, second}));
    EXPECT_EQ(site.state(first), "standing");
    EXPECT_TRUE(is_near(site.position(second), {3, 2, 0}, 1e-5f));
    EXPECT_FALSE(site.world.settings().grounds.grid || site.world.player().hand.carried());
    EXPECT_EQ(site.world.score(), 0);

    site.events.clear();
    site.tick({command::Build{false}});
    EXPECT_EQ(site.world.score(), 2);
    EXPECT_EQ(site.events_of(Event::Kind::placed).size(), 2);
    EXPECT_EQ(site.ask("store.load('runs')"), "2");
}

TEST(Build, AScriptIsCheckedButNotRun) {
    Site site;
    site.edit(ScriptKey::of_level(), "play.say('hi')");
    site.load("if then");
    EXPECT_EQ(site.said(), "");
    EXPECT_TRUE(has(site.error(), "test.lua:1"));
    site.tick({command::Build{false}});
    EXPECT_EQ(site.said(), "hi");
}

TEST(Build, PickingFindsTheTrueShapeOfWhateverIsNotHidden) {
    Site site({with(model("Gateway"),
                    [](Placement& arch) {
                        arch.body.collision = Body::Collision::none;
                        arch.stretch.y = 0.5f;
                    }),
               {.block = "marker", .position = {9, 1, 0}},
               {.block = "crate", .position = {0, 5, 0}, .hidden = true}});
    EXPECT_EQ(site.from_above(0, 0).thing, first);
    EXPECT_NEAR(site.from_above(0, 0).point.y, 2, 1e-4f);
    EXPECT_FALSE(pick(site.world, {{0, 1, 9}, -z_axis}));
    EXPECT_EQ(pick(site.world, {{1.8f, 1, 9}, -z_axis}).value().thing, first);
    EXPECT_EQ(site.from_above(9, 0).thing, second);
    EXPECT_EQ(pick(site.world, {{0, 9, 0}, -y_axis}, std::array{first}).value().thing,
              ThingId::none);
}

TEST(Build, AnEditThatMakesNoSenseChangesNothing) {
    constexpr float nan = std::numeric_limits<float>::quiet_NaN();
    Site site({{.block = "crate"}, {.block = "crate", .parent = first}});
    const std::uint64_t hash = site.world.hash();
    for (const Placement& bad :
         std::vector<Placement>{{.block = "dragon"},
                                {.block = "bat"},
                                {.block = "zone"},
                                {.block = "crate", .position = {nan, 0, 0}},
                                {.block = "crate", .yaw_degrees = nan},
                                {.block = "crate", .tilt = {0, 0, 0, 0}},
                                {.block = "crate", .size = 21},
                                {.block = "crate", .stretch = {1, 0, 1}},
                                {.block = "crate", .parent = second},
                                {.block = "crate", .parent = ThingId{9}},
                                {.block = "crate", .body = {.layer = 16}},
                                {.block = "crate", .surface = {.metal = nan}},
                                {.block = "blockout", .blockout = Blockout{.steps = 0}},
                                {.block = "crate", .light = Lamp{.reach = -1}}}) {
        site.world.obey(revision(1, bad));
    }
    site.world.obey(revision(0, Placement{.block = "crate"}));
    site.world.obey(command::Revise{.settings = Settings{.daylight = {.sun_direction = Vec3(0)}}});
    EXPECT_EQ(site.world.hash(), hash);
}

TEST(Build, AShapeSquashedFlatStillHasABody) {
    Blockout flat{.form = Blockout::Form::stairs, .size = Vec3(Blockout::thinnest), .steps = 64};
    Site site({{.block = "blockout",
                .size = 0.05f,
                .body = {.motion = Body::Motion::loose},
                .blockout = flat}},
              false);
    site.wait(0.2f);
    EXPECT_TRUE(is_finite(site.position(first)));
}

TEST(Build, TheOutlineChangesOnlyWithNamesParentsAndThings) {
    Site site({{.block = "crate"}});
    const std::uint64_t outline = site.world.editor().outline_revision();
    site.tick({revision(1, Placement{.block = "crate", .position = {1, 0, 0}})});
    EXPECT_EQ(site.world.editor().outline_revision(), outline);
    site.tick({revision(1, Placement{.block = "crate", .name = "Mine"})});
    EXPECT_NE(site.world.editor().outline_revision(), outline);
    site.tick();
    EXPECT_TRUE(site.world.editor().touched().empty());
}

TEST(Build, JointsFollowSoThatPlayStartsWithNothingPulling) {
    Level level = level_of({{.block = "crate"}, {.block = "crate", .position = {0.8f, 0, 0}}});
    level.joints.set(JointId{1},
                     {.kind = Joint::Kind::glue,
                      .ends = {{{first, 0, {{0.4f, 0.4f, 0}}}, {second, 0, {{-0.4f, 0.4f, 0}}}}}});
    level.joints.set(JointId{2}, {.ends = {{{second}, {{}, 0, {{2.8f, 0, 0}}}}}, .length = 2.5f});
    Site site(level, true);
    site.tick({revision(
        2, Placement{.block = "crate", .position = {-4.2f, 0, 0}, .yaw_degrees = 40, .size = 2})});
    EXPECT_FLOAT_EQ(site.world.level().joints.at(JointId{2}).length, 7.5f);
    site.tick({command::Build{false}});
    site.wait(1);
    EXPECT_TRUE(is_near(site.position(first), {}, 0.01f));
    EXPECT_TRUE(is_near(site.position(second), {-4.2f, 0, 0}, 0.01f));
    site.tick({command::Undo{}});
    EXPECT_TRUE(site.world.level() == level);
}

TEST(Build, TheTimelineHoldsNothingFromBeforeOrDuringIt) {
    Site site({{.block = "crate"}}, false);
    Timeline timeline;
    const auto run = [&](const std::vector<Command>& commands) {
        site.tick(commands);
        timeline.record(site.world, commands);
    };
    run({});
    run({command::Build{}});
    EXPECT_TRUE(timeline.empty());
    run({command::Build{false}});
    const Tick began = site.world.now();
    run({});
    EXPECT_EQ(timeline.oldest(), began);
}

TEST(BuiltLevel, APlaceholderBecomesItsModelEvenAfterARewind) {
    Stage stage(
        level_of({with(model("Gateway", {5, 0, 0}), [](Placement& arch) { arch.pivot = true; })}));
    EXPECT_TRUE(is_near(stage.world.bounds(first).size(), Vec3(1), 1e-4f));
    const Bytes early = stage.world.snapshot();
    supply_assets(stage.world);
    for (int pass = 0; pass < 2; ++pass) {
        stage.tick();
        EXPECT_TRUE(is_near(stage.world.bounds(first).low, {5, 0, -0.5f}, 1e-4f));
        EXPECT_TRUE(is_near(stage.world.bounds(first).high, {9, 4, 0.5f}, 1e-4f));
        stage.world.restore(early);
    }
}

TEST(BuiltLevel, SmallPropsAreLooseUnlessTheLevelSaysNot) {
    Level level = level_of({model("Parcel", {0, 2, 0}),
                            model("Wall_small", {2, 2, 0}),
                            model("Gateway", {9, 2, 0}),
                            model("Missing", {4, 2, 0}),
                            {.block = "blockout", .position = {-4, 2, 0}}});
    for (const bool loose : {true, false}) {
        level.settings.grounds.loose_props = loose;
        Site site(level, false);
        site.wait(1.5f);
        for (const ThingId id : site.ids()) {
            EXPECT_NEAR(site.position(id).y, loose && id == first ? 0 : 2, 0.01f);
        }
    }
}

TEST(BuiltLevel, ABallPassesThroughAnArchOnlyIfItsCollisionLetsIt) {
    using enum Body::Collision;
    for (const auto& [collision, x, passes] : {std::tuple{shape, 0.0f, true},
                                               {mesh, 1.8f, false},
                                               {hull, 0.0f, false},
                                               {box, 0.0f, false},
                                               {none, 1.8f, true}}) {
        Site site(
            {with(model("Gateway"), [&](Placement& arch) { arch.body.collision = collision; })},
            false);
        site.tick({command::Throw{{x, 1, 3}, {0, 0, -10}}});
        site.wait(0.6f);
        EXPECT_EQ(site.position(second).z < -1, passes)
            << Body::collision_names.at(std::to_underlying(collision));
    }
}

TEST(BuiltLevel, WhatWasStackedExactlyStaysPut) {
    std::vector<Placement> things{{.block = "blockout", .blockout = Blockout{.size = {8, 1, 8}}}};
    for (int index = 0; index < 12; ++index) {
        things.push_back(model("Parcel", Vec3(index % 3, 2 + index / 3, 0) * 0.5f));
        things.push_back(
            {.block = "crate", .position = Vec3(0, 1, 2) + Vec3(index % 3, index / 3, 0) * 0.8f});
    }
    Site site(things, false);
    site.wait(3);
    for (const auto& [id, thing] : site.world.level().things) {
        EXPECT_TRUE(is_near(site.position(id), thing.position, 0.03f));
    }
}

TEST(BuiltLevel, AnythingCanBeStretchedOrMadeATriggerOrOfStone) {
    Site site({{.block = "ball",
                .stretch = {3, 1, 2},
                .body = {.motion = Body::Motion::fixed, .trigger = true}},
               model("Parcel", {0, 2, 0}),
               with(model("Parcel", {5, 0, 0}),
                    [](Placement& parcel) { parcel.body.material = Substance::stone; })},
              false);
    EXPECT_TRUE(is_near(site.world.bounds(first).size(),
                        bounds_of(site.blocks.find("ball")->shape).size() * Vec3(3, 1, 2), 1e-3f));
    site.wait(1);
    ASSERT_EQ(site.events_of(Event::Kind::entered).size(), 1);
    EXPECT_NEAR(site.position(second).y, 0, 0.01f);
    EXPECT_GT(site.world.things().at(ThingId{3}).mass(), 3 * site.world.things().at(second).mass());
}

TEST(BuiltLevel, ALooseParentTakesItsChildrenAlongUntilItGoes) {
    Site site({{.block = "crate", .position = {0, 3, 0}},
               child_of(first, model("Wall_small", {0, 3.8f, 0})),
               child_of(second, {.block = "marker", .position = {1, 2.5f, 0}})},
              false);
    site.wait(2);
    EXPECT_TRUE(is_near(site.position(second), {0, 0.8f, 0}, 0.1f));
    EXPECT_TRUE(is_near(site.position(ThingId{3}), {1, -0.5f, 0}, 0.1f));
    site.load("play.remove(1)");
    site.wait(1);
    EXPECT_NEAR(site.position(ThingId{3}).y, -0.5f, 0.1f);
    EXPECT_TRUE(site.world.level().joints.empty());
}

TEST(BuiltLevel, AScriptFindsAParentByNameAndMovesItsFamily) {
    Site site({{.block = "marker", .name = "Lift"},
               child_of(first, {.block = "blockout", .position = {2, 0, 0}}),
               child_of(second, model("Parcel", {2, 2, 0}))},
              false);
    site.load(R"(local lift = play.find("Lift")
        local parcel = play.children(play.children(lift)[1])[1]
        play.say(play.nameOf(play.parent(play.parent(parcel))))
        play.say(play.assetOf(play.spawn(play.assetOf(parcel), Vec(9, 0, 9))))
        play.move(lift, Vec(0, 1, 0))
        play.turn(lift, 90, 1)
        play.move(lift, Vec(0, 3, 0), 1))");
    site.wait(2);
    EXPECT_EQ(site.said(), "Lift town/Parcel");
    EXPECT_TRUE(is_near(site.position(second), {0, 3, -2}, 0.01f));
    EXPECT_TRUE(is_near(site.position(ThingId{3}), {0, 5, -2}, 0.02f));
    EXPECT_FALSE(Report().to_text(site.world, {}).contains("marker"));
}

TEST(BuiltLevel, TheHandLeavesWallsAndTakesProps) {
    Site site({{.block = "blockout"}, model("Parcel", {3, 0, 0})}, false);
    EXPECT_EQ(site.grab_at({0, 1, 0}).thing, first);
    EXPECT_FALSE(site.world.player().hand.carried());
    site.grab_at({3, 0.25f, 0});
    EXPECT_TRUE(site.world.player().hand.carried());
}

} // namespace romp::test
