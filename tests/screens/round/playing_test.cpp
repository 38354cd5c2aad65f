#include "base/files.hpp"
#include "screens/build/build_screen.hpp"
#include "screens/round/widget_screen.hpp"
#include "screens/shell/visitor.hpp"

namespace romp::test {
namespace {

std::string value(const Player& player, const std::string& key) {
    const Datum* found = player.world().systems().interface.now().values.all().find(key);
    return found != nullptr ? found->as_lua() : "nil";
}

/// The showcase, which is kept open for as long as its replay lasts.
struct Market {
    explicit Market(const Hands& hands) {
        box = or_throw(
            ToyBox::open({.level = std::filesystem::path(ROMP_SOURCE_DIR) / "content/games/market",
                          .replay = scratch.write("market.replay", hands.replay()),
                          .seconds = 1e6,
                          .headless = true},
                         log));
        while (box->modules().get<Controls>().is_replaying()) {
            run_frame(box->modules(), tick_seconds);
        }
        run_frame(box->modules(), tick_seconds);
        EXPECT_EQ(log.error_count(), 0);
    }

    const Interface& interface() const {
        return box->modules().get<Simulation>().world().systems().interface;
    }

    std::string list(const std::string& key, const char* part) const {
        std::string all;
        for (const auto& [place, item] : *interface().now().values.all().at(key).entries()) {
            const Datum* found = item.find(part);
            all += found == nullptr           ? "-"
                   : found->text() != nullptr ? *found->text()
                                              : found->as_lua();
        }
        return all;
    }

    Scratch scratch;
    Log log;
    std::unique_ptr<ToyBox> box;
};

} // namespace

TEST(PlayMyLevel, PalettePicturesAloneMakeAGameThatIsPlayedAndWon) {
    Hands hands;
    hands.drag("start", "world -3 0 0").drag("coin", "world -1.5 0 0").drag("coin", "world 0 0 0");
    hands.drag("goal", "world 2 0 0").drag("timer", "world 0 0 -4").press("playlevel");
    hands.step("key down W", 4).step("key up W", 1.5f);
    const auto won = hands.run({}, {});
    EXPECT_EQ(won->world().systems().rules.phase(), Round::Phase::won);
    EXPECT_EQ(won->world().score(), 2 + 5);
    EXPECT_TRUE(won->screen().palette().is_bare());

    const auto back = hands.press("ui.stop").drag("crate", "world 0 0 -2").run({}, {});
    EXPECT_FALSE(back->world().systems().rules.is_on());
    EXPECT_EQ(back->things(), 6);
}

TEST(PlayMyLevel, ItSaysSoWhenThereIsNoWayToWin) {
    const auto has_news = [](Level level) {
        const auto player = Hands().press("playlevel").wait(0.3f).run({}, std::move(level));
        return !player->modules().get<WidgetScreen>().layers().empty();
    };
    EXPECT_TRUE(has_news(lawn_with("crate", {5, 0, 0})));
    EXPECT_FALSE(has_news(lawn_with("goal", {5, 0, 0})));
    EXPECT_FALSE(has_news(scripted("wait(9) game.win()")));
}

TEST(PlayMyLevel, ThePlayerStartsFacingTheGoal) {
    Hands hands;
    hands.drag("start", "world 0 0 1").drag("goal", "world -1 0 -3").press("playlevel").wait(0.3f);
    const auto player = hands.step("key down W", 3).run({}, {});
    EXPECT_EQ(player->world().systems().rules.phase(), Round::Phase::won);
}

TEST(PlayMyLevel, NothingCanBeMovedOrUndoneDuringARound) {
    Hands hands;
    hands.drag("crate", "world 0 0 -3").wait(0.3f).press("playlevel").wait(0.3f).step("key Ctrl+Z");
    hands.step("key 2")
        .step("key F3")
        .drag("world 0 0.4 -3", "world 2 0 -3")
        .press("stop")
        .wait(0.1f);
    const auto player = hands.step("key F2").run({}, {});
    ASSERT_EQ(player->world().level().things.size(), 1);
    EXPECT_NEAR(player->position(1).x, 0, 0.1f);
}

TEST(GameActions, ComeFromAKeyAPadButtonAndAFingersButton) {
    const Level level = scripted(R"(input.define("dash", "Dash", "key Q, pad x")
        hook.Add("Think", "a", function() if input.pressed("dash") then play.addScore(1) end end)
        hook.Add("ActionEnded", "a", function(event) play.addScore(event.action == "dash" and 10 or 0) end))");
    EXPECT_EQ(Hands().step("key Q").run({}, level)->world().score(), 11);
    EXPECT_EQ(Hands(Device::pad).button("x").run({}, level)->world().score(), 11);
    EXPECT_EQ(Hands(Device::finger).press("action.dash").run({}, level)->world().score(), 11);
}

TEST(GameScreens, AMenuIsWorkedByArrowKeysAndByTheDPadAndShutsOutTheWorld) {
    const Level level = scripted(R"(ui.define("m", { modal = true, closes = true, width = 300,
          { kind = "button", id = "a", text = "A" }, { kind = "slider", id = "s", bind = "v" },
          { kind = "button", id = "off", enabled = false }, { kind = "check", id = "c", bind = "c" } })
        ui.set("v", 0.5) ui.open("m"))");
    Hands keys;
    keys.step("key Down")
        .step("key Right")
        .step("key Down")
        .step("key Return")
        .step("key 2")
        .step("key Escape");
    Hands pad(Device::pad);
    pad.button("up")
        .button("up")
        .button("down")
        .button("right")
        .button("down")
        .button("a")
        .button("rb")
        .button("b");
    for (const Hands* hands : {&keys, &pad}) {
        const auto player = hands->run({}, level);
        EXPECT_TRUE(value(*player, "v").starts_with("0.6")) << value(*player, "v");
        EXPECT_EQ(value(*player, "c"), "true");
        EXPECT_EQ(player->screen().chosen().id, "grab");
        EXPECT_FALSE(player->world().systems().interface.is_open("m"));
    }
}

TEST(GameScreens, EnterPressesAMenusFirstWidgetBeforeAnyArrowKey) {
    const Level level = scripted(R"(ui.define("m", { modal = true, anchor = "top-left",
          { kind = "check", id = "c", bind = "c" }, { kind = "check", id = "d", bind = "d" } })
        ui.open("m"))");
    const auto player = Hands().step("mouse move 0.9 0.9").step("key Return").run({}, level);
    EXPECT_EQ(value(*player, "c"), "true");
    EXPECT_EQ(value(*player, "d"), "nil");
}

TEST(GameScreens, RowsShareTheirRoomAndAScreenThatIsTooBigShrinksToFit) {
    const auto player = Hands().run(
        {},
        scripted(
            R"(ui.define("m", { flow = "row", width = 2560, height = 100, gap = 20, padding = 10,
          { width = 500 }, { width = "fill" }, { width = "fill", height = 40 } }) ui.open("m"))"));
    const PooledList<widgets::Box>& boxes =
        player->modules().get<WidgetScreen>().layers().back().arrangement.boxes;
    EXPECT_EQ(boxes.at(0).rect.size(), Vec2(1280, 50));
    EXPECT_EQ(boxes.at(1).rect.size(), Vec2(250, 40));
    EXPECT_EQ(boxes.at(3).rect.size(), Vec2(500, 20));
    EXPECT_EQ(boxes.at(3).rect.centre(), Vec2(1025, 360));
}

TEST(GameScreens, AnOpenOneChangesWhenItsFileIsSavedAndKeepsItsValues) {
    Player player("");
    const auto load = [&](const std::string& text) {
        player.modules().get<Simulation>().send(command::LoadFile{
            {.name = "a"},
            fmt::format(
                R"(ui.define("m", {{ text = "{} {{n}}" }}) ui.open("m") ui.set("n", 0)
                   timer.Simple(0, function() ui.set("n", ui.get("n") + 1) end))",
                text)});
        player.until(seconds_in(player.world().now() + 5));
        return std::string(player.modules().get<WidgetScreen>().layers().back().root->style.text);
    };
    EXPECT_EQ(load("Old"), "Old 1");
    EXPECT_EQ(load("New"), "New 2");
    // A save with a mistake after the screen leaves it open.
    player.expected_errors = 1;
    player.modules().get<Simulation>().send(
        command::LoadFile{{.name = "a"}, R"(ui.define("m", { text = "Newer" }) error("oops"))"});
    run_frame(player.modules(), tick_seconds);
    run_frame(player.modules(), tick_seconds);
    EXPECT_TRUE(player.world().systems().interface.is_open("m"));
}

TEST(GameScreens, TheBagStacksAndItsSlotsRefuseWrongThingsOnEveryDevice) {
    for (const Device device : every_device) {
        Hands hands(device);
        hands.press("ui.play").wait(2).step("key I");
        if (device == Device::pad) {
            hands.button("ls");
        }
        hands.drag("ui.pocket.1", "ui.worn.1").drag("ui.pocket.3", "ui.worn.1");
        hands.press("ui.pocket.5").press("ui.pocket.1");
        const Market market(hands);
        EXPECT_EQ(market.list("worn", "sign"), "👒--");
        EXPECT_EQ(market.list("pockets", "sign"), "🥕🧀-🔨🥕-----");
        EXPECT_EQ(market.list("pockets", "count"), "52--2-----");
    }
}

TEST(GameScreens, DialogueIsHurriedByAPressAndBranchesAndChatTakesAnyText) {
    Hands hands;
    hands.press("ui.play").wait(2).step("key down W", 3.6f).step("key up W").step("key E");
    hands.press("ui.answer.2")
        .press("ui.answer.2")
        .wait(1)
        .press("ui.answer.1")
        .wait(1.5f)
        .press("ui.answer.1");
    const Market market(hands.step("key T").wait(0.1f).type("{name} 👋🏽"));
    EXPECT_TRUE(market.list("pockets", "sign").contains("🥾"));
    EXPECT_TRUE(market.list("chat", "words").ends_with("{name} 👋🏽"));
}

TEST(Film, WhatWasWrittenAroundACutsceneByHandStays) {
    Level level;
    level.scripts.set(
        {.name = "cutscenes/a"},
        {"-- Mine.\ncutscene.define({\n  name = \"a\", seconds = 4, keys = {},\n})\nprint(1)\n"});
    const auto made =
        Hands().press("build.film").press("build.film.add:event").run({.mode = Mode::build}, level);
    const std::string& text = made->world().level().scripts.at({.name = "cutscenes/a"}).text;
    EXPECT_TRUE(text.starts_with("-- Mine.\ncutscene.define({") && text.contains("event") &&
                text.ends_with("})\nprint(1)\n"))
        << text;
}

TEST(Film, ACutsceneIsMadeScrubbedUndoneAndPlayedOnEveryDevice) {
    for (const Device device : every_device) {
        Hands hands(device);
        hands.press("build.film").press("build.film.new").step("key down D", 0.6f).step("key up D");
        if (device == Device::pad) {
            hands.button("ls");
        }
        hands.press("build.film.add:shot").press("build.film.scrub").press("build.film.add:event");
        hands.press("build.film.add:slow").press("build.undo");
        const auto made = hands.run({.mode = Mode::build}, {});
        const Level& level = made->world().level();
        const std::string& text = level.scripts.at({.name = "cutscenes/intro"}).text;
        EXPECT_TRUE(text.contains(R"({ kind = "shot", at = 0, seconds = 2, eye)")) << text;
        EXPECT_TRUE(text.contains(R"({ kind = "event", at = 2.5, name = "bang" })")) << text;
        EXPECT_FALSE(text.contains("slow")) << text;

        // The game's camera goes just where the playhead showed it.
        const auto played = Hands().press("playlevel").wait(2.4f).run({}, level);
        EXPECT_TRUE(played->world().systems().theatre.is_showing());
        EXPECT_EQ(played->screen().camera().eye, made->modules().get<BuildScreen>().camera().eye);
    }
}

TEST(PlayMyLevel, ItsEndingLeadsToSharingIt) {
    const auto player =
        Hands()
            .press("playlevel")
            .wait(2)
            .press("ui.share")
            .run({}, scripted(R"(hook.Add("Began", "a", function() game.win() end))"));
    EXPECT_TRUE(words_on_page(*player).contains("What is your game called?"));
}

} // namespace romp::test
