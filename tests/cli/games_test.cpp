// Making, playing and shipping games with the built program.
#include "cli/program.hpp"
#include "ship/linux/binary.hpp"

namespace romp::test {
namespace {

/// Up the stairs, over the stepping stone and onto the tower.
constexpr const char* to_the_flag = R"(0.2 key down A
0.2 key down W
4.3 key up W
5.25 key up A
5.25 key down W
8 key down D
8.6 key Space
10.1 key up W
10.1 key down Shift
10.15 key Space
10.7 key up Shift
11 key down W
11.8 key up W
12 key up D
)";

} // namespace

TEST(Games, TheThreeFlavoursEndAReplayAtTheSamePosition) {
    const User user;
    user.home.write("run.replay", to_the_flag);
    const auto things_of = [&](const std::string& flavour, const std::string& first = "") {
        const Outcome run = user.shell(
            fmt::format("romp new {0} --template third-person --flavor {0} >/dev/null; {1}\n"
                        "romp sim {0} --replay run.replay --report -",
                        flavour, first));
        EXPECT_EQ(run.status, 0) << run.errors;
        return run.report()["things"];
    };
    const nlohmann::json lua = things_of("lua");
    EXPECT_EQ(lua.back()["block"], "person");
    EXPECT_GT(lua.back()["position"][1], 2.4);
    EXPECT_EQ(things_of("graph"), lua);
    EXPECT_EQ(things_of("cpp"), lua);
    EXPECT_NE(things_of("lua", "rm lua/scripts/main.lua").back(), lua.back());
}

TEST(Games, TheReportAndTheClockGoOnAcrossLevels) {
    const User user;
    user.home.write("hop/game.json", R"({"id": "a.hop", "title": "Hop"})");
    for (const char* level : {"hop/levels/a.romp.json", "hop/levels/b.romp.json"}) {
        user.home.write(level, R"({"format": "romp.level", "version": 3, "things": []})");
    }
    user.home.write("hop/scripts/main.lua", "play.say(scene.current()) wait(1) scene.next()");
    const nlohmann::json report = user.shell("romp sim hop --seconds 3 --report -").report();
    EXPECT_EQ(report["tick"], 180);
    EXPECT_EQ(report["said"], nlohmann::json({"a", "b"}));
    EXPECT_EQ(user.shell("romp sim hop --level b --report -").report()["said"].size(), 1);
    EXPECT_TRUE(user.shell("romp sim hop --level c").errors.contains("It has: a, b."));

    const Outcome shared = user.shell("romp export hop --target share >/dev/null && rm -r hop && "
                                      "romp import hop.romp >&2 && romp sim hop.romp --report -");
    EXPECT_EQ(shared.report()["said"], report["said"]);
    EXPECT_TRUE(shared.errors.contains("shelf/a.hop"));
}

TEST(Games, MistakesAndCrashesInCppAreMessagesAndCostTheEditorNothing) {
    const User user;
    ASSERT_EQ(user.shell("romp new hop --template spinner --flavor cpp").status, 0);
    user.home.write("hop/src/game.cpp", "#include <romp/romp.hpp>\nvoid romp::start() { hop(); }");
    const Outcome unbuilt = user.shell("romp sim hop");
    EXPECT_EQ(unbuilt.status, 1);
    EXPECT_TRUE(unbuilt.errors.starts_with("romp: hop/src/game.cpp:2:")) << unbuilt.errors;

    user.home.write("hop/src/game.cpp", R"(#include <romp/romp.hpp>
#include <cstdlib>
void romp::start() {
    wait(0.1, [] {
        if (store::load("abort").as<bool>()) { std::abort(); }
        play::say(play::find("Spinner"));
        *static_cast<volatile int*>(nullptr) = 1;
    });
})");
    const Outcome crashed = user.shell("romp sim hop --seconds 1 --report -");
    EXPECT_EQ(crashed.status, 1);
    EXPECT_TRUE(crashed.errors.contains("src/game.cpp:6: The game's C++ crashed"))
        << crashed.errors;
    EXPECT_EQ(crashed.report()["tick"], 60);
    EXPECT_EQ(user.shell("echo 'return {abort = true}' >s.lua; romp sim hop --store s.lua").status,
              1);

    user.home.write("edit.replay", "0.1 key Ctrl+A\n0.2 key Ctrl+D\n0.3 key F2\n");
    const Outcome edited = user.shell("romp sim hop --mode build --replay edit.replay --report -");
    EXPECT_TRUE(edited.errors.contains("Your edits are safe")) << edited.errors;
    EXPECT_EQ(edited.report()["things"].size(), 20);
    EXPECT_TRUE(user.home.read("hop/levels/main.romp.json").contains(R"("id": 20)"));
}

TEST(Games, AnExportRunsFromAnywhereWithNoEnvironmentAndNoEditor) {
    const User user;
    const Outcome run = user.shell(R"(set -e
romp new hop --template spinner --flavor cpp >&2
romp sim hop --seconds 1 --report before.json
romp export hop --target linux --out out >&2
rm -r hop; mv out 'un café'
env -i LD_TRACE_LOADED_OBJECTS=1 'un café/hop' >libraries
env -i 'un café/hop' --headless --seconds 1 --report -)");
    ASSERT_EQ(run.status, 0) << run.errors;
    EXPECT_EQ(run.report()["hash"], nlohmann::json::parse(user.home.read("before.json"))["hash"]);
    EXPECT_EQ(
        user.shell(R"(grep '=>' libraries | grep -v 'café/lib/\|=> /lib\|=> /usr/lib')").output,
        "");
    EXPECT_EQ(Binary(user.home / "un café/hop").search_path(), "$ORIGIN/lib:$ORIGIN/../lib/romp");
    EXPECT_EQ(user.shell("cd un*; find . -type f -executable; ls game").output,
              "./hop\nbanner.png\ngame.json\nlevels\n");
    EXPECT_TRUE(user.home.read("un café/licences/README.txt").contains("jolt-physics"));
    EXPECT_NE(user.home.read("un café/licences/sdl3/LICENSE.txt"), "");
    EXPECT_EQ(user.shell("un*/hop --headless --mode build").status, 2);

    const Outcome over = user.shell("romp new hop; touch 'un café/mine'; "
                                    "romp export hop --out 'un café'");
    EXPECT_TRUE(over.errors.contains("besides an earlier export")) << over.errors;
}

} // namespace romp::test
