// The settings' pages, and what each setting does.
#include "app/modules/picture.hpp"
#include "screens/shell/visitor.hpp"

#include <numeric>

namespace romp::test {
namespace {

/// The presses that answer the gate which is showing at the end of `hands`.
Hands through_gate(Hands hands) {
    constexpr auto words = std::to_array<std::string_view>(
        {"one", "two", "three", "four", "five", "six", "seven", "eight", "nine"});
    std::istringstream page(words_on_page(*hands.run({}, {})));
    for (std::string word; page >> word;) {
        std::erase(word, ',');
        if (const auto* found = std::ranges::find(words, word); found != words.end()) {
            hands.press(fmt::format("menu.digit.{}", found - words.begin() + 1));
        }
    }
    return hands;
}

TEST(Settings, ASliderIsDraggedOrSteppedAndRevertAndDefaultsUndoIt) {
    Hands hands =
        in_settings().press("menu.field_of_view").press("menu.done").press("menu.settings");
    hands.point("menu.field_of_view").step("key Right").step("key Right");
    const auto field_after = [](const Hands& done) {
        return to_degrees(done.run({}, {})->screen().camera().field_of_view);
    };
    EXPECT_NEAR(field_after(hands), 60, 1e-3f);
    EXPECT_NEAR(field_after(Hands(hands).press("menu.revert")), 56, 1e-3f);
    EXPECT_NEAR(field_after(Hands(hands).press("menu.defaults")), 42, 1e-3f);
}

TEST(Settings, AThingLandsWhereItIsDroppedWithAnyFieldOfViewAndInterfaceSize) {
    Hands hands = in_settings().press("menu.field_of_view").press("menu.interface_scale");
    const auto player =
        hands.step("key Pause").drag("crate", "world 2 0 -1").wait(0.5f).run({}, {});
    EXPECT_NEAR(player->screen().palette().scale(), 1.1f, 1e-4f);
    EXPECT_LT(glm::distance(player->position(1), Vec3(2, 0, -1)), 0.05f);
}

TEST(Settings, BrightnessAndQualityChangeThePictureAtOnce) {
    const Scratch pictures;
    Player player("", {.size = Vec2(160, 90), .screenshot = pictures / "end.png"},
                  lawn_with("crate"));
    Picture& picture = player.modules().get<Picture>();
    const auto lightness = [&] {
        const Image image = picture.renderer().capture(picture.list(), nullptr, 160, 90);
        return std::accumulate(image.rgba.begin(), image.rgba.end(), 0.0) /
               double(image.rgba.size());
    };
    player.until(0.05f);
    const double usual = lightness();
    shell_of(player).preferences().quality = Quality::quick;
    player.until(0.1f);
    EXPECT_EQ(picture.renderer().quality(), Quality::quick);
    EXPECT_NEAR(lightness(), usual, 2);
    shell_of(player).preferences().brightness = 0.5f;
    player.until(0.15f);
    EXPECT_LT(lightness(), usual - 20);
}

TEST(GrownUps, WrongNumbersGetNowhereAndTheRightOnesHideAToy) {
    const Hands at_gate = in_settings().press("menu.tab.grown_ups");
    Hands guessing = at_gate;
    for (int count = 0; count < 12; ++count) {
        guessing.press("menu.digit.5");
    }
    EXPECT_TRUE(page_has(*guessing.run({}, {}), "digit.5"));

    Hands hands = through_gate(at_gate).press("menu.toy.gun").press("menu.toy.crate");
    hands.press("menu.tab.picture").press("menu.vsync").press("menu.defaults").step("key Pause");
    const auto player = hands.run({}, {});
    EXPECT_EQ(player->screen().palette().find("gun"), nullptr);
    EXPECT_NE(player->screen().palette().find("fire"), nullptr);
    Hands(hands).step("key F2").point("barrel").run({}, {});
    hands.step("key F2").point("crate").run({}, {})->expected_errors = 1;
}

TEST(GrownUps, ALockedQuitAsksForThem) {
    Hands hands = through_gate(in_settings().press("menu.tab.grown_ups"));
    hands.press("menu.lock_quit").press("menu.back").press("menu.quit");
    EXPECT_FALSE(shell_of(*hands.run({}, {})).wants_to_quit());
    EXPECT_TRUE(shell_of(*through_gate(hands).run({}, {})).wants_to_quit());
}

Hands in_controls(Device device = Device::mouse) {
    return in_settings(device).press("menu.tab.controls").press("menu.rebind");
}

std::string controls_for(const Player& player, const char* action) {
    return shell_of(player).preferences().rebindings.built_in["play"][action];
}

TEST(RebindingPage, ANewKeyWorksAndTheHintNamesIt) {
    Hands hands = in_controls().press("menu.put_back.1").press("menu.change").step("key Shift+K");
    hands.step("key Pause").step("key 2");
    auto player = hands.run({}, {});
    EXPECT_TRUE(player->modules()
                    .get<Controls>()
                    .reworded(player->screen().hint())
                    .contains("[Shift+K] puts"));
    EXPECT_EQ(hands.step("key Esc").run({}, {})->screen().chosen().id, "person");
    EXPECT_EQ(hands.step("key Shift+K").run({}, {})->screen().chosen().id, "grab");
}

TEST(RebindingPage, APadChoosesAChordItsTriggerAndItsOwnPad) {
    Hands hands = in_controls(Device::pad).press("menu.use.add");
    hands.step("pad 2 button paddle1 1").step("pad 2 button b 1").step("pad 2 button b 0");
    hands.step("pad 2 button paddle1 0").press("menu.trigger.double-tap").press("menu.only");
    EXPECT_EQ(controls_for(*hands.run({}, {}), "use"),
              "key Space, double-tap pad paddle1 + pad 2 b");
}

TEST(RebindingPage, ItHearsJoysticksGyrosAndTheWheelAndGivesUpOnSilence) {
    for (const auto& [steps, heard] : {
             std::pair{std::array{"joy 2 axis 3 -1", "joy 2 axis 3 0"}, "joy 2 axis 3-"},
             {{"pad gyro 0 0 2.5", "pad gyro 0 0 0"}, "gyro roll-left"},
             {{"mouse wheel 1", "mouse leave"}, "wheel up"},
         }) {
        const auto player =
            in_controls().press("menu.use.add").step(steps[0]).step(steps[1]).run({}, {});
        EXPECT_EQ(controls_for(*player, "use"), fmt::format("key Space, {}", heard));
    }
    EXPECT_TRUE(page_has(*in_controls().press("menu.use.add").wait(6.5f).run({}, {}), "use.add"));
}

TEST(RebindingPage, TryingAnotherActionsKeyOnTheWayLeavesThatActionAlone) {
    Hands hands = in_controls().press("menu.use.add").step("key Z");
    EXPECT_EQ(controls_for(*hands.run({}, {}), "rewind"), "pad x");
    EXPECT_FALSE(shell_of(*hands.press("menu.trigger.double-tap").run({}, {}))
                     .preferences()
                     .rebindings.built_in["play"]
                     .contains("rewind"));
}

TEST(TesterPage, ItShowsWhatIsPressedAndOnlyAHeldButtonLeaves) {
    Hands hands = in_settings().press("menu.tab.controls").press("menu.tester");
    const std::string words =
        words_on_page(*hands.button("b").step("joy 3 button 7 1").step("key Esc").run({}, {}));
    EXPECT_TRUE(words.contains("Esc\nJoy 3 button 7\nPad 1 B\n")) << words;
    EXPECT_TRUE(page_has(*hands.step("pad button b 1").wait(1).run({}, {}), "tester"));
}

TEST(RebindingPage, AControlIsRemovedAndEachTabGoesBackToItsOwnUsualOnes) {
    Hands hands = in_controls().press("menu.use.1").press("menu.remove");
    const auto is_usual = [](const Hands& these) {
        return shell_of(*these.run({}, {})).preferences().rebindings == Rebindings{};
    };
    EXPECT_FALSE(is_usual(hands));
    EXPECT_FALSE(is_usual(hands.press("menu.tab.walk").press("menu.defaults")));
    EXPECT_TRUE(is_usual(hands.press("menu.tab.play").press("menu.defaults")));
}

TEST(Settings, ALeftHandersStickIsOnTheRight) {
    const auto stick_after = [](Hands hands) {
        return hands.press("menu.done")
            .press("menu.walk")
            .wait(0.2f)
            .run({}, {})
            ->screen()
            .walk()
            .thumbs()
            .stick;
    };
    Hands hands = in_settings(Device::finger).press("menu.tab.controls");
    const Vec2 usual = stick_after(hands);
    EXPECT_EQ(stick_after(hands.press("menu.left_handed")), Vec2(1280 - usual.x, usual.y));
}

} // namespace
} // namespace romp::test
