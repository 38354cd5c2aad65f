// Build's timeline, and the scripts that it writes.
#include "game/round/cutscene.hpp"
#include "game/scripts/data_file.hpp"
#include "screens/builder.hpp"

namespace romp::test {
namespace {

Hands filming(Device device = Device::mouse) {
    return Hands(device).press("build.film").press("build.film.new");
}

ScriptKey film_called(std::string_view name) {
    return {.name = fmt::format("{}{}", Cutscene::folder, name)};
}

Cutscene intro_after(const Hands& hands) {
    const std::string text = built(hands)->world().level().scripts.at(film_called("intro")).text;
    const std::string definition = text.substr(0, text.find("\nhook.Add"));
    return Cutscene::from(or_throw(DataReader().tables(definition, "intro")).at(0));
}

TEST(Film, EachKindOfKeyIsAddedAtThePlayheadAndHasFieldsOfItsOwn) {
    Hands hands = filming();
    hands.press("build.film.add:words").press("build.film.text").type("Say \"baa\"");
    hands.press("build.film.seconds").type("1,5");
    hands.press("build.film.add:slow").press("build.film.speed").type("0.25");
    hands.press("build.film.add:prompt").press("build.film.action").type("jump");
    hands.press("build.film.at").type("1");
    const std::vector<CutsceneKey> keys = intro_after(hands).keys;
    ASSERT_EQ(keys.size(), 4);
    EXPECT_EQ(std::tie(keys[1].at, keys[1].action), std::tuple(1, "jump"));
    EXPECT_EQ(std::tie(keys[2].at, keys[2].seconds, keys[2].text),
              std::tuple(2, 1.5f, "Say \"baa\""));
    EXPECT_EQ(keys[3].speed, 0.25f);

    const auto puzzled = built(hands.press("build.film.at").type("soon"));
    EXPECT_EQ(bench_of(*puzzled).remark.value().sentence, "\"soon\" isn't a number.");
}

TEST(Film, EveryDeviceChoosesAKeyChangesItAndTakesItAway) {
    for (const Device device : every_device) {
        Hands hands = filming(device).press("build.film.add:event").press("build.film.key:1");
        hands.press("build.film.ease").press("build.menu:linear");
        EXPECT_EQ(intro_after(hands).keys.at(0).easing, Easing::linear);
        const std::vector<CutsceneKey> keys = intro_after(hands.press("build.film.remove")).keys;
        EXPECT_TRUE(keys.size() == 1 && keys[0].kind == CutsceneKey::Kind::event);
    }
}

TEST(Film, AKeyIsDraggedAlongAndAShotTakesTheViewButKeepsItsLens) {
    Hands hands = filming().press("build.film.fov").type("500");
    const Shot before = intro_after(hands).keys.at(0).shot;
    EXPECT_EQ(before.fov, Shot::fov_range.y);
    hands.point("world 0 0 0").step("mouse wheel -4").wait(0.6f).press("build.film.view");
    const CutsceneKey key =
        intro_after(hands.drag("build.film.key:1", "build.film.scrub")).keys.at(0);
    EXPECT_GT(key.shot.eye.y, before.eye.y + 0.5f);
    EXPECT_EQ(key.shot.fov, before.fov);
    EXPECT_NEAR(key.at, 2.5f, 0.2f);
}

TEST(Film, ItIsNoShorterThanItsLastKeyAndWatchingStopsAtItsEnd) {
    Hands hands = filming().press("build.film.add:event").press("build.film.length").type("1");
    EXPECT_EQ(intro_after(hands).seconds, 2);
    const auto button_after = [](const Hands& these) {
        return built(these)->modules().get<BuildScreen>().form().find("film.play")->text;
    };
    EXPECT_EQ(button_after(hands.press("build.film.play").step("mouse move 0.5 0.1", 1.5f)),
              "Stop");
    EXPECT_EQ(button_after(hands.wait(1)), "Watch");
}

TEST(Film, CutscenesAreNamedChosenAndDeletedAndOnlyTheFirstPlaysAtTheStart) {
    const auto plays_at_start = [](const Hands& hands, std::string_view name) {
        return built(hands)->world().level().scripts.at(film_called(name)).text.contains("Began");
    };
    Hands hands = filming().press("build.film.new").press("build.film.name").type("intro");
    EXPECT_TRUE(bench_of(*built(hands)).remark.value().sentence.contains("a name of its own"));
    EXPECT_FALSE(plays_at_start(hands.press("build.film.name").type("the end"), "the end"));
    EXPECT_TRUE(plays_at_start(hands, "intro"));
    EXPECT_TRUE(plays_at_start(hands.press("build.film.start"), "the end"));

    hands.press("build.film.list").press("build.menu:intro").press("build.film.delete");
    const ScriptSet left = built(hands)->world().level().scripts;
    EXPECT_TRUE(left.size() == 1 && left.contains(film_called("the end")));
}

} // namespace
} // namespace romp::test
