// The intro, the title and the pause menu.
#include "base/random.hpp"
#include "screens/hand/hint_hand.hpp"
#include "screens/shell/visitor.hpp"

namespace romp::test {
namespace {

TEST(Intro, OnTheVeryFirstStartOnePressOfAnythingReachesTheToyBox) {
    for (const char* press :
         {"key Q", "mouse down left", "finger down 1 0.5 0.1", "pad button x 1"}) {
        for (const float when : {0.5f, 4.0f}) {
            Player player(fmt::format("0 mouse move 0.5 0.1\n{} {}", when, press), {.intro = true});
            EXPECT_TRUE(shell_of(player.until(when - 0.1f)).is_open());
            EXPECT_FALSE(shell_of(player.until(when + 0.1f)).is_open()) << press << when;
            EXPECT_EQ(player.things(), 0);
        }
    }
}

TEST(Pause, ItIsListedHoweverItIsOpenedAndHoweverLongItLastLayStill) {
    Player player("0.1 key Escape\n2 key Escape");
    EXPECT_FALSE(shell_of(player.until(3)).is_open());
    shell_of(player).open_pause();
    EXPECT_TRUE(page_has(player.until(3.1f), "resume"));
}

TEST(Intro, LaterAPressSkipsToTheTitleAndTheLawnLivesBehindIt) {
    Player player("0.5 key Q\n1 key Right\n1.2 key Enter", {.intro = true});
    shell_of(player).open_title();
    EXPECT_TRUE(page_has(player.until(0.9f), "fly"));
    EXPECT_EQ(player.world().now(), 54);
    EXPECT_TRUE(player.until(1.5f).screen().walk().is_on());
}

TEST(Intro, AGameWithATitleScreenOfItsOwnGetsNoSecond) {
    for (const bool wants_romps : {true, false}) {
        const Scratch scratch;
        scratch.write(
            "hop/game.json",
            fmt::format(R"({{"id": "a.hop", "title": "Hop", "title_screen": {}}})", wants_romps));
        Player player("", {.level = scratch / "hop", .intro = true});
        EXPECT_EQ(shell_of(player.until(0.1f)).is_open(), wants_romps);
    }
}

TEST(Intro, AReplayThatPointsAtTheWorldPutsItAway) {
    const auto player = Hands().drag("person", "world 0 0 0").run({.intro = true}, {});
    EXPECT_FALSE(shell_of(*player).is_open());
    EXPECT_EQ(player->things(), 1);
}

TEST(Pause, EveryDeviceOpensItAndItStopsTheWorldUntilItCloses) {
    for (const auto& [opens, closes] : {
             std::pair{"key Esc", "key Esc"},
             {"key Pause", "key Enter"},
             {"pad button start 1", "pad button b 1"},
             {"pad button select 1", "pad button a 1\n1.1 pad button a 0"},
             {"point picture menu.pause\n0.5 finger down 1\n0.5 finger up 1",
              "point picture menu.back\n1 finger down 1\n1 finger up 1"},
         }) {
        Player player(fmt::format("0.5 {}\n1 {}", opens, closes));
        EXPECT_EQ(player.until(0.95f).world().now(), 30) << opens;
        EXPECT_GT(player.until(1.5f).world().now(), 50) << closes;
        EXPECT_FALSE(shell_of(player).is_open());
    }
}

TEST(Pause, EscPutsTheToyBackFirst) {
    Player player("0.1 key 2\n0.2 key Esc\n0.4 key Esc");
    EXPECT_FALSE(shell_of(player.until(0.3f)).is_open());
    EXPECT_TRUE(shell_of(player.until(0.5f)).is_open());
}

TEST(Pause, NothingBehindItHearsTheControls) {
    Player player("0.1 key 7\n0.2 key Pause\n0.3 key F2\n0.3 key down W\n0.4 mouse move 0.02 0.5\n"
                  "0.4 mouse down left\n0.5 mouse up left\n0.6 key up W\n0.7 key Esc",
                  {}, lawn_with("person"));
    const Vec3 eye = player.until(0.15f).screen().camera().eye;
    EXPECT_LT(glm::distance(player.until(1.5f).screen().camera().eye, eye), 1e-4f);
    EXPECT_TRUE(player.screen().is_open());
    EXPECT_FALSE(player.events.contains("Hit"));
}

TEST(Pause, ItGoesBetweenTheThreeModesOnEveryDevice) {
    for (const Device device : {Device::mouse, Device::finger, Device::pad}) {
        Hands hands(device);
        EXPECT_TRUE(hands.press("menu.pause")
                        .press("menu.walk")
                        .wait(0.2f)
                        .run({}, {})
                        ->screen()
                        .walk()
                        .is_on());
        EXPECT_FALSE(hands.step("key Pause").press("menu.build").run({}, {})->screen().is_open());
        const auto player = hands.step("key Pause").press("menu.fly").wait(0.2f).run({}, {});
        EXPECT_TRUE(player->screen().is_open());
        EXPECT_FALSE(player->screen().walk().is_on());
    }
}

TEST(Pause, ItGetsEveryoneUpClearsPlaysTheLevelAndQuits) {
    const auto after = [](Hands hands, std::string_view card) {
        return hands.press("menu.pause").press(card).wait(0.1f).play(std::nullopt);
    };
    EXPECT_TRUE(after(Hands().swing(), "menu.getup")->world().creatures().count_down() == 0);
    EXPECT_EQ(after(Hands(), "menu.clear")->things(), 0);
    EXPECT_TRUE(after(Hands(), "menu.play")->world().systems().rules.is_on());
    EXPECT_TRUE(shell_of(*after(Hands(), "menu.quit")).wants_to_quit());
}

TEST(Menus, AShoulderTurnsToTheNextTabAndTakesTheRingThere) {
    Hands hands = in_settings(Device::pad).button("rb").wait(0.3f);
    EXPECT_EQ(shell_of(*hands.run({}, {})).hovered()->id, "tab.sound");
    EXPECT_EQ(shell_of(*hands.button("down").wait(0.3f).run({}, {})).hovered()->id, "master");
}

TEST(Menus, EveryTargetIsBigEnoughAndOnScreenWhateverItsShape) {
    for (const Vec2 size : {Vec2(1280, 720), Vec2(720, 1280), Vec2(3840, 2160)}) {
        Hands hands;
        for (const char* next : {"pause", "settings", "tab.sound", "tab.controls", "rebind",
                                 "use.1", "back", "back", "tester", "back", "tab.grown_ups"}) {
            hands.press(fmt::format("menu.{}", next));
        }
        Player player(hands.replay(), {.size = size});
        for (int step = 2; step < 36; step += 3) {
            const menu::Sheet& sheet =
                shell_of(player.until(0.05f * float(step) + 0.15f)).page()->sheet();
            for (const ui::Control& control : sheet.form().controls()) {
                const Vec2 dp = control.rect.size() / sheet.dp();
                EXPECT_TRUE(control.id.empty() || std::min(dp.x, dp.y) >= 47.9f) << control.id;
                EXPECT_TRUE(control.rect.low.x >= 0 && control.rect.high.x <= size.x) << control.id;
            }
        }
    }
}

TEST(Menus, MashingEveryKeyAndButtonBreaksNothing) {
    constexpr std::array mash{
        "key Up",          "key Down",      "key Left",       "key Right",       "key Enter",
        "key Tab",         "key Down",      "pad button a 1", "pad button a 0",  "mouse wheel -2",
        "mouse down left", "mouse up left", "joy hat 1 down", "joy hat 1 centre"};
    Random random(7);
    Hands hands = in_settings().press("menu.tab.controls").press("menu.rebind");
    for (int count = 0; count < 600; ++count) {
        hands.step(random.pick(mash), 0.02f);
    }
    EXPECT_NE(shell_of(*hands.run({}, {})).preferences(), Preferences{});
}

TEST(HintHand, ItActsOutTheNextStepAfterAWhileAndGoesWhenThePlayerActs) {
    const Scratch pictures;
    Player player("5 key 2", {.size = Vec2(640, 360), .screenshot = pictures / "end.png"});
    const HintHand& hand = player.modules().get<HintHand>();
    player.until(3);
    EXPECT_FALSE(hand.mime());
    player.until(4.9f);
    const Palette& palette = player.screen().palette();
    const Mime drag = hand.mime().value_or(Mime{});
    EXPECT_EQ(palette.card_at(drag.from), palette.find("person"));
    EXPECT_FALSE(palette.covers(drag.to.value_or(drag.from)));
    player.until(5.1f);
    EXPECT_FALSE(hand.mime());
    player.until(9.5f);
    EXPECT_EQ(hand.mime().value_or(Mime{}).from, drag.to);
}

} // namespace
} // namespace romp::test
