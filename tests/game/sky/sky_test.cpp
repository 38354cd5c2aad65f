#include "game/rewind/reel.hpp"
#include "game/sky/sky.hpp"
#include "game/sky/weathering.hpp"
#include "game/stage.hpp"
#include "world/level_file.hpp"
#include "world/moods/mood_file.hpp"

namespace romp::test {
namespace {

Atmosphere sky_of(const Stage& stage) {
    return stage.world.systems().sky->now();
}

Level lit_by(Daylight daylight) {
    return {.settings = {.daylight = std::move(daylight)}};
}

std::string refusal_of(std::string text) {
    const Result<Atmosphere> read = mood_from_text(std::move(text), "eerie.json");
    return read ? "" : read.error().describe();
}

} // namespace

TEST(Moods, AllFifteenAreBuiltInAndNoTwoHaveTheSameSkyOrLight) {
    for (const std::string_view name : Daylight::moods) {
        ASSERT_NE(built_in_mood(name), nullptr) << name;
        for (const std::string_view other : Daylight::moods) {
            EXPECT_EQ(built_in_mood(name)->sky == built_in_mood(other)->sky, name == other);
            EXPECT_EQ(built_in_mood(name)->sun == built_in_mood(other)->sun, name == other);
        }
    }
}

TEST(Moods, OneThatIsAskedForInEveryTickStillComesInTime) {
    Stage stage;
    stage.tick();
    stage.load(R"(hook.Add("Think", 1, function() mood.set("cave") end))");
    stage.wait(2.1f);
    EXPECT_NEAR(sky_of(stage).sky.high.z, built_in_mood("cave")->sky.high.z, 1e-4f);
}

TEST(Moods, AToySavesItsOwnWeatherAndNotAScripts) {
    Stage stage;
    stage.load("mood.setFog(4, 30)");
    stage.tick({command::Use{.tool = "rain"}});
    EXPECT_GT(stage.world.level().settings.daylight.rain, 0.0f);
    EXPECT_FALSE(stage.world.level().settings.daylight.fog);
}

TEST(Moods, AFileMayGiveOnlyTheFarEndOfItsFog) {
    EXPECT_EQ(mood_from_text(R"({"fog": {"far": 50}})", "a").value().fog.fog_start, 0);
}

TEST(Moods, AFileStartsFromTheMoodThatItIsLike) {
    Atmosphere wanted = *built_in_mood("night");
    wanted.sky.horizon = y_axis;
    wanted.ambience.at(std::to_underlying(Ambient::drips)) = 0.5f;
    EXPECT_EQ(
        or_throw(mood_from_text(
            R"({"like": "night", "sky": {"horizon": "#00ff00"}, "ambience": {"drips": 0.5},})",
            "")),
        wanted);
}

TEST(Moods, ABadFileIsRefusedWithThePlaceAndTheCause) {
    EXPECT_TRUE(has(refusal_of("{\n\"sky\": {\"strs\": 1}}"), "eerie.json:2"));
    EXPECT_TRUE(has(refusal_of(R"({"sky": {"strs": 1}})"), "stars"));
    EXPECT_TRUE(has(refusal_of(R"({"rain": 2})"), "rain"));
    EXPECT_TRUE(has(refusal_of(R"({"like": "teatime"})"), "golden_hour"));
    EXPECT_TRUE(has(refusal_of(R"({"sun": {"colour": "sunny"}})"), "must be a colour"));
    EXPECT_TRUE(has(refusal_of(R"({"fog": {"near": 9, "far": 3}})"), "less than"));
    EXPECT_TRUE(has(refusal_of(R"({"version": 2})"), "newer"));
    EXPECT_NE(refusal_of("[]"), "");
}

TEST(Sky, ALevelOpensInItsMoodAndAChangeIsBlendedEvenWhenItIsCutShort) {
    Stage stage(lit_by({.mood = "noon"}));
    stage.tick();
    const Atmosphere noon = *built_in_mood("noon");
    const Atmosphere night = *built_in_mood("night");
    EXPECT_EQ(sky_of(stage), noon);

    stage.load("mood.set('night', 2) wait(1) mood.set('noon', 1)");
    float darkest = noon.sun.colour.x;
    for (int tick = 0; tick < 130; ++tick) {
        const float before = sky_of(stage).sun.colour.x;
        stage.tick();
        ASSERT_NEAR(sky_of(stage).sun.colour.x, before, 0.02f);
        darkest = std::min(darkest, before);
    }
    EXPECT_NEAR(darkest, (noon.sun.colour.x + night.sun.colour.x) / 2, 0.03f);
    EXPECT_EQ(sky_of(stage), noon);
}

TEST(Sky, AnUnknownMoodIsASunnyDayUntilAGameBringsIt) {
    Stage stage(lit_by({.mood = "eerie"}));
    stage.tick();
    EXPECT_EQ(sky_of(stage), Atmosphere{});
    const auto eerie = std::make_shared<const Atmosphere>(Atmosphere{.rain = 0.25f});
    stage.tick({command::AddMood{"eerie", eerie}});
    EXPECT_EQ(sky_of(stage), *eerie);
    stage.tick({command::Build{true}});
    EXPECT_EQ(sky_of(stage), *eerie);
}

TEST(Sky, TheSunIsUpByDayAndTheMoonByNightAndTheLightNeverJumps) {
    const Stage stage(lit_by({.hour = 0.0f, .day_seconds = 240}));
    const std::shared_ptr<const Forecast> day = stage.world.systems().sky->forecast();
    constexpr int hour = 10 * ticks_per_second;
    EXPECT_GT(day->at(12 * hour).sun.height, 55);
    EXPECT_EQ(day->at(12 * hour).sky.stars + day->at(12 * hour).sky.moon, 0);
    EXPECT_GT(day->at(hour).sun.height, 20);
    EXPECT_EQ(day->at(hour).sky.stars + day->at(hour).sky.moon, 2);

    Vec3 before = way_to(day->at(0).sun) * day->at(0).sun.colour.x;
    for (int tick = 0; tick <= 25 * hour; tick += 20) {
        const Atmosphere::Sun sun = day->at(tick).sun;
        const Vec3 light = way_to(sun) * sun.colour.x;
        ASSERT_LT(glm::distance(light, std::exchange(before, light)), 0.35f) << tick;
    }
}

TEST(Sky, ABlendAndARunningClockComeBackWithASnapshotAndWithAPastMoment) {
    Stage stage;
    stage.tick();
    stage.load("clock.start(20) mood.setFog(5, 50) wait(1) mood.set('cave', 0)");
    stage.wait(0.5f);
    const Atmosphere then = sky_of(stage);
    const Bytes snapshot = stage.world.snapshot();
    Reel reel;
    reel.film(stage.world);
    stage.wait(1);
    const std::uint64_t hash = stage.world.hash();
    EXPECT_NE(sky_of(stage), then);
    const Moment moment = reel.play(0);
    EXPECT_EQ(moment.sky->at(static_cast<double>(moment.tick)), then);

    Stage again;
    again.world.restore(snapshot);
    EXPECT_EQ(sky_of(again), then);
    again.wait(1);
    EXPECT_EQ(again.world.hash(), hash);
}

TEST(Sky, EachToyIsOneStepOfUndoAndWhatAScriptDoesIsNotSaved) {
    Stage stage;
    stage.load("fx.wind(Vec(3, 0, 0))");
    const Daylight& saved = stage.world.level().settings.daylight;
    stage.tick({command::Use{"moon"}});
    stage.tick({command::Use{"rain"}});
    EXPECT_EQ(saved, (Daylight{.mood = "night", .rain = 0.5f}));
    stage.tick({command::Use{"sun"}});
    EXPECT_EQ(saved, Daylight{.mood = "morning"});
    EXPECT_EQ(stage.world.settings().grounds.wind.x, 3);

    stage.tick({command::Undo{}, command::Undo{}});
    stage.wait(2.1f);
    EXPECT_EQ(sky_of(stage), *built_in_mood("night"));
    stage.ask("mood.set('cave')");
    EXPECT_EQ(saved.mood, "night");
}

TEST(Sky, ALevelsOwnSunAndFogComeOnTopOfItsMood) {
    const Stage stage(lit_by({.mood = "sunset",
                              .fog = Fog{120, 380},
                              .sun_direction = Vec3(-2, -2, 0),
                              .ambient = Vec3(0.25f)}));
    const Atmosphere sky = sky_of(stage);
    EXPECT_LT(glm::distance(way_to(sky.sun), glm::normalize(Vec3(1, 1, 0))), 1e-3f);
    EXPECT_EQ(sky.ambient.above, Vec3(0.25f));
    EXPECT_EQ(sky.fog.fog_end, 380);
    EXPECT_EQ(sky.sky, built_in_mood("sunset")->sky);
}

TEST(Sky, ALevelFileKeepsItsDaylightAndRefusesFogThatRunsBackward) {
    const Level level =
        lit_by({.hour = 7.5f, .day_seconds = 60, .rain = 0.0f, .fog = Fog{1, 9, x_axis}});
    std::string text = level_to_text(level);
    EXPECT_EQ(or_throw(level_from_text(text, "a", built_in_blocks())).settings, level.settings);
    text.replace(text.find(R"("near": 1)"), 9, R"("near": 19)");
    const Result<Level> backward = level_from_text(text, "a", built_in_blocks());
    ASSERT_FALSE(backward);
    EXPECT_TRUE(has(backward.error().sentence, "less than"));
    EXPECT_FALSE(is_valid(lit_by({.fog = Fog{9, 9}}).settings));
}

} // namespace romp::test
