#include "assets/gif.hpp"
#include "screens/player.hpp"
#include "screens/rewind/rewind_screen.hpp"

#include <gif_lib.h>

namespace romp::test {
namespace {

namespace fs = std::filesystem;

std::string click(float at, std::string_view picture) {
    return fmt::format("{0} point picture {1}\n{0} mouse down left\n{0} mouse up left\n", at,
                       picture);
}

Simulation& simulation_of(const Player& player) {
    return player.modules().get<Simulation>();
}

RewindScreen& strip_of(const Player& player) {
    return player.modules().get<RewindScreen>();
}

Level falling_ball() {
    return lawn_with("ball", {0, 30, 0});
}

struct Film {
    int width = 0;
    bool loops = false;
    /// The colour of each pixel, once each frame has been laid over those before it.
    std::vector<std::vector<Vec3>> frames;
};

Film decode_gif(const fs::path& path) {
    Film film;
    int fault = 0;
    GifFileType* gif = DGifOpenFileName(path.c_str(), &fault);
    if (gif != nullptr && DGifSlurp(gif) == GIF_OK) {
        film.width = gif->SWidth;
        film.loops = gif->SavedImages[0].ExtensionBlocks[0].Function == APPLICATION_EXT_FUNC_CODE;
        std::vector<Vec3> showing(static_cast<std::size_t>(gif->SWidth) * gif->SHeight, Vec3(-999));
        for (int frame = 0; frame < gif->ImageCount; ++frame) {
            GraphicsControlBlock control{};
            DGifSavedExtensionToGCB(gif, frame, &control);
            for (std::size_t pixel = 0; pixel < showing.size(); ++pixel) {
                const int index = gif->SavedImages[frame].RasterBits[pixel];
                const GifColorType colour = gif->SColorMap->Colors[index];
                if (index != control.TransparentColor) {
                    showing[pixel] = Vec3(colour.Red, colour.Green, colour.Blue);
                }
            }
            film.frames.push_back(showing);
        }
    }
    if (gif != nullptr) {
        DGifCloseFile(gif, &fault);
    }
    return film;
}

} // namespace

TEST(RewindStrip, ARunThatRewindsAndPlaysOnEndsOnTheHashOfOneThatNeverDid) {
    const std::string bonk = click(0.1f, "bat") + "0.2 point world 0 1.1 0\n0.3 key Space\n";
    Player straight(bonk, {}, lawn_with("person"));
    Player rewound(bonk + "3 rewind 2.5\n", {}, lawn_with("person"));
    straight.until(3.5f);
    rewound.until(6);
    ASSERT_TRUE(straight.is_down(1));
    ASSERT_EQ(rewound.world().now(), straight.world().now());
    EXPECT_EQ(rewound.world().hash(), straight.world().hash());
}

TEST(RewindStrip, GoingTooFarStopsAtTheStartAndTheReportForgetsWhatWasDropped) {
    const Scratch scratch;
    Player player("2 rewind 500", {.report = scratch / "report.json"}, lawn_with("person"));
    simulation_of(player.until(1)).send(command::Place{.block = "cone", .position = {3, 0, 0}});
    EXPECT_EQ(player.until(1.5f).things(), 2);
    EXPECT_EQ(player.until(2.1f).things(), 1);
    EXPECT_LT(player.world().now(), 10);
    player.modules().stop();
    EXPECT_TRUE(scratch.read("report.json").contains("person"));
    EXPECT_FALSE(scratch.read("report.json").contains(R"("target": 2)"));
}

TEST(RewindStrip, DraggingTheHandleSimulatesNothingAndLettingGoPlaysOnFromThere) {
    Player player(click(0.1f, "rewind") + R"(2.0 point picture rewind.handle
                                             2.1 finger down 1
                                             2.2 finger move 1 0.78 0.82
                                             3.0 finger up 1)",
                  {}, falling_ball());
    const std::uint64_t held = player.until(2.15f).world().hash();
    const Moment* shown = strip_of(player.until(2.9f)).shown();
    ASSERT_NE(shown, nullptr);
    const Tick tick = shown->tick;
    EXPECT_EQ(player.world().hash(), held);
    EXPECT_LT(tick, player.world().now() - 30);
    EXPECT_GT(shown->things.at(0).pose.position.y, player.position(1).y + 5);

    EXPECT_EQ(strip_of(player.until(3.1f)).shown(), nullptr);
    EXPECT_GT(player.world().now(), tick);
    EXPECT_LE(player.world().now(), tick + 7);
}

TEST(RewindStrip, HoldingThePadButtonRunsTimeBackEverFaster) {
    Player player("0 pad attach\n8 pad button x 1\n10.5 pad button x 0\n", {}, falling_ball());
    const Tick start = simulation_of(player.until(8)).shown_tick();
    const Tick after_one = simulation_of(player.until(9)).shown_tick();
    const Tick after_two = simulation_of(player.until(10)).shown_tick();
    EXPECT_LT(after_one, start - 50);
    EXPECT_GT(after_one - after_two, start - after_one);
    EXPECT_FALSE(strip_of(player.until(10.6f)).is_open());
    EXPECT_LT(player.world().now(), after_two);
}

TEST(RewindStrip, ButtonsStepBothWaysSlowTimeDownAndLeaveItRunningWhenClosed) {
    Player player(click(0.1f, "rewind") + click(1, "rewind.back") + click(1.1f, "rewind.back") +
                      click(1.2f, "rewind.forward") + click(1.3f, "rewind.forward") +
                      click(1.4f, "rewind.forward") + click(1.5f, "rewind.slow") +
                      click(1.6f, "rewind.pause") + click(3, "rewind.close"),
                  {}, falling_ball());
    const Simulation& simulation = simulation_of(player);
    const Tick paused_at = player.until(1.15f).world().now();
    EXPECT_EQ(simulation.shown_tick(), paused_at - 2);
    EXPECT_EQ(player.until(1.35f).world().now(), paused_at);
    EXPECT_EQ(simulation.shown(), nullptr);
    EXPECT_EQ(player.until(1.55f).world().now(), paused_at + 1);

    const Tick slow_from = player.until(1.9f).world().now();
    EXPECT_EQ(player.until(2.9f).world().now(), slow_from + 15);
    const Tick closed_at = player.until(3.1f).world().now();
    EXPECT_EQ(player.until(4.1f).world().now(), closed_at + 60);
    EXPECT_FALSE(strip_of(player).is_open());
    EXPECT_EQ(player.screen().chosen().id, "grab");
}

TEST(RewindStrip, PlayGoesOnWithTheNewestScript) {
    const auto scoring = [](int points) {
        return Script{
            .text = fmt::format(R"(hook.Add("Placed", "score", function() play.addScore({}) end))",
                                points)};
    };
    Level level;
    level.scripts.set(ScriptKey::of_level(), scoring(1));
    Player player("2 rewind 1.5", {}, level);
    simulation_of(player.until(1)).send(command::SetScript{ScriptKey::of_level(), scoring(10)});
    simulation_of(player.until(2.1f)).send(command::Place{.block = "cone"});
    ASSERT_LT(player.until(2.2f).world().now(), 60);
    EXPECT_EQ(player.world().score(), 10);
}

TEST(RewindStrip, WhatWasInTheHandBackThenIsSetDown) {
    Player player(R"(0.1 point world 0 0.4 0
                     0.2 mouse down left
                     0.4 point world 1 0.4 0
                     1.5 mouse up left
                     2.5 rewind 1.5)",
                  {}, lawn_with("crate"));
    ASSERT_NE(player.until(1).world().player().hand.carried(), nullptr);
    ASSERT_LT(player.until(2.6f).world().now(), 80);
    EXPECT_EQ(player.world().player().hand.carried(), nullptr);
}

TEST(RewindStrip, PhotosAndClipsAreSavedBesideWhatIsThereAlready) {
    const Scratch album;
    album.write("photo-1.png", "mine");
    const fs::path was = fs::current_path();
    fs::current_path(album.path());
    {
        Player player(
            click(0.05f, "rewind") + click(0.1f, "rewind.photo") + click(0.2f, "rewind.clip"),
            {.size = Vec2(640, 360), .quality = Quality::quick}, lawn_with("ball", {0, 1, 0}));
        player.until(0.25f).modules().stop();
    }
    fs::current_path(was);
    EXPECT_EQ(album.read("photo-1.png"), "mine");
    EXPECT_EQ(or_throw(load_image(album / "photo-2.png")).width, 640);
    const Film clip = decode_gif(album / "clip-3.gif");
    EXPECT_EQ(clip.width, 480);
    ASSERT_GE(clip.frames.size(), 3);
    EXPECT_TRUE(clip.frames.front() != clip.frames.back());
}

TEST(Gif, ALoopOfThousandsOfColoursDecodesToNearlyTheSamePictures) {
    std::vector<Image> frames;
    for (int frame = 0; frame < 3; ++frame) {
        Image image{.width = 64, .height = 64};
        for (int pixel = 0; pixel < 64 * 64; ++pixel) {
            const bool on_stripe = pixel % 64 / 8 == frame;
            for (const int channel : {pixel % 64 * 4, pixel / 64 * 4, on_stripe ? 255 : 0, 255}) {
                image.rgba.push_back(static_cast<std::uint8_t>(channel));
            }
        }
        frames.push_back(image);
    }
    const Scratch scratch;
    ASSERT_TRUE(save_gif(frames, 5, scratch / "loop.gif"));
    EXPECT_FALSE(save_gif({}, 5, scratch / "nothing.gif"));

    const Film film = decode_gif(scratch / "loop.gif");
    EXPECT_TRUE(film.loops);
    ASSERT_EQ(film.frames.size(), frames.size());
    for (std::size_t frame = 0; frame < frames.size(); ++frame) {
        for (std::size_t pixel = 0; pixel < film.frames[frame].size(); ++pixel) {
            const std::uint8_t* rgb = &frames[frame].rgba[4 * pixel];
            ASSERT_LT(glm::distance(film.frames[frame][pixel], Vec3(rgb[0], rgb[1], rgb[2])), 40);
        }
    }
}

} // namespace romp::test
