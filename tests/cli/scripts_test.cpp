// Scripts from the command line: their files, their errors and what they save.
#include "cli/program.hpp"

namespace romp::test {
namespace {

TEST(ScriptFiles, RunWithTheirModulesAndAreReported) {
    const User user;
    user.home.write("game/lib/words.lua", "return { hello = 'Hé \"there\"' }");
    user.home.write("game/main.lua",
                    "\xef\xbb\xbfplay.say(require('lib.words').hello)\r\nplay.addScore(2.5)\r\n");
    const Outcome run = user.shell("romp sim --script game/main.lua --seconds 1 --report -");
    EXPECT_EQ(run.status, 0) << run.errors;
    EXPECT_EQ(run.report()["said"], nlohmann::json::array({"Hé \"there\""}));
    EXPECT_EQ(run.report()["score"], 2.5);
}

TEST(ScriptFiles, AnErrorIsNamedAndTheWorldRunsToItsEnd) {
    const User user;
    user.home.write("secret.lua", "return 1");
    user.home.write("game/main.lua", "\nrequire('link')");
    const Outcome run = user.shell("ln -s ../secret.lua game/link.lua; romp sim --script "
                                   "game/main.lua --seconds 1 --report -");
    EXPECT_EQ(run.status, 1);
    EXPECT_EQ(run.report()["tick"], 60);
    EXPECT_EQ(run.report()["errors"][0]["source"], "main.lua");
    EXPECT_EQ(run.report()["errors"][0]["line"], 2);
    EXPECT_TRUE(run.errors.contains("main.lua:2")) << run.errors;

    const Outcome missing = user.shell("romp sim --script nowhere.lua");
    EXPECT_EQ(missing.status, 1);
    EXPECT_TRUE(missing.errors.contains("nowhere.lua")) << missing.errors;
}

TEST(ScriptFiles, ASaveReloadsAndADroppedBlockArrives) {
    const User user;
    user.home.write("a.lua", "local n = 0 n = 7 print('first')");
    const Outcome run = user.shell(R"sh(
        mkdir toys
        romp sim --script a.lua --blocks toys --seconds 10000000 2>log &
        until_logged() { for _ in $(seq 600); do grep -q "$1" log && return; sleep 0.05; done; }
        until_logged first
        echo "block.define({ kind = 'tool' }) print(require('words'))" >Wand.lua
        echo "return 'dropped'" >words.lua
        mv Wand.lua words.lua toys
        until_logged dropped
        echo "local n = 0 timer.Simple(0, function() print('kept', n) end)" >a.new && mv a.new a.lua
        until_logged kept
        kill $! && wait; cat log)sh");
    EXPECT_TRUE(run.output.contains("dropped")) << run.output;
    EXPECT_FALSE(run.output.contains("block.define")) << run.output;
    EXPECT_TRUE(run.output.contains("kept\t7")) << run.output;
}

TEST(ScriptFiles, StoredValuesComeBackAndADamagedStoreIsLeftAlone) {
    const User user;
    user.home.write("a.lua", R"(play.say(store.add("runs") .. store.load("odd", { "" })[1])
        hook.Add("Shutdown", "s", function() store.save("odd", { "\"]]\n", [0.5] = Vec(1) }) end))");
    const std::string command = "romp sim --script a.lua --store kept.lua --seconds 1 --report -";
    EXPECT_EQ(user.shell(command).report()["said"][0], "1");
    EXPECT_EQ(user.shell(command).report()["said"][0], "2\"]]\n");

    user.home.write("kept.lua", "return { runs = ");
    const Outcome damaged = user.shell(command);
    EXPECT_EQ(damaged.status, 1);
    EXPECT_TRUE(damaged.errors.contains("kept.lua:1")) << damaged.errors;
    EXPECT_EQ(user.home.read("kept.lua"), "return { runs = ");
}

TEST(ScriptFiles, GoToAGraphAndBackFromTheCommandLine) {
    const User user;
    const std::string text = "-- greet\nplay.say(\"hi\")\n";
    user.home.write("a.lua", text);
    EXPECT_EQ(user.shell("romp graph from-lua a.lua >a.json && romp graph to-lua a.json").output,
              text);
    user.home.write("bad.lua", "\nif then");
    const Outcome bad = user.shell("romp graph from-lua bad.lua");
    EXPECT_EQ(bad.status, 1);
    EXPECT_TRUE(bad.errors.contains("bad.lua:2")) << bad.errors;
    EXPECT_EQ(user.shell("romp api --json").report()["operations"][0]["name"], "play.addScore");
}

TEST(ScriptFiles, TheSharedSamplesGiveTheirStatedResults) {
    const char* data = std::getenv("ROMP_TEST_DATA");
    if (data == nullptr) {
        GTEST_SKIP() << "ROMP_TEST_DATA isn't set.";
    }
    const auto report_of = [&](const std::string& file) {
        return User()
            .shell(
                fmt::format("romp sim --script '{}/samples/{}' --seconds 8 --report -", data, file))
            .report();
    };
    const nlohmann::json bonk = report_of("kke/bonk.lua");
    EXPECT_EQ(bonk["score"], 11);
    EXPECT_EQ(bonk["things"][0]["state"], "standing");
    EXPECT_EQ(report_of("scripts/round_trip.lua")["score"], 6);
    for (const auto& [file, line] :
         {std::pair{"huge_string", 2}, {"not_a_number", 3}, {"slow_pattern", 3}, {"typo", 3}}) {
        const nlohmann::json report = report_of(fmt::format("scripts/{}.lua", file));
        EXPECT_EQ(report["errors"][0]["line"], line) << file;
        EXPECT_EQ(report["tick"], 480);
    }
}

} // namespace
} // namespace romp::test
