#include "input/desk.hpp"
#include "input/replay_recorder.hpp"
#include "support/scratch.hpp"

#include <SDL3/SDL_events.h>
#include <gtest/gtest.h>

namespace romp::test {
namespace {

std::string complaint(std::string_view text) {
    const Result<Replay> replay = parse_replay(text, "a.replay");
    return replay ? "none" : replay.error().headline();
}

TEST(Replay, MistakesAreNamedWithTheirLineAndColumn) {
    EXPECT_EQ(complaint("# fine\n\n0.2 mouse down lef"),
              "a.replay:3:16: Expected left, right, middle, back or forward, not \"lef\".");
    EXPECT_EQ(complaint("1 point world 0 0 # z"),
              "a.replay:1:19: This step ends too soon: it needs z in metres.");
    EXPECT_EQ(complaint("1 pad attach now"),
              "a.replay:1:14: Expected the end of the line, not \"now\".");
    for (const char* bad :
         {"nan pad attach", "inf pad attach", "-1 pad attach", "1e999 pad attach", "0,5 pad attach",
          "1", "1 jump", "1 mouse move nan 0", "1 point world 1e39 0 0", "1 pad axis leftx 2",
          "1 pad button a 2", "1 key Ctrl+", "1 key Bonk", "1 key down", "1 finger down 1.5 0 0",
          "1 rewind -1", "1 text \"open", "1 screenshot"}) {
        EXPECT_TRUE(complaint(bad).starts_with("a.replay:1:")) << bad;
    }
}

TEST(Replay, FilesFromWindowsLoadAndOversizedOnesAreRefused) {
    const Scratch scratch;
    const auto path = scratch.write("a.replay", "\xef\xbb\xbf"
                                                "1\tpad attach\r\n2 key Up\r\n");
    EXPECT_EQ(or_throw(load_replay(path)).steps.size(), 2U);
    std::filesystem::resize_file(path, largest_replay + 1);
    EXPECT_TRUE(load_replay(path).error().sentence.contains("32 MB"));
    EXPECT_FALSE(load_replay(scratch / "missing.replay"));
}

TEST(Replay, StepsPlayByTimeThenByLine) {
    EXPECT_EQ(story(Desk().play("0.2 key 4\n0.1 key 2\n0.1 key 3\n0 key 1", 30)),
              "picture_1; picture_2; picture_3; picture_4");
}

TEST(Replay, AStepPlaysInTheNearestFrame) {
    for (const auto& [time, frame] : {std::pair{"0", 0},
                                      {"0.008", 0},
                                      {"0.009", 1},
                                      {"0.3", 18},
                                      {"1.1", 66},
                                      {"600.7", 36042}}) {
        Desk desk;
        ReplayPlayer player(or_throw(parse_replay(fmt::format("{} key 1", time), "")), desk,
                            [](const SDL_Event&) {});
        int played = -1;
        for (; !player.finished(); ++played) {
            ASSERT_TRUE(player.play_frame(frame_seconds));
        }
        EXPECT_EQ(played, frame);
    }
}

TEST(Replay, ScreenshotsAndRewindsReachTheStage) {
    Desk desk;
    desk.play("0 screenshot my bonk.png  # nice\n0 rewind 2.5");
    EXPECT_EQ(desk.pictures, std::vector<std::filesystem::path>{"my bonk.png"});
    EXPECT_EQ(desk.rewound, 2.5f);
}

TEST(Replay, AStepThatFailsNamesItsLine) {
    Desk desk;
    ReplayPlayer player(
        or_throw(parse_replay("\n0 point picture dragon\n0 finger up 4", "a.replay")), desk,
        [](const SDL_Event&) {});
    EXPECT_EQ(player.play_frame(frame_seconds).error().headline(),
              "a.replay:2: There is no such picture.");
    EXPECT_EQ(player.play_frame(frame_seconds).error().headline(),
              "a.replay:3: That finger isn't down.");
}

TEST(ReplayRecorder, RecordingAReplayGivesTheSameText) {
    constexpr std::string_view text = R"(0 mouse move 0.5 0.4
0.017 mouse down left
0.1 mouse up left
0.1 mouse wheel -3
0.2 mouse leave
0.3 key down Ctrl
0.3 key down Z
0.3 key up Ctrl
0.4 key up Z
0.4 key down KeypadPlus
0.5 text héllo
0.5 text " a # \"b\" \\"
0.6 finger down 1 0.4 0.5
0.6 finger down 2 0.6 0.5
0.7 finger move 2 0.65 0.12345
0.8 finger up 1 0.4 0.5
0.8 finger cancel 2 0.65 0.5
1 pad attach
1.1 point screen 0.25 0.75
1.1 pad axis leftx -1
1.2 pad button select 1
1.3 pad button select 0
1.4 pad detach
1.5 unfocus
)";
    Desk desk;
    desk.density = 2;
    ReplayRecorder recorder;
    recorder.set_view(desk.size, desk.density);
    ReplayPlayer player(or_throw(parse_replay(text, "")), desk,
                        [&](const SDL_Event& event) { recorder.handle(event); });
    while (!player.finished()) {
        ASSERT_TRUE(player.play_frame(frame_seconds));
        recorder.next_frame(frame_seconds);
    }
    EXPECT_EQ(recorder.text(), text);
}

TEST(ReplayRecorder, AShortcutOnAFrenchKeyboardPlaysBackAsThatShortcut) {
    ReplayRecorder recorder;
    recorder.handle({.key = {.type = SDL_EVENT_KEY_DOWN, .scancode = SDL_SCANCODE_RCTRL}});
    recorder.handle({.key = {.type = SDL_EVENT_KEY_DOWN,
                             .scancode = SDL_SCANCODE_W,
                             .key = SDLK_Z,
                             .mod = SDL_KMOD_RCTRL}});
    recorder.handle({.key = {.type = SDL_EVENT_KEY_UP, .scancode = SDL_SCANCODE_W, .key = SDLK_Z}});
    EXPECT_EQ(story(Desk().play(recorder.text(), 60)), "undo");
}

} // namespace
} // namespace romp::test
