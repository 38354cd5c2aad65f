#include "base/random.hpp"
#include "input/desk.hpp"
#include "input/open_pads.hpp"

#include <SDL3/SDL.h>
#include <gtest/gtest.h>

namespace romp::test {
namespace {

TEST(Input, MouseFingerAndPadTellTheSameStoryInOneFrame) {
    for (const auto& [before, down, up, device] : {
             std::tuple{"", "mouse down left", "mouse up left", Device::mouse},
             std::tuple{"", "finger down 1", "finger up 1", Device::finger},
             std::tuple{"0 pad attach", "pad button a 1", "pad button a 0", Device::pad},
         }) {
        const InputFrame frame = Desk().play(fmt::format(
            "{}\n0 point picture person\n0 {}\n0 point world 1 1 0\n0 {}", before, down, up));
        EXPECT_TRUE(story(frame).ends_with(
            "moved 100,650; pressed 100,650; moved 600,300; released 600,300"))
            << story(frame);
        EXPECT_EQ(frame.device, device);
        EXPECT_EQ(frame.has_pointer, device != Device::finger);
        EXPECT_EQ(frame.ring, device == Device::pad ? 1 : 0);
    }
}

TEST(Input, MousePositionsAreInPixelsOnADenseScreen) {
    Input input;
    input.set_view({2000, 1440}, 2);
    input.handle({.motion = {.type = SDL_EVENT_MOUSE_MOTION, .x = 30, .y = 40}});
    EXPECT_EQ(input.next_frame(frame_seconds).pointer, Vec2(60, 80));
}

TEST(Input, AMouseOutsideTheWindowHoversNowhereButKeepsItsDrag) {
    EXPECT_FALSE(Desk().play("0 mouse move 0.1 0.5\n0 mouse leave").has_pointer);
    EXPECT_TRUE(Desk().play("0 mouse down left\n0 mouse leave").has_pointer);
    EXPECT_FALSE(Desk().play("0 mouse down left\n0 mouse leave\n0 mouse up left").has_pointer);
}

TEST(Input, EchoesOfTouchAndMouseAreIgnored) {
    Input input;
    input.handle({.button = {.type = SDL_EVENT_MOUSE_BUTTON_DOWN,
                             .which = SDL_TOUCH_MOUSEID,
                             .button = SDL_BUTTON_LEFT}});
    input.handle({.tfinger = {.type = SDL_EVENT_FINGER_DOWN, .touchID = SDL_MOUSE_TOUCHID}});
    EXPECT_EQ(story(input.next_frame(frame_seconds)), "");
}

TEST(Input, ASecondFingerCancelsAndTheOneLeftIsNoPointer) {
    Desk desk;
    EXPECT_EQ(story(desk.play("0 finger down 1 0.1 0.5\n0 finger down 2 0.2 0.5\n0 finger up 2\n"
                              "0 finger move 1 0.3 0.5\n0 finger up 1")),
              "moved 100,360; pressed 100,360; cancelled 100,360");
    EXPECT_TRUE(desk.play("0 finger down 1 0.1 0.5").pointer_down);
}

TEST(Input, FingersPinchTwistAndDragTheCamera) {
    const std::string two = "0 finger down 1 0.41 0.5\n0 finger down 2 0.59 0.5\n";
    const InputFrame spread =
        Desk().play(two + "0 finger move 1 0.32 0.5\n0 finger move 2 0.68 0.5");
    EXPECT_NEAR(spread.zoom, 0.5f, 1e-4f);
    EXPECT_NEAR(glm::length(spread.turn), 0, 1e-4f);

    const InputFrame clockwise =
        Desk().play(two + "0 finger move 1 0.5 0.375\n0 finger move 2 0.5 0.625");
    EXPECT_NEAR(clockwise.turn.x, pi / 2, 1e-3f);
    EXPECT_NEAR(clockwise.zoom, 1, 1e-4f);

    const InputFrame three =
        Desk().play(two + "0 finger down 3 0.5 0.5\n0 finger move 1 0.51 0.5\n0 finger move 2 0.69 "
                          "0.5\n0 finger move 3 0.6 0.5");
    EXPECT_NEAR(three.drag.x, 100, 0.01f);
    EXPECT_EQ(three.turn, Vec2(0));
}

TEST(Input, EveryDeviceTurnsAndZoomsTheSameWay) {
    for (const char* right_and_down : {
             "0 mouse down right\n0 mouse move 0.6 0.6",
             "0 finger down 1 0 0\n0 finger down 2 0.5 0\n0 finger move 1 0.1 0.1\n0 finger move 2 "
             "0.6 0.1",
             "0 pad axis rightx 1\n0 pad axis righty 1",
         }) {
        const Vec2 turn = Desk().play(right_and_down).turn;
        EXPECT_LT(turn.x, -0.01f) << right_and_down;
        EXPECT_LT(turn.y, -0.01f) << right_and_down;
    }
    EXPECT_LT(Desk().play("0 mouse wheel 1").zoom, 1);
    EXPECT_EQ(Desk().play("0 mouse wheel -3").wheel, -3);
    EXPECT_LT(Desk().play("0 pad axis rt 1").zoom, 1);
    EXPECT_GT(Desk().play("0 pad axis lt 1").zoom, 1);
    EXPECT_EQ(Desk().play("0 mouse down middle\n0 mouse move 0.75 0.5").drag, Vec2(250, 0));
}

TEST(Input, TheRingHasADeadZoneASquaredResponseAndFadesWhenIdle) {
    EXPECT_EQ(Desk().play("0 pad axis leftx 0.19", 30).pointer, Vec2(500, 360));
    EXPECT_NEAR(Desk().play("0 pad axis leftx 1", 30).pointer.x, 500 + 450, 0.5f);
    EXPECT_NEAR(Desk().play("0 pad axis leftx 0.6", 30).pointer.x, 500 + 450 / 4.0f, 0.5f);
    EXPECT_EQ(Desk().play("0 pad button x 1", 4 * 60).ring, 1);
    EXPECT_EQ(Desk().play("0 pad button x 1", 5 * 60 + 1).ring, 0);
    EXPECT_EQ(Desk().play("0 pad button a 1", 6 * 60).ring, 1);
}

TEST(Input, TheRingPansOnlyWhilePushedAgainstTheEdge) {
    Desk desk;
    EXPECT_EQ(desk.play("0 pad axis lefty -1", 20).pan, Vec3(0));
    desk.play("", 10);
    EXPECT_NEAR(desk.play("", 60).pan.z, 1, 1e-3f);
    EXPECT_EQ(desk.play("0 pad axis lefty 0", 10).pan, Vec3(0));
}

TEST(Input, APadComingAndGoingLeavesAnotherDevicesDragAlone) {
    for (const char* down : {"mouse down left", "finger down 1"}) {
        const InputFrame frame =
            Desk().play(fmt::format("0 {}\n0.1 pad attach\n0.2 pad axis leftx 1\n0.3 pad button a "
                                    "1\n0.4 pad button a 0\n0.5 pad detach",
                                    down),
                        60);
        EXPECT_EQ(story(frame), "moved 500,360; pressed 500,360");
        EXPECT_TRUE(frame.pointer_down);
        EXPECT_NE(frame.device, Device::pad);
    }
}

TEST(Input, PullingTheDraggingPadSetsTheThingDownAndStopsItsSticks) {
    Desk desk;
    desk.play("0 pad button a 1\n0 pad axis leftx 1\n0 pad axis rightx 1", 10);
    desk.input.handle({.gdevice = {.type = SDL_EVENT_GAMEPAD_REMOVED, .which = 7}});
    EXPECT_TRUE(desk.play("").pointer_down) << "That was another pad.";
    const InputFrame frame = desk.play("0 pad detach", 10);
    EXPECT_EQ(story(frame), "released 665,360");
    EXPECT_EQ(frame.turn, Vec2(0));
    EXPECT_EQ(frame.ring, 0);
}

TEST(Input, JitterDoesNotStealThePointer) {
    const std::string pad = "0 pad button x 1\n0 mouse move 0.502 0.5\n0 mouse move 0.499 0.5\n";
    EXPECT_EQ(Desk().play(pad).device, Device::pad);
    EXPECT_EQ(Desk().play(pad + "0 mouse move 0.6 0.5").device, Device::mouse);
    EXPECT_EQ(Desk().play("0 pad button a 1\n0 mouse move 0.9 0.9").pointer, Vec2(500, 360));
    EXPECT_EQ(Desk().play("0 mouse move 0.1 0.1\n0 pad axis leftx 0.1").device, Device::mouse);
}

TEST(Input, KeysAndButtonsAskForTheirActions) {
    EXPECT_EQ(story(Desk().play("0 key Space\n0 key Esc\n0 key 3\n0 key Z\n0 key Ctrl+Z\n0 key "
                                "Ctrl+Y\n0 key Ctrl+Shift+Z\n0 key F1")),
              "use; put_back; picture_3; undo; redo; redo; developer_panels");
    Desk desk;
    desk.play("0 pad button x 1");
    EXPECT_EQ(story(desk.play("0 pad button b 1\n0 pad button y 1\n0 pad button rb 1\n0 pad button "
                              "left 1\n0 pad button down 1\n0 pad button up 1")),
              "put_back; everyone_up; next_picture; previous_picture; undo; redo");
}

TEST(Input, EveryActionIsBoundAndFoundByItsName) {
    Bindings bindings = typing_bindings();
    for (std::size_t context = 0; context < input_context_count; ++context) {
        bindings.append_range(usual_bindings(static_cast<InputContext>(context)));
    }
    for (int number = 0; number < action_count; ++number) {
        const auto action = static_cast<Action>(number);
        EXPECT_EQ(action_named(name_of(action)), action);
        EXPECT_TRUE(action == Action::type ||
                    std::ranges::contains(bindings, action, &InputBinding::action))
            << name_of(action);
    }
}

TEST(Input, OnAFrenchKeyboardOneKeyPansForwardAndUndoes) {
    SDL_Event event{.key = {.type = SDL_EVENT_KEY_DOWN, .scancode = SDL_SCANCODE_W, .key = SDLK_Z}};
    Input input;
    input.handle(event);
    EXPECT_EQ(input.next_frame(1).pan, z_axis);
    event.key.mod = SDL_KMOD_RCTRL | SDL_KMOD_NUM;
    input.handle(event);
    const InputFrame& frame = input.next_frame(frame_seconds);
    EXPECT_EQ(story(frame), "undo");
    EXPECT_EQ(frame.pan, Vec3(0));
}

TEST(Input, ShiftPansFaster) {
    EXPECT_NEAR(Desk().play("0 key down D", 60).pan.x, 1, 1e-3f);
    EXPECT_GT(Desk().play("0 key down Shift\n0 key down D", 60).pan.x, 2);
}

TEST(Input, UndoRepeatsOnlyWhileAllOfItsKeysAreHeld) {
    EXPECT_EQ(story(Desk().play("0 key down Ctrl+Z", 20)), "undo");
    EXPECT_EQ(story(Desk().play("0 key down Ctrl+Z\n0.55 key up Ctrl", 120)), "undo; undo; undo");
    EXPECT_EQ(story(Desk().play("0 key down Space", 120)), "use");
}

TEST(Input, LosingFocusReleasesKeysAndCancelsTheDrag) {
    const InputFrame frame = Desk().play("0 key down W\n0 mouse down left\n0 mouse down right\n0 "
                                         "unfocus\n0 mouse move 0.6 0.5\n0 mouse up left");
    EXPECT_EQ(story(frame), "moved 500,360; pressed 500,360; cancelled 500,360; moved 600,360");
    EXPECT_EQ(frame.pan, Vec3(0));
    EXPECT_EQ(frame.turn, Vec2(0));
}

TEST(Input, EveryPressEndsExactlyOnceHoweverDevicesAreMixed) {
    constexpr std::array steps{"mouse down left",
                               "mouse up left",
                               "mouse move 0.2 0.3",
                               "mouse leave",
                               "pad button a 1",
                               "pad button a 0",
                               "pad axis leftx 1",
                               "pad detach",
                               "unfocus",
                               "key 1",
                               "finger down 1",
                               "finger down 1\n0 finger up 1",
                               "finger down 2\n0 finger cancel 2"};
    Desk desk;
    Random random(1);
    bool down = false;
    int presses = 0;
    for (int count = 0; count < 3000; ++count) {
        const InputFrame frame = desk.play(fmt::format("0 {}", random.pick(steps)));
        for (const Happening& happening : frame.happenings) {
            using enum Happening::Kind;
            if (happening.kind != moved && happening.kind != action) {
                ASSERT_NE(down, happening.kind == pressed);
                down = !down;
                presses += down ? 1 : 0;
            }
        }
        ASSERT_EQ(frame.pointer_down, down);
    }
    EXPECT_GT(presses, 100);
}

TEST(OpenPads, APadIsHeardFromWhilePluggedIn) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    ASSERT_TRUE(SDL_InitSubSystem(SDL_INIT_GAMEPAD)) << SDL_GetError();
    {
        OpenPads pads;
        Input input;
        const auto pump = [&] {
            for (SDL_Event event; SDL_PollEvent(&event);) {
                if (pads.handle(event)) {
                    input.handle(event);
                }
            }
            return input.next_frame(frame_seconds);
        };
        pump();
        const std::size_t real_pads = pads.count();
        const SDL_VirtualJoystickDesc description{.version = sizeof description,
                                                  .type = SDL_JOYSTICK_TYPE_GAMEPAD,
                                                  .naxes = SDL_GAMEPAD_AXIS_COUNT,
                                                  .nbuttons = SDL_GAMEPAD_BUTTON_COUNT};
        const SDL_JoystickID id = SDL_AttachVirtualJoystick(&description);
        pump();
        EXPECT_EQ(pads.count(), real_pads + 1);
        SDL_SetJoystickVirtualButton(SDL_GetJoystickFromID(id), SDL_GAMEPAD_BUTTON_SOUTH, true);
        EXPECT_TRUE(pump().pointer_down);
        SDL_DetachVirtualJoystick(id);
        EXPECT_EQ(story(pump()), "released 640,360");
        EXPECT_EQ(pads.count(), real_pads);
    }
    SDL_Quit();
}

} // namespace
} // namespace romp::test
