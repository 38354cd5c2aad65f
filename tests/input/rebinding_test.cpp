// Bindings as text, their triggers and chords, a game's actions, and telling devices apart.
#include "input/binding_text.hpp"
#include "input/desk.hpp"
#include "input/device_roll.hpp"
#include "input/hush.hpp"
#include "input/replay_recorder.hpp"

#include <gtest/gtest.h>

namespace romp::test {
namespace {

/// A desk on which Play's `action` has these controls.
std::unique_ptr<Desk> desk_with(Action action, std::string_view controls) {
    auto desk = std::make_unique<Desk>();
    Keymap& keymap = desk->input.keymap();
    keymap.rebind(keymap.with(ActionSet::play, action, or_throw(parse_bindings(action, controls))));
    return desk;
}

/// Only the actions: such as "use; undo".
std::string actions_in(InputFrame frame) {
    std::erase_if(frame.happenings,
                  [](const Happening& each) { return each.kind != Happening::Kind::action; });
    return story(frame);
}

std::string changes_in(const InputFrame& frame) {
    std::string text;
    for (const auto& [name, value] : frame.game_actions) {
        text += fmt::format("{}{} {:.2g}", text.empty() ? "" : "; ", name, value);
    }
    return text;
}

TEST(BindingText, EveryKindOfControlIsWrittenAsItWasRead) {
    for (const auto& [text, words] : std::initializer_list<std::pair<std::string, std::string>>{
             {"key Space", "Space"},
             {"key Comma", ","},
             {"letter Ctrl+Shift+Z", "Ctrl+Shift+Z"},
             {"mouse back", "Back click"},
             {"key Ctrl + wheel up", "Ctrl + Wheel up"},
             {"double-tap pad a", "Double-tap A"},
             {"hold pad lb + pad 2 paddle3", "Hold LB + Pad 2 Paddle3"},
             {"toggle pad lt", "Toggle LT"},
             {"pad righty-", "Right stick up"},
             {"tap pad down", "Tap D-pad down"},
             {"gyro 3 roll-left", "Gyro 3 roll-left"},
             {"joy 2 button 3", "Joy 2 button 3"},
             {"joy axis 4-", "Joy axis 4-"},
             {"joy hat 1 left", "Joy hat 1 left"}}) {
        const Bindings read = or_throw(parse_bindings(Action::use, text));
        EXPECT_EQ(text_of(read), text);
        EXPECT_EQ(words_for(read.at(0)), words);
    }
}

TEST(BindingText, NonsenseIsExplained) {
    EXPECT_EQ(parse_bindings({}, "key E, pad z").error().sentence,
              "Expected a pad's button or axis, such as a, lb, rt or leftx-, not \"z\".");
    for (const char* bad : {"E", "key", "key Hyper+E", "letter F1", "pad 17 a", "pad leftx",
                            "pad rt-", "joy axis 1", "joy button 0", "hold", "pad a +",
                            "pad a + pad b + pad x", "key Ctrl+A + key B", "key A key B"}) {
        EXPECT_FALSE(parse_bindings({}, bad)) << bad;
    }
}

TEST(Triggers, AHoldWaitsAndATapDoesNot) {
    const std::string brief = "0 key down K\n0.1 key up K";
    const std::string lengthy = "0 key down K\n0.6 key up K";
    EXPECT_EQ(actions_in(desk_with(Action::use, "hold key K")->play(brief, 60)), "");
    EXPECT_EQ(actions_in(desk_with(Action::use, "hold key K")->play(lengthy, 30)), "use");
    EXPECT_EQ(actions_in(desk_with(Action::use, "tap key K")->play(brief, 8)), "use");
    EXPECT_EQ(actions_in(desk_with(Action::use, "tap key K")->play(lengthy, 60)), "");
}

TEST(Triggers, OneButtonTellsATapFromADoubleTap) {
    const auto desk = desk_with(Action::use, "tap key K");
    Keymap& keymap = desk->input.keymap();
    keymap.rebind(keymap.with(ActionSet::play, Action::walk,
                              or_throw(parse_bindings(Action::walk, "double-tap key K"))));
    EXPECT_EQ(actions_in(desk->play("0 key K\n0.2 key K", 60)), "walk");
    EXPECT_EQ(actions_in(desk->play("0 key K\n0.5 key K", 90)), "use; use");
}

TEST(Triggers, AToggleLastsUntilTheNextPress) {
    const auto desk = desk_with(Action::rewind, "toggle pad paddle1");
    const std::string press = "0 pad button paddle1 1\n0 pad button paddle1 0";
    EXPECT_TRUE(desk->play(press, 60).rewinding);
    EXPECT_FALSE(desk->play(press).rewinding);
}

TEST(Rebinding, AChordMasksThePlainBinding) {
    const auto desk = desk_with(Action::use, "pad ls + pad y");
    EXPECT_EQ(actions_in(desk->play("0 pad button y 1\n0 pad button y 0")), "everyone_up");
    EXPECT_EQ(actions_in(desk->play("0 pad button ls 1\n0 pad button y 1")), "use");
}

TEST(Rebinding, AControlIsTakenFromTheActionThatHadIt) {
    const auto desk = desk_with(Action::everyone_up, "key Space, mouse right");
    EXPECT_EQ(actions_in(desk->play("0 key Space\n0 pad button y 1")), "everyone_up");
    EXPECT_EQ(desk->play("0 mouse down right\n0 mouse move 0.9 0.5").turn, Vec2(0));
    EXPECT_EQ(desk->input.keymap().reworded("[Space] or [Esc]", InputContext::play, Device::mouse),
              "[?] or [Esc]");
}

TEST(Rebinding, AUsualControlGivesWayToOlderSettingsAndToAGame) {
    Desk desk;
    Keymap& keymap = desk.input.keymap();
    EXPECT_EQ(actions_in(desk.play("0 key G")), "ping");
    keymap.rebind({.built_in = {{"play", {{"use", "key G"}}}}});
    EXPECT_EQ(actions_in(desk.play("0 key G")), "use");
    EXPECT_EQ(text_of(keymap.bindings_of(ActionSet::play, Action::ping)), "pad rs");

    keymap.rebind({});
    const std::vector<GameAction> actions{{"aim", "Aim", "key G, pad lt"}};
    ASSERT_TRUE(keymap.set_game_actions("darts", actions));
    desk.input.set_context(InputContext::walk);
    const InputFrame frame = desk.play("0 key G\n0 pad axis lt 1");
    EXPECT_TRUE(changes_in(frame).starts_with("aim 1"));
    EXPECT_EQ(actions_in(frame), "");
}

TEST(Rebinding, CtrlCanBeAnActionWithoutStoppingTheOtherKeys) {
    const auto desk = desk_with(Action::rewind, "key Ctrl");
    const InputFrame frame = desk->play("0 key down Ctrl\n0 key down W", 10);
    EXPECT_TRUE(frame.rewinding);
    EXPECT_GT(frame.pan.z, 0);
}

TEST(Rebinding, TwoPadsAndAJoystickAreKeptApart) {
    const auto desk = desk_with(Action::use, "pad 2 y, joy button 3, joy hat 1 up, joy axis 2+");
    EXPECT_EQ(actions_in(desk->play("0 pad button y 1\n0 pad 2 button y 1")), "everyone_up; use");
    EXPECT_EQ(actions_in(desk->play("0 joy button 3 1\n0 joy hat 1 up-left\n0 joy hat 1 up\n"
                                    "0 joy axis 2 0.55\n0 joy axis 2 0.45\n0 joy axis 2 0.6")),
              "use; use; use");
}

TEST(Rebinding, TheViewTurnsWithAGyroDegreeForDegree) {
    Desk desk;
    EXPECT_EQ(desk.play("0 pad gyro 0 0.05 0", 60).turn, Vec2(0));
    desk.input.keymap().rebind({.gyro = true});
    EXPECT_NEAR(desk.play("", 60).turn.x, 0.05f, 1e-4f);
    desk.input.set_feel({.sensitivity = 2, .invert_y = true});
    EXPECT_NEAR(desk.play("0 pad gyro 5 0 0", 60).turn.y, -10, 1e-3f);
}

TEST(Rebinding, TheLeftHandedPresetMirrorsKeysButtonsSticksAndHints) {
    Desk desk;
    desk.input.keymap().rebind({.left_handed = true});
    EXPECT_NEAR(desk.play("0 key down I\n0 key down A", 60).pan.z, 1, 1e-3f);
    EXPECT_TRUE(desk.play("0 mouse down right").pointer_down);
    EXPECT_LT(desk.play("0 pad axis leftx 1").turn.x, 0);
    EXPECT_EQ(actions_in(desk.play("0 key Ctrl+Z")), "undo");
    EXPECT_EQ(desk.input.keymap().reworded("[WASD] [E] [Space]", InputContext::walk, Device::mouse),
              "[IJKL] [O] [Space]");
}

TEST(GameActions, TheyMaskRompsOwnExceptForPauseAndThePointer) {
    Desk desk;
    const std::vector<GameAction> actions{{"honk", "Honk", "key Space, pad start, mouse left"},
                                          {"gas", "Gas", "pad rt"}};
    ASSERT_TRUE(desk.input.keymap().set_game_actions("cars", actions));
    InputFrame frame = desk.play("0 key Space");
    EXPECT_EQ(changes_in(frame), "honk 1; honk 0");
    EXPECT_EQ(actions_in(frame), "");
    EXPECT_EQ(actions_in(desk.play("0 pad button start 1\n0 pad button start 0")), "pause");
    frame = desk.play("0 pad axis rt 0.6");
    EXPECT_EQ(changes_in(frame), "gas 0.5");
    EXPECT_EQ(frame.zoom, 1);
    EXPECT_TRUE(desk.play("0 mouse down left").pointer_down);

    const std::vector<GameAction> bad{{"honk", "Honk", "kye E"}};
    EXPECT_TRUE(desk.input.keymap().set_game_actions("cars", bad).error().sentence.contains("kye"));
}

TEST(GameActions, AThumbHoldsOneAndAMenuEndsIt) {
    Desk desk;
    const std::vector<GameAction> actions{{"honk", "Honk", "key H"}};
    ASSERT_TRUE(desk.input.keymap().set_game_actions("cars", actions));
    desk.input.set_thumbs({.buttons = {{game_action(0), {500, 360}, 40}}});
    Hush hush;
    const InputFrame held = desk.play("0 finger down 1 0.5 0.5");
    hush.begin(held);
    EXPECT_EQ(changes_in(held), "honk 1");
    const InputFrame next = desk.play("0 key 1");
    hush.begin(next);
    EXPECT_EQ(changes_in(hush.quieten(next)), "honk 0");
    EXPECT_TRUE(story(hush.quieten(next)).starts_with("cancelled"));
    hush.begin(next);
    EXPECT_EQ(story(hush.quieten(next)) + changes_in(hush.quieten(next)), "");
}

TEST(DeviceRoll, TwinsKeepTheirNumbersWhicheverComesFirst) {
    for (const bool by_serial : {true, false}) {
        const KnownDevice one{"Pad", "0300", by_serial ? "a" : "", "usb-1"};
        const KnownDevice other{"Pad", "0300", by_serial ? "b" : "", by_serial ? "usb-1" : "usb-2"};
        std::vector<KnownDevice> known;
        EXPECT_EQ(number_for(one, known, {}), 1);
        EXPECT_EQ(number_for(other, known, {1}), 2);
        EXPECT_EQ(number_for(other, known, {}), 2);
        EXPECT_EQ(number_for(one, known, {2}), 1);
        EXPECT_EQ(number_for({"Wheel", "0400", "", "usb-1"}, known, {}), 3);
    }
}

TEST(ReplayRecorder, SeveralPadsJoysticksAndGyrosAreRecorded) {
    constexpr std::string_view text =
        "0 pad 2 attach\n0 pad 2 button paddle4 1\n"
        "0 pad gyro 0.25 -1.5 0\n0 joy attach\n0 joy 3 axis 7 -1\n"
        "0 joy button 40 1\n0 joy hat 2 down-left\n0 mouse down back\n";
    Desk desk;
    ReplayRecorder recorder;
    recorder.set_captured(true);
    ReplayPlayer player(or_throw(parse_replay(text, "")), desk,
                        [&](const SDL_Event& event) { recorder.handle(event); });
    ASSERT_TRUE(player.play_frame(frame_seconds));
    EXPECT_EQ(recorder.text(), text);
}

} // namespace
} // namespace romp::test
