#include "base/os.hpp"
#include "base/random.hpp"
#include "game/scripts/block_file.hpp"
#include "support/scratch.hpp"
#include "world/level_file.hpp"

#include <gtest/gtest.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace romp {
namespace {

const std::filesystem::path version_1 = ROMP_SOURCE_DIR "/tests/frozen/levels/version_1.romp.json";

const std::filesystem::path version_2 = ROMP_SOURCE_DIR "/tests/frozen/levels/version_2.romp.json";

const std::filesystem::path version_3 = ROMP_SOURCE_DIR "/tests/frozen/levels/version_3.romp.json";

Result<Level> parse(const std::string& text) {
    return level_from_text(text, "a.romp.json", built_in_blocks());
}

std::string with_things(const std::string& things, int version = 1) {
    return R"({"format": "romp.level", "version": )" + std::to_string(version) +
           ", \"things\": [\n" + things + "\n]}";
}

std::string complaint(const std::string& text) {
    const Result<Level> level = parse(text);
    return level ? "accepted" : level.error().headline();
}

} // namespace

TEST(LevelFile, VersionOneOpensWholeAndIsWrittenBackWithOnlyItsVersionChanged) {
    const Level level = load_level(version_1, built_in_blocks()).value();
    EXPECT_EQ(level.settings.name, "Zoë's \"best\" lawn");
    EXPECT_EQ(level.settings.seed, 7);
    EXPECT_EQ(level.things.size(), 3);
    EXPECT_EQ(level.things.at(ThingId{1}), (Placement{"person", "", {0, 0, 0.5f}, -12.5f, 481516}));
    EXPECT_EQ(level.things.at(ThingId{5}),
              (Placement{"barrel", "yard/Barrel_A", {1.25f, 0.8f, -2.001f}}));
    std::string text = read_text_file(version_1, megabyte).value();
    text.replace(text.find("\"version\": 1"), 12, "\"version\": 4");
    EXPECT_EQ(level_to_text(level), text);
}

TEST(LevelFile, VersionTwoOpensWholeAndIsWrittenBackWithOnlyItsVersionChanged) {
    const Level level = load_level(version_2, built_in_blocks()).value();
    EXPECT_EQ(level.things.at(ThingId{2}).paint, Vec3(1, 0.5f, 0));
    EXPECT_EQ(level.things.at(ThingId{2}).size, 0.05f);
    EXPECT_TRUE(glm::distance(level.things.at(ThingId{3}).pose().rotation * y_axis, x_axis) <
                1e-3f);
    EXPECT_EQ(level.joints.at(JointId{1}).ends[0].bone, 2);
    EXPECT_EQ(level.joints.at(JointId{1}).ends[1].thing, ThingId::none);
    EXPECT_EQ(level.joints.at(JointId{4}).motor, (Motor{-180, 12}));
    EXPECT_EQ(level.scripts.at(ScriptKey::of_thing(ThingId{2})), (Script{"print(\"hi\")\n", "{}"}));
    EXPECT_TRUE(level.scripts.at(ScriptKey::of_block("spinner")).borrowed);
    EXPECT_EQ(level.scripts.at(ScriptKey::of_level()).text, "if true then\n\tplay.say(1)\nend");
    std::string text = read_text_file(version_2, megabyte).value();
    text.replace(text.find("\"version\": 2"), 12, "\"version\": 4");
    EXPECT_EQ(level_to_text(level), text);
}

TEST(LevelFile, VersionThreeOpensWholeAndIsWrittenBackWithOnlyItsVersionChanged) {
    const Level level = load_level(version_3, built_in_blocks()).value();
    EXPECT_EQ(level.settings.spawn, (Spawn{{1, 0, 7}, -90}));
    EXPECT_EQ(level.settings.daylight.sun_strength, 0.5f);
    EXPECT_EQ(level.things.at(ThingId{1}).light, (Lamp{{1, 0, 0}, 3, 12.5f}));
    EXPECT_EQ(level.things.at(ThingId{2}).parent, ThingId{1});
    EXPECT_EQ(level.things.at(ThingId{2}).body,
              (Body{Body::Collision::hull, Body::Motion::loose, false, 3, Substance::stone}));
    EXPECT_EQ(level.things.at(ThingId{3}).blockout.value().corner(7), Vec3(1, 2, 2));
    std::string text = read_text_file(version_3, megabyte).value();
    text.replace(text.find("\"version\": 3"), 12, "\"version\": 4");
    EXPECT_EQ(level_to_text(level), text);
}

TEST(LevelFile, VersionFourOpensWholeAndIsWrittenBackByteForByte) {
    const std::filesystem::path version_4 =
        ROMP_SOURCE_DIR "/tests/frozen/levels/version_4.romp.json";
    const Level level = load_level(version_4, built_in_blocks()).value();
    EXPECT_EQ(level.settings.daylight.hour, 18.5f);
    EXPECT_EQ(level.settings.navigation.step, 0.3f);
    EXPECT_EQ(level.land.terrains.at(TerrainId{1}).atlas, (Atlas{"tiles.png", 2, 3}));
    EXPECT_EQ(level.land.terrains.at(TerrainId{3}).wilds, (Wilds{7, 25, 2}));
    EXPECT_EQ(level.land.patches.at({TerrainId{1}}).heights.back(), 512);
    EXPECT_EQ(level.land.patches.at({TerrainId{1}}).tiles.back(), 2);
    EXPECT_EQ(level_to_text(level), read_text_file(version_4, megabyte).value());
}

TEST(LevelFile, AnOlderFileMayUseNewerNamesForItsOwnEnds) {
    const Level level =
        parse(
            with_things(
                R"({"block": "cone", "position": [0, 0, 0], "name": "Tip", "light": "yes", "Body": 1})"))
            .value();
    EXPECT_EQ(level.things.at(ThingId{1}).name, "Tip");
    EXPECT_TRUE(level_to_text(level).contains(R"("old_light": "yes")"));
}

TEST(LevelFile, SavingOverAnOlderFileKeepsEachDifferentOne) {
    const test::Scratch scratch;
    for (const std::string& old : {with_things(""), with_things("", 2), with_things("", 2)}) {
        const auto path = scratch.write("a.romp.json", old);
        ASSERT_TRUE(save_level({}, path) && save_level({.settings = {.seed = 1}}, path));
    }
    EXPECT_EQ(scratch.read("a.romp.json.bak"), with_things(""));
    EXPECT_EQ(scratch.read("a.romp.json.bak2"), with_things("", 2));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 3);
}

TEST(LevelFile, AFullDiskLosesNothingWhileUpgradingOrSaving) {
    const test::Scratch scratch;
    const Level big = load_level(version_3, built_in_blocks()).value();
    os::survive_failed_writes();
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    for (const std::string& old :
         {with_things(""), with_things(std::string(2000, ' ')), level_to_text({})}) {
        const auto path = scratch.write("a.romp.json", old);
        const rlimit tight{1000, usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tight);
        const Result<> saved = save_level(big, path);
        setrlimit(RLIMIT_FSIZE, &usual);
        EXPECT_FALSE(saved);
        EXPECT_EQ(scratch.read("a.romp.json"), old);
    }
}

TEST(LevelFile, AKillDuringSavesLeavesALevelThatOpens) {
    const test::Scratch scratch;
    const Level old = load_level(version_2, built_in_blocks()).value();
    const Level upgraded = load_level(version_3, built_in_blocks()).value();
    for (int round = 0; round < 20; ++round) {
        const auto path = scratch.write("a.romp.json", read_text_file(version_2, megabyte).value());
        const pid_t saver = fork();
        ASSERT_GE(saver, 0);
        if (saver == 0) {
            while (save_level(upgraded, path)) {
            }
            _exit(1);
        }
        usleep(500 * round);
        kill(saver, SIGKILL);
        waitpid(saver, nullptr, 0);
        const Level found = load_level(path, built_in_blocks()).value();
        EXPECT_TRUE(found == old ||
                    (found == upgraded && parse(scratch.read("a.romp.json.bak")) == old));
    }
}

TEST(LevelFile, LuaMayBeOneText) {
    const auto level = parse(with_things(
        R"({"block": "cone", "position": [0, 0, 0], "script": {"lua": "a = 1\nb = 2"}})"));
    EXPECT_EQ(level.value().scripts.at(ScriptKey::of_thing(ThingId{1})).text, "a = 1\nb = 2");
}

TEST(LevelFile, AnyLevelSurvivesTheRoundTrip) {
    Random random(2);
    Level level{.settings = {.seed = random.next()}};
    for (std::uint32_t id = 1; id < 2000; id += 1 + random.below(5)) {
        level.things.set(ThingId{id},
                         {.block = "cone",
                          .position = {random.between(-5000, 5000), random.between(0, 1e-3f), 0},
                          .yaw_degrees = random.between(-180, 180),
                          .variant = random.next()});
    }
    EXPECT_EQ(parse(level_to_text(level)).value(), level);
}

TEST(LevelFile, CommentsTrailingCommasAndMissingIdsAreFine) {
    const test::Scratch scratch;
    const auto path = scratch.write(
        "mine.json", "\xef\xbb\xbf// My level\r\n{ /* a \"note\" */\r\n"
                     "\t\"things\": [{\"position\": [1.0, 0, 2e0,], \"block\": \"box\",},\r\n"
                     "{\"id\": 4.0, \"block\": \"ball\", \"position\": [0,0,0], \"asset\": null}, "
                     "// last\r\n],\r\n"
                     "\"name\": \"a, ] // b\", \"version\": 1, \"format\": \"romp.level\",}");
    const Level level = load_level(path, built_in_blocks()).value();
    EXPECT_EQ(level.settings.name, "a, ] // b");
    EXPECT_EQ(level.things.at(ThingId{4}), (Placement{.block = "ball"}));
    EXPECT_EQ(level.things.at(ThingId{5}), (Placement{.block = "crate", .position = {1, 0, 2}}));
}

TEST(LevelFile, MembersThatItDoesNotKnowAreKept) {
    const std::string text =
        level_to_text(parse(R"({"format": "romp.level", "version": 1, "by": {"who": "Zoë"},
        "things": [{"block": "cone", "position": [0, 0, 0], "note": [1, "x"]}]})")
                          .value());
    EXPECT_TRUE(text.contains(R"("by": {"who":"Zoë"})")) << text;
    EXPECT_TRUE(text.contains(R"("note": [1,"x"]})")) << text;
    EXPECT_EQ(level_to_text(parse(text).value()), text);
}

TEST(LevelFile, EachFaultIsNamedWithItsPlace) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "a.romp.json: This file is empty."},
        {"[1]", R"(a.romp.json:1:1: This isn't a Romp level: it has no "format": "romp.level".)"},
        {R"({"format": "romp.level", "version": 5})",
         "a.romp.json:1:37: This level is from a newer Romp: it is version 5, and this Romp reads "
         "up to version 4."},
        {R"({"format": "romp.level", "vers)",
         R"(a.romp.json:1:31: This text has no closing quote, or holds a \ that should be doubled.)"},
        {R"({"format": "romp.level",)", "a.romp.json:1:25: The file stops before it is finished."},
        {with_things(R"({"block": "dragon", "position": [0, 0, 0]})"),
         R"(a.romp.json:2:11: There is no block called "dragon". There are: )" +
             built_in_blocks().list_ids() + "."},
        {with_things(R"({"block": "cone"})"), R"(a.romp.json:2:1: This thing has no "position".)"},
        {with_things(R"({"block": "cone", "position": [0, 1e9, 0]})"),
         R"(a.romp.json:2:35: "position" must be a number from -20000 to 20000.)"},
        {with_things(R"({"block": "cone", "position": [0, "1", 0]})"),
         R"(a.romp.json:2:35: "position" must be a number from -20000 to 20000, without quotes.)"},
        {with_things(R"({"block": "cone", "position": [0, 1,5, 0]})"),
         R"(a.romp.json:2:31: "position" must be three numbers, such as [1.5, 0, -2].)"},
        {with_things(R"({"block": "cone", "position": [0, 0, 0], "Yaw": 3})"),
         R"(a.romp.json:2:49: Write "Yaw" as "yaw".)"},
        {with_things(R"({"block": "cone", "block": "ball"})"),
         R"(a.romp.json:2:19: "block" is given twice. Remove one.)"},
        {with_things(R"({"id": 1, "block": "cone", "position": [0,0,0]}, {"id": 1})"),
         "a.romp.json:2:57: Two things have the id 1."},
        {with_things("{} {}"),
         "a.romp.json:2:4: A comma or a closing bracket is missing before this."},
        {R"({"format": "romp.level", "version": 1, "things": null})",
         R"(a.romp.json:1:50: "things" must be a list, in square brackets.)"},
        {with_things(R"({"block": "cone", "position": [0, 0, 0], "size": 0})"),
         R"(a.romp.json:2:50: "size" must be a number from 0.05 to 20.)"},
        {with_things(R"({"block": "cone", "position": [0, 0, 0], "tilt": [0, 0, 0, 0]})"),
         R"(a.romp.json:2:50: "tilt" must be a unit quaternion, such as [0, 0, 0, 1].)"},
        {with_things(R"(], "joints": [{"kind": "nail"})"),
         R"(a.romp.json:2:24: "kind" must be "rope", "glue" or "hinge".)"},
        {with_things(R"(], "joints": [{"kind": "glue", "from": {"thing": 7, "at": [0, 0, 0]}})"),
         "a.romp.json:2:50: No thing has the id 7."},
        {with_things(R"(], "scripts": [{"for": "level", "name": "a"})"),
         R"(a.romp.json:2:16: This script has no "lua".)"},
        {with_things(R"({"block": "cone", "position": [0, 0, 0], "parent": 7})", 3),
         "a.romp.json:2:52: No thing has the id 7."},
        {with_things(R"({"block": "cone", "position": [0, 0, 0], "parent": 1})", 3),
         "a.romp.json:2:52: This makes thing 1 its own ancestor."},
        {with_things(R"({"block": "cone", "position": [0, 0, 0], "body": {"motion": "stuck"}})", 3),
         R"(a.romp.json:2:61: "motion" must be "auto", "fixed" or "loose".)"},
        {std::string(1000, '['), "a.romp.json:1:65: Brackets go more than 64 deep here."},
    };
    for (const auto& [text, expected] : cases) {
        EXPECT_EQ(complaint(text), expected);
    }
}

TEST(LevelFile, TooManyThingsAreRefused) {
    std::string things;
    for (std::size_t thing = 0; thing <= Level::most_things; ++thing) {
        things += "0,";
    }
    EXPECT_TRUE(complaint(with_things(things)).ends_with("100001 things; the limit is 100000."));
}

TEST(LevelFile, CommentsThatSavingWouldLoseAreKeptInABackup) {
    const test::Scratch scratch;
    const Level level{.settings = {.name = R"(Not a \" // comment)"}};
    const auto path = scratch.write("a.romp.json", level_to_text(level));
    or_throw(save_level(level, path));
    EXPECT_FALSE(std::filesystem::exists(scratch / "a.romp.json.bak"));
    const std::string by_hand = level_to_text(level) + "// Mind the gap.";
    or_throw(save_level(level, scratch.write("a.romp.json", by_hand)));
    EXPECT_EQ(scratch.read("a.romp.json.bak"), by_hand);
}

TEST(LevelFile, AFileCutOrChangedAnywhereIsReadOrRefusedByName) {
    const std::string whole = read_text_file(version_3, megabyte).value();
    for (std::size_t length = 0; length < whole.rfind('}'); ++length) {
        EXPECT_FALSE(parse(whole.substr(0, length))) << length;
    }
    Random random(9);
    for (int round = 0; round < 3000; ++round) {
        std::string text = whole;
        for (int change = 0; change < 2; ++change) {
            text[random.below(static_cast<int>(text.size()))] =
                random.pick("{}[],:\"\\/*-e09 \n\xff");
        }
        const Result<Level> level = parse(text);
        EXPECT_TRUE(level ? parse(level_to_text(*level)) == level.value()
                          : level.error().place.line > 0)
            << text;
    }
}

} // namespace romp
