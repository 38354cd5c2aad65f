// The buttons and menus of Build's panels.
#include "screens/builder.hpp"
#include "screens/look/looker.hpp"
#include "screens/menus.hpp"

namespace romp::test {
namespace {

bool is_listed(const Player& player, std::string_view id) {
    return player.modules().get<BuildScreen>().form().find(id) != nullptr;
}

Level two_crates() {
    return crates_at({{-2, 0, 0}, {2, 0, 0}});
}

TEST(Inspector, AParentIsPointedAtSelectedTakenAwayOrMadeAnew) {
    for (const Device device : every_device) {
        Hands hands(device);
        hands.press("build.thing:1").press("build.parent").press("build.menu:point_at_one");
        hands.press("world 2 0.8 0");
        EXPECT_EQ(placed(*built(hands, two_crates()), 1).parent, ThingId{2});
        const auto choosing = [&](std::string_view item) {
            return built(Hands(hands).press("build.parent").press(item), two_crates());
        };
        EXPECT_EQ(selected(*choosing("build.menu:select_it")), std::vector{2U});
        EXPECT_EQ(placed(*choosing("build.menu:none"), 1).parent, ThingId::none);
        EXPECT_EQ(placed(*choosing("build.menu:a_new_group"), 1).parent, ThingId{3});
    }
}

TEST(Inspector, TheStartIsPointedAtAndALightIsAddedAndFoundAgain) {
    Hands hands;
    hands.press("build.spawn.place").press("world 2 0 -1");
    EXPECT_TRUE(is_at(built(hands)->world().level().settings.spawn.position, {2, 0, -1}));
    hands.press("build.add_light").press("world -1 0 0").press("build.deselect");
    const auto player = built(hands.press("build.light:1"));
    EXPECT_TRUE(placed(*player, 1).light);
    EXPECT_EQ(selected(*player), std::vector{1U});
}

TEST(Inspector, AColourIsTypedSlidOrLeftToTheThing) {
    const auto paint_after = [](const Hands& hands) {
        return placed(*built(hands, two_crates()), 1).paint;
    };
    Hands hands;
    hands.press("build.thing:1").press("build.surface.colour");
    for (const char* red : {"\"#ff0000\"", "FF0000", "f00"}) {
        EXPECT_EQ(paint_after(Hands(hands).press("build.menu:hex").type(red)), x_axis) << red;
    }
    const auto misread = built(Hands(hands).press("build.menu:hex").type("ff00zz"), two_crates());
    EXPECT_EQ(placed(*misread, 1).paint, std::nullopt);
    const ui::Control& field = *misread->modules().get<BuildScreen>().form().find("menu:hex");
    EXPECT_EQ(field.text + field.blank, "Try #ff8800");
    EXPECT_EQ(paint_after(Hands(hands).press("build.menu:hex").type("red").type("f00")), x_axis);
    // Half way round from red is cyan.
    hands.press("build.menu:hue");
    EXPECT_TRUE(is_at(paint_after(hands).value(), {0, 1, 1}, 0.05f));
    EXPECT_EQ(paint_after(hands.press("build.menu:auto")), std::nullopt);
}

TEST(Inspector, AFieldIsKnownByTheWordsBeforeItOnItsRow) {
    const auto player = built(Hands().press("build.thing:1"), two_crates());
    const ui::Form& form = player->modules().get<BuildScreen>().form();
    EXPECT_EQ(form.label_of(*form.find("place.position.z")), "Position");

    const auto picking =
        built(Hands().press("build.thing:1").press("build.surface.colour"), two_crates());
    const ui::Form& over = picking->modules().get<BuildScreen>().form();
    EXPECT_EQ(over.label_of(*over.find("menu:hex")), "The colour's code");
}

TEST(Inspector, ItsScriptButtonLooksInsideTheThingOrTheLevel) {
    const auto opened_by = [](const Hands& hands) {
        return *built(hands, two_crates())->modules().get<Looker>().opened();
    };
    EXPECT_EQ(opened_by(Hands().press("build.script")), ScriptKey::of_level());
    EXPECT_EQ(opened_by(Hands().press("build.thing:2").press("build.script")),
              ScriptKey::of_thing(ThingId{2}));
}

TEST(Build, XMarksTheSelectionAsBreakableAndAgainUnmarksIt) {
    Hands hands;
    EXPECT_TRUE(placed(*built(hands.step("key Ctrl+A").step("key X"), two_crates()), 2).breakable);
    EXPECT_FALSE(placed(*built(hands.step("key X"), two_crates()), 2).breakable);
}

TEST(Build, ABoxWithShiftAddsToTheSelection) {
    Hands hands;
    hands.press("build.thing:2").step("key down Shift").drag("world -3.5 2 0", "world -1 0 1.5");
    EXPECT_EQ(selected(*built(hands, two_crates())).size(), 2);
}

TEST(Toolbar, EachPanelIsPutAwayByItsButtonAndTheTimelineGivesThemBack) {
    for (const auto& [button, within] : {std::pair{"build.things", "things.find"},
                                         {"build.models", "models.find"},
                                         {"build.details", "level.seed"}}) {
        EXPECT_FALSE(is_listed(*built(Hands().press(button)), within)) << button;
        EXPECT_TRUE(is_listed(*built(Hands().press("build.film").press(button)), within)) << button;
    }
}

TEST(Toolbar, TheTimelinePutsTheBrushDownAndGivesWayToLandAtOnePress) {
    Hands hands;
    EXPECT_TRUE(is_listed(*built(hands.press("build.film").press("build.land")), "land.raise"));
    EXPECT_EQ(bench_of(*built(hands.press("build.land.raise").press("build.film"))).tool(),
              nullptr);
}

TEST(Outliner, AParentsRowFolds) {
    Level level = two_crates();
    level.things.at(ThingId{2}).parent = ThingId{1};
    Hands hands;
    EXPECT_FALSE(is_listed(*built(hands, level), "thing:2"));
    EXPECT_TRUE(is_listed(*built(hands.press("build.fold:1"), level), "thing:2"));
}

TEST(Browser, AModelThatCannotBeReadSaysWhyAndAPinComesOffAgain) {
    const Scratch scratch;
    scratch.write("town/Gate.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    scratch.write("town/Ruin.glb", "");
    const PlayOptions options{.packs = {scratch.path()}};
    const auto ruined =
        built(Hands().press("town/Ruin").wait(0.2f).press("town/Ruin"), {}, options);
    EXPECT_TRUE(bench_of(*ruined).remark.value().sentence.contains("empty"));
    ruined->expected_errors = ruined->log.error_count();

    const auto unpinned = built(Hands().press("build.unpin:town/Gate"),
                                {.settings = {.pinned = {"town/Gate"}}}, options);
    EXPECT_TRUE(unpinned->world().level().settings.pinned.empty());
    const auto looked = built(
        Hands().press("build.models.pack").press("build.menu:where_romp_looked"), {}, options);
    EXPECT_TRUE(std::ranges::any_of(
        looked->modules().get<BuildScreen>().form().controls(),
        [](const ui::Control& each) { return each.text.contains(": 2 models"); }));
}

TEST(FileDialog, AFolderIsTypedAndCancelChangesNothing) {
    const Scratch scratch;
    scratch.write("far/a.romp.json", "");
    Hands hands;
    hands.press("build.file")
        .press("build.menu:open")
        .press("build.file.folder")
        .type((scratch / "far").string());
    EXPECT_TRUE(is_listed(*built(hands, two_crates()), "file:a.romp.json"));
    EXPECT_TRUE(is_listed(*built(hands.press("build.file.up"), two_crates()), "file:far"));
    const auto player = built(hands.press("build.file.cancel"), two_crates());
    EXPECT_FALSE(is_listed(*player, "file.ok"));
    EXPECT_EQ(player->things(), 2);
}

TEST(Toolbar, ItsMenusLeadToThePauseMenuAndTheWalkableSpaceAndShapeSaysWhatItNeeds) {
    EXPECT_TRUE(built(Hands().press("build.file").press("build.menu:pause_menu"))
                    ->modules()
                    .get<Menus>()
                    .is_open());
    EXPECT_TRUE(bench_of(*built(Hands().press("build.more").press("build.menu:walkable_space")))
                    .shows_walkable);
    EXPECT_EQ(bench_of(*built(Hands().press("build.shape"))).remark.value().sentence,
              "Select one of the plain shapes first.");
}

TEST(Inspector, AClimbIsAddedFromItsFootToItsTop) {
    const auto player =
        built(Hands().press("build.navigation.climb").press("world 2 0 1").press("world 2 0.8 0"),
              two_crates());
    EXPECT_EQ(placed(*player, 3).nav_link.value().kind, NavLink::Kind::climb);
    EXPECT_NEAR(placed(*player, 3).nav_link.value().to.y, 0.8f, 0.01f);
}

} // namespace
} // namespace romp::test
