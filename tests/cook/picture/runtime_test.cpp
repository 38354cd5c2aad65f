// The machine and the renderer, in the emulators and on the host.
#include "cook/kitchen.hpp"
#include "cook/picture/picture_part.hpp"
#include "cook/tools/mednafen.hpp"
#include "ship/templates.hpp"

namespace romp::test {
namespace {

class ConsoleRuntime : public testing::Test {
protected:
    void SetUp() override {
        if (const std::string missing = missing_console_tools(); !missing.empty()) {
            GTEST_SKIP() << missing;
        }
    }

    cook::GameIngredients game_from(std::string_view name) {
        return ingredients_in(or_throw(create_game(scratch / name, name, Flavour::lua)).folder);
    }

    /// The eye is a hand's width from a long red wall, and just over a red floor.
    cook::GameIngredients corridor() {
        or_throw(create_game(scratch / "corridor", "spinner", Flavour::lua));
        scratch.write("corridor/scripts/main.lua",
                      "camera.shot(Vec(0, 0.6, 0), Vec(0, 0.6, -5))\nprint('all set')");
        scratch.write("corridor/levels/main.romp.json",
                      R"({"format": "romp.level", "version": 3, "things": [
            {"id": 1, "block": "blockout", "position": [0, 0, 0], "paint": [0.8, 0, 0],
              "blockout": {"size": [40, 0.4, 40]}},
            {"id": 2, "block": "blockout", "position": [1.12, 0, 0], "paint": [0.8, 0, 0],
              "blockout": {"size": [2, 14, 40]}}]})");
        return ingredients_in(scratch / "corridor");
    }

    cook::DiscFiles exported(const cook::GameIngredients& game) {
        return or_throw(
            cook::write_disc(cooked_for(cook::Machine::console, game), scratch / "disc"));
    }

    std::unique_ptr<cook::Console> in_beetle(const cook::GameIngredients& game, int pads = 1) {
        return or_throw(cook::Console::in_beetle(exported(game).cue, shared_larder(), pads));
    }

    /// Of the slowest of four seconds, with the player walking in and looking round.
    static std::uint32_t fewest_frames(cook::Console& console) {
        std::uint32_t fewest = 60;
        for (int second = -1; second < 4; ++second) {
            const std::uint32_t before = console.report().frames;
            for (int tick = 0; tick < (second < 0 ? 10 : 60); ++tick) {
                or_throw(
                    console.step({{{.left_y = -90,
                                    .right_x = static_cast<std::int8_t>(second > 1 ? 100 : 0)}}}));
            }
            fewest = second < 0 ? fewest : std::min(fewest, console.report().frames - before);
        }
        EXPECT_EQ(console.report().missed_samples + console.report().crowded_frames, 0U);
        return fewest;
    }

    Scratch scratch;
};

} // namespace

TEST_F(ConsoleRuntime, TheDiscAndTheBareExeBootInBothEmulators) {
    const cook::DiscFiles files = exported(corridor());
    for (const std::filesystem::path& file : {files.cue, files.exe.value()}) {
        or_throw(cook::run_mednafen(file, shared_larder(), "all set"));
        const auto console = or_throw(cook::Console::in_beetle(file, shared_larder()));
        or_throw(console->step({}));
        or_throw(console->catch_up());
        EXPECT_EQ(console->printed(), "all set\n");
    }
}

TEST_F(ConsoleRuntime, EveryButtonAndStickIsReadFromBothPortsAndFromAMultitap) {
    const cook::GameIngredients game = corridor();
    for (const int count : {2, 4}) {
        const auto console = in_beetle(game, count);
        for (int button = 0; button < 16; ++button) {
            cook::PadStates pads{};
            for (int pad = 0; pad < count; ++pad) {
                const auto axis = [&](int which) {
                    return static_cast<std::int8_t>(17 * button + 64 * which + pad - 128);
                };
                pads.at(pad) = {static_cast<std::uint16_t>(1 << (button + pad) % 16),
                                axis(0),
                                axis(1),
                                axis(2),
                                axis(3),
                                true};
            }
            or_throw(console->step(pads));
            or_throw(console->catch_up());
            ASSERT_EQ(console->report().pads, pads) << count << " pads, button " << button;
        }
    }
}

TEST_F(ConsoleRuntime, WhatPassesTheEyeIsClippedWithNoGapsAndTheHostDrawsItAlike) {
    const cook::GameIngredients game = corridor();
    std::vector<Image> pictures;
    for (const auto& console : {in_beetle(game), on_host(game)}) {
        for (int tick = 0; tick < 12; ++tick) {
            or_throw(console->step({}, true));
        }
        const Image& picture = pictures.emplace_back(console->picture());
        ASSERT_EQ(glm::ivec2(picture.width, picture.height), glm::ivec2(320, 240));
        int gaps = 0;
        for (std::size_t at = 0; at < picture.rgba.size(); at += 4) {
            const bool is_covered = at / 4 % 320 > 166 || at / 4 / 320 > 126;
            gaps += is_covered && picture.rgba[at + 1] > 40 ? 1 : 0;
        }
        EXPECT_EQ(gaps, 0);
    }
    int unlike = 0;
    for (const auto& [emulated, hosted] : std::views::zip(pictures[0].rgba, pictures[1].rgba)) {
        unlike += std::abs(emulated - hosted) > 16 ? 1 : 0;
    }
    EXPECT_LT(unlike, 320 * 240 * 3 / 50);
}

TEST_F(ConsoleRuntime, ThirdPersonHolds60FramesASecondAndSheepHop30) {
    EXPECT_GE(fewest_frames(*in_beetle(game_from("third-person"))), 59U);
    EXPECT_GE(fewest_frames(*in_beetle(ingredients_in(ROMP_SOURCE_DIR "/content/games/sheep-hop"))),
              30U);
}

TEST_F(ConsoleRuntime, TerrainTakesAtMost120BytesACellAndIsCookedOnlyOnce) {
    constexpr std::size_t for_play = 22;
    const cook::GameIngredients game = ingredients_in(ROMP_SOURCE_DIR "/content/games/sheep-hop");
    const cook::Casting casting = cook::cast_game(game).levels.at(0);
    cook::Larder larder = shared_larder();
    const auto cook = [&] {
        return cook::cook_picture(game.levels[0], casting.cast, casting.mentions, larder);
    };
    const cook::CookedPicture first = cook();
    EXPECT_LE(first.terrain.memory + first.terrain.video, (120 - for_play) * first.terrain_cells);
    const int made = larder.made();
    const cook::CookedPicture second = cook();
    EXPECT_EQ(larder.made(), made);
    EXPECT_TRUE(second.part == first.part && second.video == first.video);
}

TEST_F(ConsoleRuntime, WhatTheConsoleLacksIsReportedAtItsLineOfCpp) {
    const std::string lua = cook::link({});
    for (const auto& [line, words] :
         {std::pair{"print({Number(speed)});", "no floating point"},
          {"kept = new int;", "no heap"},
          {"audio::music(\"waltz\");", "doesn't have romp::audio::music"}}) {
        const std::filesystem::path file = scratch.write(
            "src/game.cpp", fmt::format("#include <romp/romp.hpp>\nfloat speed = 2;\nint* "
                                        "kept;\nvoid romp::start() {{\n{}\n}}\n",
                                        line));
        const auto built = cook::build_program(cook::Machine::console,
                                               {lua, {file}, scratch.path()}, shared_larder());
        ASSERT_FALSE(built) << line;
        EXPECT_TRUE(built.error().sentence.contains(words)) << built.error().describe();
        EXPECT_EQ(built.error().source, file.string());
        EXPECT_EQ(built.error().place.line, 5);
    }
}

} // namespace romp::test
