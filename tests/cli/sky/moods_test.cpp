// A game's own moods, through the built program.
#include "cli/program.hpp"

namespace romp::test {

TEST(GameMoods, AreReadFromItsFolderAndABadOneIsNamed) {
    const User user;
    user.home.write("ask.lua", R"(print(mood.set("eerie", 0), "rain " .. mood.rain()))");
    const Outcome good = user.shell(R"(romp new game --template blank >/dev/null
        mkdir game/moods; echo '{"like": "night", "rain": 0.25}' > game/moods/eerie.json
        romp sim game --script ask.lua --seconds 0.1)");
    ASSERT_EQ(good.status, 0) << good.errors;
    EXPECT_TRUE(good.errors.contains("rain 0.25")) << good.errors;

    user.home.write("game/moods/eerie.json", R"({"rain": "lots"})");
    const Outcome bad = user.shell("romp sim game --seconds 0.1");
    EXPECT_EQ(bad.status, 1);
    EXPECT_TRUE(bad.errors.contains("eerie.json:1")) << bad.errors;
}

TEST(GameMoods, AnUnknownOneIsOnlyAWarning) {
    const User user;
    user.home.write("a.romp.json", R"({"format": "romp.level", "version": 4, "things": [],
                                       "daylight": {"mood": "teatime"}})");
    const Outcome run = user.shell("romp sim a.romp.json --seconds 0.1");
    EXPECT_EQ(run.status, 0);
    EXPECT_TRUE(run.errors.contains(R"(no mood called "teatime")")) << run.errors;
}

} // namespace romp::test
