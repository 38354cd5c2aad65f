#include "input/desk.hpp"
#include "input/replay_recorder.hpp"

#include <gtest/gtest.h>

namespace romp::test {
namespace {

TEST(Typing, LettersAndKeysArriveInOrderAndShortcutsPause) {
    Desk desk;
    desk.play("0 key down W");
    desk.input.set_typing(true);
    const InputFrame frame = desk.play("0 key 1\n0 text héllo\n0 key Shift+Left\n0 key Backspace\n"
                                       "0 key Ctrl+Right\n0 key down Z\n0 key Enter\n0 key Esc");
    ASSERT_EQ(story(frame), "type; caret_left; erase_back; word_right; enter; close");
    EXPECT_EQ(frame.happenings[0].text, "héllo");
    EXPECT_TRUE(frame.happenings[1].shift);
    EXPECT_FALSE(frame.happenings[2].shift);
    EXPECT_EQ(frame.pan, Vec3(0));
    EXPECT_FALSE(frame.rewinding);

    desk.input.set_typing(false);
    EXPECT_EQ(story(desk.play("0 key 1\n0 key Backspace")), "picture_1");
}

TEST(Typing, AHeldEditingKeyRepeatsAfterAPause) {
    Desk desk;
    desk.input.set_typing(true);
    EXPECT_EQ(desk.play("0 key down Backspace", 20).happenings.size(), 1U);
    EXPECT_GT(desk.play("", 40).happenings.size(), 10U);
    EXPECT_EQ(story(desk.play("0 key up Backspace", 20)), "");
}

TEST(Typing, ARecordingTypesTheSameAgain) {
    Desk desk;
    ReplayRecorder recorder;
    ReplayPlayer player(or_throw(parse_replay("0 text \"a #\\\"é\"\n0 key Shift+Home", "typed")),
                        desk, [&](const SDL_Event& event) { recorder.handle(event); });
    ASSERT_TRUE(player.play_frame(frame_seconds));
    desk.input.set_typing(true);
    const InputFrame frame = desk.play(recorder.text());
    ASSERT_EQ(story(frame), "type; line_start");
    EXPECT_EQ(frame.happenings[0].text, "a #\"é");
    EXPECT_TRUE(frame.happenings[1].shift);
}

TEST(Input, HoldingZOrXRewindsButUndoDoesNot) {
    EXPECT_TRUE(Desk().play("0 key down Z").rewinding);
    EXPECT_TRUE(Desk().play("0 pad button x 1").rewinding);
    EXPECT_FALSE(Desk().play("0 key Z").rewinding);
    EXPECT_FALSE(Desk().play("0 key down Ctrl+Z\n0 key up Ctrl").rewinding);
}

TEST(Input, LookingInsideGivesButtonsOtherMeanings) {
    Desk desk;
    desk.input.set_context(InputContext::look);
    desk.play("0 pad button ls 1");
    const InputFrame frame = desk.play("0 pad button x 1\n0 pad button y 1\n0 pad button down 1\n"
                                       "0 pad button b 1\n0 key Ctrl+G\n0 key Delete\n0 key 1");
    EXPECT_EQ(story(frame), "remove; fit; focus_down; close; group; remove");
    EXPECT_FALSE(frame.rewinding);
}

TEST(Input, OnlyThePadsRingCanBeGuided) {
    Desk desk;
    desk.input.guide_ring({10, 20});
    EXPECT_EQ(story(desk.play("")), "");
    desk.play("0 pad button ls 1");
    desk.input.guide_ring({10, 20});
    EXPECT_EQ(story(desk.play("0 pad button a 1")), "moved 10,20; pressed 10,20");
}

TEST(Input, ASheetFollowsTwoFingersAndMovesAgainstTheStick) {
    const InputFrame frame = Desk().play("0 finger down 1 0.2 0.5\n0 finger down 2 0.4 0.5\n"
                                         "0 finger move 1 0.3 0.5\n0 finger move 2 0.5 0.5");
    EXPECT_NEAR(frame.slide.x, 100, 0.01f);
    EXPECT_NEAR(frame.pinch_centre.value_or(Vec2(0)).x, 400, 0.01f);
    EXPECT_LT(Desk().play("0 pad axis righty 1", 10).slide.y, -50);
    EXPECT_LT(Desk().play("0 pad axis rightx 1", 10).slide.x, -50);
}

} // namespace
} // namespace romp::test
