// Build's tools and panels, played through replays.
#include "base/random.hpp"
#include "screens/builder.hpp"
#include "world/level_file.hpp"

namespace romp::test {
namespace {

using Ids = std::vector<std::uint32_t>;

TEST(Build, APhoneShowsOnePanelAtATimeAndLeavesHalfForTheWorld) {
    Hands hands(Device::finger);
    const auto player = built(hands.press("build.details"), {}, {.size = Vec2(360, 640)});
    const auto& screen = player->modules().get<BuildScreen>();
    EXPECT_GT(screen.world_area().size().y, 0.48f * 640);
    EXPECT_TRUE(screen.form().find("details")->lit);
    EXPECT_EQ(screen.form().find("models.find"), nullptr);
}

TEST(Build, PanelsThatWereLeftAloneShowAnEditThatCameFromElsewhere) {
    Player player("", {.mode = Mode::build});
    const ui::Form& form = player.until(2).modules().get<BuildScreen>().form();
    EXPECT_TRUE(form.find("undo")->dim);
    player.modules().get<Simulation>().obey_now(command::Place{.block = "crate"});
    player.until(2.1f);
    EXPECT_FALSE(form.find("undo")->dim);
}

TEST(Build, EveryDevicePlacesOnTheGridAndStacksExactly) {
    for (const Device device : every_device) {
        const auto player = built(Hands(device)
                                      .press("shape.box")
                                      .press("world 1.1 0 0.1")
                                      .press("crate")
                                      .press("world 1.4 2 0.6")
                                      .press("crate")
                                      .press("world 1.6 2.4 0.9"));
        EXPECT_TRUE(is_at(placed(*player, 1).position, {1, 0, 0}));
        EXPECT_TRUE(is_at(placed(*player, 2).position, {1.5f, 2, 0.5f}));
        EXPECT_TRUE(is_at(placed(*player, 3).position, {1.5f, 2.8f, 0.5f}));
    }
}

TEST(Build, AGhostShowsWhatAClickWouldPlaceAndShiftKeepsPlacing) {
    Hands hands;
    hands.press("crate").point("world -2 0 1").step("key R").step("key R").step("key Shift+R");
    auto player = built(hands);
    const Placement ghost = player->modules().get<Director>().markers().previews.at(0).placement;
    EXPECT_EQ(ghost.yaw_degrees, 45);

    hands.step("key down Shift").press("world -2 0 1").step("key up Shift");
    player = built(hands.press("world 2 0 1").press("world 0 0 -3"));
    EXPECT_EQ(placed(*player, 1), ghost);
    EXPECT_EQ(player->things(), 2);
}

TEST(Build, APictureCanBePulledOutOntoTheLawn) {
    for (const Device device : every_device) {
        EXPECT_TRUE(is_at(placed(*built(Hands(device).drag("barrel", "world 2 0 -1")), 1).position,
                          {2, 0, -1}));
    }
}

TEST(Build, ClicksBoxesAndShiftSelect) {
    const Level level = crates_at({{-2, 0, 0}, {0, 0, 0}, {2, 0, 0}});
    for (const Device device : every_device) {
        Hands hands(device);
        EXPECT_EQ(selected(*built(hands.drag("world -3.5 2 0", "world 1.3 0 1.5"), level)),
                  (Ids{1, 2}));
        hands.press("build.shift").press("world 2 0.8 -0.2").press("world -2 0.8 0");
        EXPECT_EQ(selected(*built(hands, level)), (Ids{2, 3}));
        EXPECT_EQ(selected(*built(hands.press("build.shift").press("world -3 0 2"), level)), Ids{});
    }
}

TEST(Build, WhatIsHiddenOrLockedIsNotPicked) {
    Hands hands;
    hands.press("build.hide:1").press("build.lock:2").step("key Ctrl+A");
    const Level level = crates_at({{-2, 0, 0}, {0, 0, 0}, {2, 0, 0}});
    EXPECT_EQ(selected(*built(hands, level)), Ids{3});
    hands.step("key Escape").press("world 0 0.8 0").step("key down Shift").press("world -2 0.8 0");
    EXPECT_EQ(selected(*built(hands, level)), Ids{});
}

TEST(Build, TheGizmoMovesAlongEachAxisAndADragIsOneStepOfUndo) {
    for (const Device device : every_device) {
        Hands hands(device);
        hands.press("build.thing:1").point("build.handle:move.x").down();
        hands.point("world 2.5 0 0").wait(0.1f).point("world 3.9 0 0").wait(0.1f).up();
        const Vec3 moved = placed(*built(hands, crates_at({{}})), 1).position;
        EXPECT_TRUE(moved.x >= 2 && std::fmod(moved.x, 0.5f) == 0 && moved.y == 0 && moved.z == 0)
            << moved.x;
        hands.press("build.handle:move.z").press("build.undo");
        EXPECT_EQ(built(hands, crates_at({{}}))->world().level(), crates_at({{}}));
    }
    const auto raised =
        built(Hands().press("build.thing:1").drag("build.handle:move.y", "world 0 3.2 0"),
              crates_at({{}}));
    EXPECT_TRUE(placed(*raised, 1).position.y >= 1 && flat(placed(*raised, 1).position) == Vec3());
}

TEST(Build, TheGizmoKeepsItsSizeOnScreen) {
    const auto length = [](const Hands& hands) {
        const auto player = built(hands, crates_at({{}}));
        const auto& handles = player->modules().get<BuildScreen>().showing().handles;
        const auto& arrow = *std::ranges::find(handles, "move.x", &build::Handle::id);
        return glm::distance(arrow.points.front(), arrow.points.back());
    };
    Hands hands;
    const float near = length(hands.press("world 0 0.8 0"));
    EXPECT_NEAR(length(hands.step("mouse wheel -9").wait(1)), near, 1);
}

TEST(Build, RingsTurnByTheStepAndScaleSnapsToTenths) {
    Hands hands;
    hands.press("build.thing:1").step("key Tab").drag("build.handle:rotate.y", "world 3 0 0");
    const float yaw = placed(*built(hands, crates_at({{}})), 1).yaw_degrees;
    EXPECT_TRUE(yaw != 0 && std::fmod(yaw, 45.0f) == 0) << yaw;

    hands.step("key Ctrl+Z").drag("build.handle:rotate.x", "world 0 0 3");
    const Vec3 up = placed(*built(hands, crates_at({{}})), 1).pose().rotation * y_axis;
    EXPECT_TRUE(std::abs(up.x) < 1e-3f && up.z > 0.7f) << up.z;

    hands.step("key Ctrl+Z").step("key Tab").drag("build.handle:scale.x", "world 3.3 0 0");
    const Vec3 stretch = placed(*built(hands, crates_at({{}})), 1).stretch;
    EXPECT_TRUE(stretch.x > 1.5f && stretch.y == 1 && stretch.z == 1);
    EXPECT_NEAR(std::remainder(stretch.x, 0.1f), 0, 1e-4f);
}

TEST(Build, EscapeOrASecondFingerTakesADragBack) {
    Hands mouse;
    mouse.press("world 0 0.8 0")
        .point("build.handle:move.x")
        .down()
        .point("world 4 0 0")
        .step("key Escape")
        .up();
    Hands finger(Device::finger);
    finger.press("world 0 0.8 0")
        .point("build.handle:move.x")
        .down()
        .point("world 4 0 0")
        .wait(0.1f);
    for (const Hands& hands : {mouse, finger.step("finger down 2 0.4 0.4")}) {
        const auto player = built(hands, crates_at({{}}));
        EXPECT_EQ(player->world().level(), crates_at({{}}));
        EXPECT_FALSE(player->world().editor().steps().can_undo);
    }
}

TEST(Build, ADragThatIsTakenBackLeavesRedoAsItWas) {
    Hands hands;
    hands.press("build.thing:1").step("key R").step("key Ctrl+Z");
    hands.point("build.handle:move.x").down().point("world 4 0 0").step("key Escape").up();
    EXPECT_EQ(placed(*built(hands.step("key Ctrl+Y"), crates_at({{}})), 1).yaw_degrees, 45);
}

TEST(Build, TheSnapMenuSetsTheGridAndTheTurn) {
    for (const Device device : every_device) {
        Hands hands(device);
        hands.press("build.snap").press("build.menu:grid_2.5_m");
        hands.press("build.snap").press("build.menu:turn_by_15");
        const auto player = built(hands.press("crate").press("world 2 0 -2").press("build.turn"));
        EXPECT_TRUE(is_at(placed(*player, 1).position, {2.5f, 0, -2.5f}));
        EXPECT_EQ(placed(*player, 1).yaw_degrees, 15);
    }
}

TEST(Build, CtrlAndTheWheelTurnTheSelection) {
    Hands hands;
    hands.press("world 0 0.8 0").step("key down Ctrl").step("mouse wheel 1").step("key up Ctrl");
    EXPECT_EQ(std::abs(placed(*built(hands, crates_at({{}})), 1).yaw_degrees), 45);
}

TEST(Build, AGroupIsCutAndPastedWhole) {
    const Level level = crates_at({{0, 0, 0}, {2, 0, 0}});
    Hands hands;
    hands.step("key Ctrl+A").step("key Ctrl+G");
    EXPECT_EQ(placed(*built(hands, level), 2).parent, ThingId{3});
    EXPECT_TRUE(built(hands.step("key Ctrl+X"), level)->world().level().things.empty());
    const auto player = built(hands.point("world 1 0 2").step("key Ctrl+V"), level);
    ASSERT_EQ(selected(*player).size(), 1);
    const auto& children = player->world().editor().children_of(ThingId{selected(*player)[0]});
    ASSERT_EQ(children.size(), 2);
    EXPECT_TRUE(is_at(player->world().level().things.at(*children.begin()).position, {0, 0, 2}));
}

TEST(Outliner, SearchLeavesOnlyTheRowsThatMatch) {
    Level level = crates_at({{0, 0, 0}, {2, 0, 0}});
    level.things.at(ThingId{2}).name = "Treasure";
    const auto player = built(Hands().press("build.things.find").step("text TREAS"), level);
    const ui::Form& form = player->modules().get<BuildScreen>().form();
    EXPECT_EQ(form.find("thing:1"), nullptr);
    EXPECT_NE(form.find("thing:2"), nullptr);
}

TEST(Build, PullingAFaceLeavesTheOneOppositeWhereItIs) {
    Hands hands;
    hands.press("shape.box").press("world 0 0 0").press("build.shape");
    hands.drag("build.handle:face.+x", "world 4 1 0")
        .drag("build.handle:corner.6", "world -1 3.5 1");
    const auto player = built(hands);
    const Placement& box = placed(*player, 1);
    EXPECT_TRUE(is_at(box.pose() * box.blockout->corner(0), {-1, 0, -1}));
    EXPECT_TRUE(is_at(box.pose() * box.blockout->corner(7), {4, 2, 1}));
    EXPECT_TRUE(is_at(box.pose() * box.blockout->corner(6), {-1, 3.5f, 1}));
}

TEST(Build, ChildrenGoWhereTheirParentGoesAndGoWithIt) {
    const Level level = crates_at({{0, 0, 0}, {2, 0, 0}});
    Hands hands;
    hands.drag("build.thing:2", "build.thing:1").press("build.thing:1").step("key R").step("key R");
    EXPECT_TRUE(is_at(placed(*built(hands, level), 2).position, {0, 0, -2}));
    hands.press("build.place.scale.x").type("2").press("build.place.position.y").type("1,5");
    EXPECT_TRUE(is_at(placed(*built(hands, level), 2).position, {0, 1.5f, -4}));

    auto player = built(hands.step("key Ctrl+D"), level);
    EXPECT_EQ(placed(*player, 4).parent, ThingId{3});
    EXPECT_EQ(built(hands.step("key Delete"), level)->things(), 2);
    player = built(hands.drag("build.thing:1", "build.thing:2"), level);
    EXPECT_EQ(placed(*player, 1).parent, ThingId::none);
}

TEST(Build, CopiesArePastedWhereThePointerIsWithTheirScripts) {
    Level level = crates_at({{0, 0, 0}, {1, 0, 0}});
    level.scripts.set(ScriptKey::of_thing(ThingId{2}), {"play.addScore(1)\n"});
    Hands hands;
    hands.step("key Ctrl+A").step("key Ctrl+C").point("world -2.5 0 2").step("key Ctrl+V");
    const auto player = built(hands.step("key F2").wait(0.2f), level);
    EXPECT_TRUE(is_at(placed(*player, 3).position, {-3, 0, 2}));
    EXPECT_TRUE(is_at(placed(*player, 4).position, {-2, 0, 2}));
    EXPECT_EQ(player->world().score(), 2);
}

TEST(Build, CarryingLandsTheSelectionOnWhatIsUnderThePointer) {
    Hands hands;
    hands.press("build.thing:1")
        .step("key G")
        .point("world 0 0 2")
        .step("key R")
        .press("world 3 0.8 0");
    const Level level = crates_at({{0, 0, 0}, {3, 0, 0}});
    EXPECT_TRUE(is_at(placed(*built(hands, level), 1).position, {3, 0.8f, 0}));
    EXPECT_EQ(built(hands.step("key Ctrl+Z"), level)->world().level(), level);
}

TEST(Inspector, EditsSeveralThingsAtOnceAndKeepsWhatDiffers) {
    const Level level = crates_at({{-2, 0, 0}, {2, 0, 1}});
    for (const Device device : every_device) {
        Hands hands(device);
        hands.press("build.more").press("build.menu:select_all").press("build.body.collision");
        hands.press("build.menu:none")
            .press("build.body.layer.more")
            .press("build.body.layer.more");
        hands.press("build.surface.colour").press("build.menu:2b7fe0").press("screen 0.4 0.4");
        const auto player = built(hands, level);
        for (const std::uint32_t id : {1, 2}) {
            EXPECT_EQ(placed(*player, id).body.collision, Body::Collision::none);
            EXPECT_EQ(placed(*player, id).body.layer, 2);
            EXPECT_TRUE(placed(*player, id).paint.has_value());
        }
    }
    const auto player =
        built(Hands().step("key Ctrl+A").press("build.place.position.z").type("5"), level);
    EXPECT_TRUE(is_at(placed(*player, 1).position, {-2, 0, 5}));
    EXPECT_TRUE(is_at(placed(*player, 2).position, {2, 0, 5}));
}

TEST(Inspector, ASectionsMenuCopiesResetsAndRemoves) {
    Level level = crates_at({{-2, 0, 0}, {2, 0, 0}});
    level.things.at(ThingId{1}).light = Lamp{.strength = 9};
    Hands hands;
    const auto menu = [&](std::string_view item) {
        hands.press("build.section:light.menu").press(fmt::format("build.menu:{}", item));
        return placed(*built(hands, level), 2).light;
    };
    hands.press("build.thing:1");
    menu("copy");
    hands.press("build.thing:2").press("build.add_section").press("build.menu:light");
    EXPECT_EQ(menu("paste"), Lamp{.strength = 9});
    EXPECT_EQ(menu("reset"), Lamp{});
    EXPECT_EQ(menu("remove"), std::nullopt);
}

TEST(Inspector, AHeldButtonRepeatsAsOneStepAndNonsenseChangesNothing) {
    Hands hands;
    hands.point("build.level.seed.more").down().wait(0.95f).up();
    // Once at once, and then after 0.4 s about every 0.06 s.
    EXPECT_NEAR(built(hands)->world().level().settings.seed, 11, 1);
    hands.press("build.level.seed").type("twelve").step("key Ctrl+Z");
    const auto player = built(hands);
    EXPECT_EQ(player->world().level(), Level{});
    EXPECT_EQ(bench_of(*player).remark->sentence, "\"twelve\" isn't a number.");
}

TEST(Inspector, ThePadReachesAFieldWithItsDPadAndStepsIt) {
    Hands hands(Device::pad);
    hands.press("build.thing:1").point("build.name");
    hands.button("down").button("down").button("down").button("down").button("rb");
    EXPECT_EQ(placed(*built(hands, crates_at({{}})), 1).position, Vec3(0.25f, 0, 0));
}

TEST(Build, ItShowsThingsAsTheyWerePlacedAndPlayStartsAfresh) {
    Hands hands;
    EXPECT_TRUE(hands.swing().run({}, lawn_with("person"))->is_down(1));
    auto player = hands.press("build").run({}, lawn_with("person"));
    EXPECT_TRUE(player->world().editor().is_building());
    EXPECT_FALSE(player->is_down(1));
    EXPECT_TRUE(is_at(player->position(1), {}, 0.15f));

    player = hands.press("world 0 1 0").step("key K").wait(0.5f).run({}, lawn_with("person"));
    EXPECT_TRUE(player->is_down(1));
    player = hands.step("key Escape").step("key F2").run({}, lawn_with("person"));
    EXPECT_FALSE(player->is_down(1) || player->world().editor().is_building());
}

TEST(Build, RandomInputLeavesALevelThatUndoTakesAllTheWayBack) {
    constexpr std::array keys{"Tab",    "R",      "G",      "Ctrl+D", "Delete", "Ctrl+A",
                              "Ctrl+C", "Ctrl+V", "Ctrl+G", "Escape", "Ctrl+Z", "Ctrl+Y",
                              "X",      "F",      "K",      "C",      "Return", "F2"};
    constexpr std::array buttons{"a", "b", "x", "y", "lb", "rb", "up", "down", "left", "right"};
    const Level level = crates_at({{0, 0, 0}, {2, 0, 0}, {-2, 0, 1}});
    int steps_undone = 0;
    for (const std::uint64_t seed : {1, 2, 3, 4}) {
        Random random(seed);
        // It keeps clear of the File menu, which would open other levels.
        const auto spot = [&] {
            return fmt::format("{} {}", random.between(0, 1), random.between(0.1f, 1));
        };
        Hands hands(Device::pad);
        for (int step = 0; step < 500; ++step) {
            const std::array<std::string, 7> steps{
                "mouse move " + spot(),
                "mouse move " + spot(),
                "mouse down left",
                "mouse up left",
                fmt::format("key {}", random.pick(keys)),
                fmt::format("pad button {} {}", random.pick(buttons), random.below(2)),
                fmt::format("text {}", random.below(30))};
            // Esc in Play opens the pause menu, which would take all the rest.
            hands.step("dismiss", 0).step(random.pick(steps), 0.017f);
        }
        const auto player = built(hands, level);
        auto& simulation = player->modules().get<Simulation>();
        EXPECT_TRUE(level_from_text(level_to_text(simulation.world().level()), "",
                                    simulation.world().blocks()));
        simulation.obey_now(command::Build{});
        while (simulation.world().editor().steps().can_undo) {
            simulation.obey_now(command::Undo{});
            ++steps_undone;
        }
        EXPECT_EQ(simulation.world().level().things, level.things) << seed;
    }
    EXPECT_GT(steps_undone, 4);
}

} // namespace
} // namespace romp::test
