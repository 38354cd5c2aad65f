#include "assets/image.hpp"
#include "cli/program.hpp"

#include <cstring>

namespace romp::test {
namespace {

constexpr const char* bonk = R"(0.1 point picture person
0.2 mouse down left
0.4 point world 0 0 0
0.6 mouse up left
0.9 key 7
1.4 point world 0 1.1 0
1.6 mouse down left
1.7 mouse up left
)";

/// The loudest sample of a 48 kHz stereo WAV between two times, from 0 to 1.
double peak_of(const std::string& wav, double from, double to) {
    const std::size_t data = wav.find("data") + 8;
    int peak = 0;
    for (auto sample = static_cast<std::size_t>(from * 96'000);
         sample < static_cast<std::size_t>(to * 96'000); ++sample) {
        std::int16_t value = 0;
        std::memcpy(&value, &wav.at(data + 2 * sample), 2);
        peak = std::max(peak, std::abs(value));
    }
    return peak / 32768.0;
}

} // namespace

TEST(CommandLine, AHeadlessBonkGivesItsReportItsPictureAndItsSound) {
    const User user;
    user.home.write("bonk.replay", bonk);
    const Outcome run =
        user.shell("romp play --headless --replay bonk.replay --seconds 3.5 --report - "
                   "--screenshot bonk.png --size 640x360 --audio-out bonk.wav --validate");
    ASSERT_EQ(run.status, 0) << run.errors;
    expect_bonked(run.report());
    EXPECT_EQ(run.report()["tick"], 210);
    EXPECT_FALSE(std::filesystem::exists(user.home / ".local/share/romp"));

    const Image picture = load_image(user.home / "bonk.png").value();
    EXPECT_EQ(picture.width, 640);
    const auto channel = [&](int x, int y, int which) {
        return picture.rgba[(y * 640 + x) * 4 + which];
    };
    EXPECT_GT(channel(100, 2, 2), channel(100, 2, 0)) << "sky";
    EXPECT_GT(channel(60, 200, 1), channel(60, 200, 2) + 40) << "lawn";

    const std::string wav = user.home.read("bonk.wav");
    const double hit = run.report()["events"][1]["tick"].get<double>() / 60;
    EXPECT_LT(peak_of(wav, 1.4, 1.55), 0.01);
    EXPECT_GT(peak_of(wav, hit, hit + 0.1), 0.2);
}

TEST(CommandLine, TheSampleReplayDoesWhatItSays) {
    const auto sample = test_data("samples/bonk.replay");
    if (!sample) {
        GTEST_SKIP() << "ROMP_TEST_DATA has no samples.";
    }
    const Outcome run =
        User().shell(fmt::format("romp play --headless --replay '{}' --seconds 3.5 --report -",
                                 std::filesystem::absolute(*sample).string()));
    ASSERT_EQ(run.status, 0) << run.errors;
    expect_bonked(run.report());
}

TEST(CommandLine, TheHashDependsOnTheSeedAndNotOnThreadsPicturesOrRecording) {
    const User user;
    user.home.write("bonk.replay", bonk);
    const auto hash = [&](const std::string& arguments) {
        const Outcome run = user.shell("romp " + arguments + " --seconds 3 --report -");
        EXPECT_EQ(run.status, 0) << run.errors;
        return run.report()["hash"];
    };
    const auto plain = hash("sim --replay bonk.replay --threads 1 --record again.replay");
    EXPECT_EQ(hash("sim --replay bonk.replay --threads 4"), plain);
    EXPECT_EQ(hash("sim --replay again.replay"), plain);
    EXPECT_EQ(hash("--headless --replay bonk.replay --screenshot a.png --quality quick"), plain);
    EXPECT_NE(hash("sim --replay bonk.replay --seed 5"), plain);
}

TEST(CommandLine, ASavedLevelOpensWithThingsAsTheyWerePlaced) {
    const User user;
    user.home.write("bonk.replay", bonk);
    const Outcome run = user.shell("romp sim --replay bonk.replay --save 'my lawn é.romp.json' && "
                                   "romp sim 'my lawn é.romp.json' --seconds 1 --report -");
    ASSERT_EQ(run.status, 0) << run.errors;
    EXPECT_EQ(run.report()["things"][0]["state"], "standing");
}

TEST(CommandLine, AReportSentToStandardOutputByNameIsAddedToIt) {
    const Outcome run = User().shell("echo before; romp sim --seconds 0 --report /dev/stdout");
    EXPECT_TRUE(run.output.starts_with("before\n{")) << run.output;
}

TEST(CommandLine, WithNoVulkanOnlyPicturesFail) {
    const User user;
    const std::string none = "export VK_DRIVER_FILES=/nowhere.json; ";
    EXPECT_EQ(user.shell(none + "romp sim --seconds 1 && romp --headless --seconds 1").status, 0);
    const Outcome picture = user.shell(none + "romp --headless --seconds 1 --screenshot a.png");
    EXPECT_EQ(picture.status, 1);
    EXPECT_TRUE(picture.errors.contains("Vulkan")) << picture.errors;
}

TEST(CommandLine, WithNoDisplayItSaysSo) {
    const Outcome run = User().shell("romp --report -");
    EXPECT_EQ(run.status, 1);
    EXPECT_EQ(run.report()["errors"].size(), 1);
    EXPECT_TRUE(run.errors.starts_with("romp: There is no display")) << run.errors;
}

TEST(CommandLine, TheDoctorListsWhatThereIsAndWhatIsMissing) {
    const Outcome run = User().shell("romp doctor");
    EXPECT_EQ(run.status, 0);
    for (const char* finding :
         {"AVX2", "llvmpipe", "There is no display", "no sound device", ".local/share/romp"}) {
        EXPECT_TRUE(run.output.contains(finding)) << finding << '\n' << run.output;
    }
}

TEST(CommandLine, WrongUsageExitsWithTwo) {
    for (const char* arguments :
         {"dance", "sim --dance", "sim --seconds nan", "sim --seconds -1", "sim --threads 0",
          "sim --seed 1.5", "--size 0x0", "--size 100", "sim --screenshot a.png", "bench nothing",
          "--mode swim", "sim a.json b.json", "sim --report ''", "sim a.json --report ./a.json",
          "sim --replay a --record a", "sim --save a --report a"}) {
        const Outcome run = User().shell(std::string("romp ") + arguments);
        EXPECT_EQ(run.status, 2) << arguments;
        EXPECT_TRUE(run.errors.starts_with("romp: ")) << arguments;
    }
}

TEST(CommandLine, BadInputExitsWithOneAndNamesTheFileAndPlace) {
    const User user;
    user.home.write("cut.romp.json", "{\n\"format\": ");
    user.home.write("typo.replay", "\n0.1 mouse dwon left");
    user.home.write("lost.replay", "\n\n0.1 point picture dragon");
    for (const auto& [arguments, start] :
         {std::pair("cut.romp.json --save cut.romp.json", "cut.romp.json:2:11: "),
          std::pair("gone.json", "gone.json: "),
          std::pair("--replay typo.replay", "typo.replay:2:"),
          std::pair("--replay lost.replay", "lost.replay:3: "),
          std::pair("--packs nowhere", "nowhere: "),
          std::pair("--save no/where.json", "no/where.json: "),
          std::pair("--report /dev/full", "/dev/full: ")}) {
        const Outcome run = user.shell(std::string("romp sim --seconds 1 ") + arguments);
        EXPECT_EQ(run.status, 1) << arguments;
        EXPECT_TRUE(run.errors.starts_with(std::string("romp: ") + start)) << run.errors;
    }
    EXPECT_EQ(user.home.read("cut.romp.json"), "{\n\"format\": ");
}

TEST(CommandLine, ABenchmarkGivesItsFiguresAsJson) {
    const Outcome run = User().shell("romp bench terrain --json");
    ASSERT_EQ(run.status, 0) << run.errors;
    EXPECT_EQ(run.report().at(0).at("name"), "terrain");
    EXPECT_GT(run.report().at(0).at("baseline_ms"), 0);
}

TEST(CommandLine, AnInstalledRompRunsWithNothingFromItsCheckout) {
    const Outcome run =
        User().shell("romp install prefix && ldd prefix/bin/romp | grep -c '" ROMP_SOURCE_DIR
                     "'; env -i HOME=$HOME prefix/bin/romp --headless --size 160x90 --seconds 0.1 "
                     "--screenshot a.png && test -s a.png");
    EXPECT_EQ(run.status, 0) << run.errors;
    EXPECT_EQ(run.output, "0\n");
}

} // namespace romp::test
