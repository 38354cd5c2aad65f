// The shelf, the hub and Share, in a home of their own.
#include "cli/program.hpp"

namespace romp::test {
namespace {

/// A replay that clicks each of these in turn. One with a space in it is a step as it stands.
std::string clicking(std::initializer_list<std::string_view> pictures) {
    std::string replay;
    int tenths = 0;
    for (const std::string_view picture : pictures) {
        tenths += 2;
        replay += picture.contains(' ')
                      ? fmt::format("{}e-1 {}\n", tenths, picture)
                      : fmt::format("{0}e-1 point picture menu.{1}\n{0}e-1 mouse down left\n"
                                    "{0}e-1 mouse up left\n",
                                    tenths, picture);
    }
    return replay;
}

TEST(Sharing, OnePressMakesAProgramAndAFileThatAFriendImportsAndPlays) {
    const User maker;
    maker.home.write(
        "farm.romp.json",
        R"({"format": "romp.level", "version": 3, "things": [{"id": 1, "block": "cow", "position": [0, 0, 0]}]})");
    maker.home.write("share.replay", clicking({"pause", "share", "done"}));
    const Outcome shared =
        maker.shell("romp sim farm.romp.json --replay share.replay &&\n"
                    "'Romp games'/farm/farm-linux/farm --headless --seconds 0.1 --report -");
    ASSERT_EQ(shared.status, 0) << shared.errors;
    EXPECT_EQ(shared.report()["things"][0]["block"], "cow");

    const User other;
    other.home.write("Downloads/farm.romp", maker.home.read("Romp games/farm/farm.romp"));
    other.home.write("import.replay", clicking({"pause", "shelf", "import", "file:farm.romp"}));
    ASSERT_EQ(other.shell("romp sim --replay import.replay").status, 0);
    const std::string id = other.shell("ls .local/share/romp/shelf | tr -d '\\n'").output;
    other.home.write("play.replay", clicking({"pause", "shelf", "play." + id}));
    const Outcome played = other.shell("romp sim --replay play.replay --report -");
    ASSERT_EQ(played.status, 0) << played.errors;
    EXPECT_EQ(played.report()["things"][0]["block"], "cow");
}

TEST(Sharing, TheLawnIsGivenANameBeforeAnythingIsWritten) {
    const User maker;
    maker.home.write("shy.replay", clicking({"pause", "share", "back"}));
    EXPECT_EQ(maker.shell("romp sim --replay shy.replay && test ! -e 'Romp games'").status, 0);
    maker.home.write("share.replay", clicking({"pause", "share", "name", "text Duck Run", "done"}));
    const Outcome shared = maker.shell("romp sim --replay share.replay && ls 'Romp games'");
    EXPECT_EQ(shared.output, "duck-run\n") << shared.errors;
    EXPECT_TRUE(
        maker.home.read(".local/share/romp/shared/duck-run/game.json").contains("Duck Run"));
}

TEST(Hub, ANewGameHasTheTemplateAndTheNameThatWereChosen) {
    const User user;
    user.home.write("new.replay",
                    clicking({"pause", "shelf", "tab.new", "template.spinner", "flavour.graph",
                              "name", "text Whirly gig", "key Enter", "create"}));
    const Outcome made = user.shell("romp sim --replay new.replay --report -");
    ASSERT_EQ(made.status, 0) << made.errors;
    EXPECT_FALSE(made.report()["things"].empty());
    EXPECT_TRUE(
        user.home.read(".local/share/romp/games/whirly-gig/game.json").contains("Whirly gig"));
}

TEST(Hub, ABrokenGameOnTheShelfCanOnlyBeRemoved) {
    const User user;
    user.home.write(".local/share/romp/shelf/bad/game.json", "{\"id\": ");
    user.home.write("play.replay", clicking({"pause", "shelf", "play.bad"}));
    EXPECT_TRUE(user.shell("romp sim --replay play.replay").errors.contains("menu.remove.bad"));
    user.home.write("remove.replay", clicking({"pause", "shelf", "remove.bad"}));
    EXPECT_EQ(user.shell("romp sim --replay remove.replay").status, 0);
    EXPECT_FALSE(std::filesystem::exists(user.home / ".local/share/romp/shelf/bad"));
}

TEST(Settings, ARunWithNoWindowLeavesTheFileAlone) {
    const User user;
    user.home.write(".local/share/romp/settings.json", "damaged");
    user.home.write("change.replay", clicking({"pause", "settings", "vsync"}));
    EXPECT_EQ(user.shell("romp sim --replay change.replay").status, 0);
    EXPECT_EQ(user.home.read(".local/share/romp/settings.json"), "damaged");
}

TEST(Hub, AnExampleIsRemixedAndThenEditedAndExportedAsOnesOwn) {
    const User user;
    user.home.write("remix.replay", clicking({"pause", "shelf", "remix.skittles"}));
    ASSERT_EQ(user.shell("romp sim --replay remix.replay").errors, "");
    const std::string id = user.shell("ls .local/share/romp/games | tr -d '\\n'").output;
    user.home.write("edit.replay", clicking({"pause", "shelf", "tab.mine", "edit." + id}));
    const Outcome edited = user.shell("romp sim --replay edit.replay --report -");
    EXPECT_GT(edited.report()["things"].size(), 5) << edited.errors;
    user.home.write("export.replay",
                    clicking({"pause", "shelf", "tab.mine", "export." + id, "folder"}));
    EXPECT_EQ(user.shell("romp sim --replay export.replay && ls 'Romp games'/*/*.romp").status, 0);
}

TEST(Hub, TheShouldersGoRoundItsTabsToTheDependencies) {
    const User user;
    user.home.write("tools.replay",
                    clicking({"pause", "shelf", "pad button lb 1", "pad button lb 0", "tools.lua",
                              "tab.new", "preview"}));
    const Outcome run = user.shell("romp sim --replay tools.replay");
    EXPECT_EQ(run.status, 0) << run.errors;
    EXPECT_FALSE(std::filesystem::exists(user.home / ".local/share/romp/games"));
}

TEST(Hub, APreviewLeadsBackToTheChoicesThatWereMade) {
    const User user;
    user.home.write("make.replay", clicking({"pause", "shelf", "tab.new", "template.spinner",
                                             "flavour.cpp", "name", "text Whirl", "key Return",
                                             "preview", "pause", "shelf", "create"}));
    const Outcome run = user.shell("romp sim --replay make.replay && cd .local/share/romp/games &&"
                                   "ls whirl/src && grep -l -i spin whirl/src/*");
    EXPECT_EQ(run.status, 0) << run.errors;
    EXPECT_TRUE(run.output.contains(".cpp")) << run.output;
}

TEST(Hub, AGameInCppIsBuiltBeforeItIsPlayedAndOneThatWontBuildStaysOnTheShelf) {
    const User user;
    user.home.write("play.replay", clicking({"pause", "shelf", "tab.mine", "play.spin"}));
    const std::string play = "romp sim --replay play.replay --report -";
    const Outcome good = user.shell(
        "romp new .local/share/romp/games/spin --template spinner --flavor cpp >/dev/null && " +
        play);
    EXPECT_FALSE(good.report()["things"].empty()) << good.errors;
    const Outcome bad = user.shell(
        "echo '#error' | tee .local/share/romp/games/spin/src/*.cpp >/dev/null; " + play);
    EXPECT_TRUE(bad.report()["things"].empty()) << bad.errors;
}

} // namespace
} // namespace romp::test
