#include "game/round/saved_games.hpp"
#include "game/scripts/data_file.hpp"
#include "game/stage.hpp"
#include "game/widgets/element.hpp"

namespace romp::test {
namespace {

Level course() {
    return level_of({{.block = "start", .position = {0, 0, 4}, .yaw_degrees = 180},
                     {.block = "coin", .position = {0, 0, 2}},
                     {.block = "goal", .position = {0, 0, -2}}});
}

void walk_on(Stage& stage, float seconds) {
    for (long left = std::lround(seconds * ticks_per_second); left > 0; --left) {
        stage.tick({command::Stroll{{0, 1}, pi}});
    }
}

const Round& round_of(const Stage& stage) {
    return stage.world.systems().rules.now();
}

Datum data(const std::string& lua) {
    return or_throw(DataReader().returned("return " + lua, "test"));
}

void add_texts(const widgets::Element& element, std::string& texts) {
    texts += element.style.text.empty() ? "" : std::string(element.style.text) + "|";
    for (const widgets::Element& child : element.children) {
        add_texts(child, texts);
    }
}

std::string texts_of(const std::string& screen, const std::string& values) {
    const widgets::Sheet sheet = widgets::Sheet::from(data(screen), "test");
    const Datum all = data(values);
    std::string texts;
    add_texts(
        widgets::fill_in(sheet.root, [&](std::string_view key) { return all.find(key); }).value(),
        texts);
    return texts;
}

} // namespace

TEST(Round, ThePlayerArrivesAtTheStartWithWhatTheyWereGivenAsItBegan) {
    Stage stage(course());
    stage.load("hook.Add('Began', 'arm', function() play.say(player.give('bat')) end)");
    stage.tick({command::BeginRound{}});
    EXPECT_EQ(stage.said(), "true");
    EXPECT_EQ(stage.world.player().avatar.now().gear.held(), "bat");
    EXPECT_TRUE(is_near(stage.world.player().avatar.now().place, {0, 0, 4}, 0.05f));

    stage.tick({command::Walk{false}});
    stage.tick({command::Walk{true}});
    EXPECT_EQ(stage.world.player().avatar.now().gear.held(), "");
}

TEST(Round, OtherPlayersArriveBesideTheFirstAndNotBehindThem) {
    Stage stage(course());
    stage.tick({command::Join{PlayerId{2}}, command::Join{PlayerId{3}}});
    stage.tick({command::BeginRound{}});
    const auto place_of = [&](PlayerId id) { return stage.world.player(id).avatar.now().place; };
    EXPECT_TRUE(is_near(place_of(PlayerId{2}), {0.9f, 0, 4}, 0.05f));
    EXPECT_TRUE(is_near(place_of(PlayerId{3}), {-0.9f, 0, 4}, 0.05f));
}

TEST(Round, OnANarrowLedgeOtherPlayersArriveAlongIt) {
    Level level = level_of({{.block = "crate", .stretch = {1, 4, 4}}});
    level.settings.spawn.position = {0, Stage(level).world.bounds(ThingId{1}).high.y, 0};
    Stage stage(level);
    stage.tick({command::Join{PlayerId{2}}});
    stage.tick({command::BeginRound{}});
    EXPECT_GT(stage.world.player(PlayerId{2}).avatar.now().place.y, 3);
}

TEST(Round, StartsOnTheStartIsWonAtTheGoalAndLeavesTheLevelAsItWas) {
    Stage stage(course());
    stage.wait(0.1f);
    stage.tick({command::BeginRound{}});
    EXPECT_TRUE(is_near(stage.world.player().avatar.now().place, {0, 0, 4}, 0.05f));
    walk_on(stage, 4);
    EXPECT_EQ(round_of(stage).phase, Round::Phase::won);
    EXPECT_EQ(stage.world.score(), 1 + 5);
    EXPECT_GT(stage.world.player().avatar.now().place.z, -2) << "The player stops once it is over.";

    stage.tick({command::BeginRound{false}});
    EXPECT_EQ(stage.world.level(), course());
    EXPECT_EQ(stage.ids().size(), 3);
    EXPECT_EQ(stage.world.score(), 0);
}

TEST(Round, LavaTakesThreeLivesAndTheCheckpointIsWhereTheyComeBack) {
    Level level = course();
    level.things.set(ThingId{2}, {.block = "checkpoint", .position = {0, 0, 2.5f}});
    level.things.set(ThingId{4}, {.block = "lava", .position = {0, 0, 0.5f}});
    level.things.set(ThingId{3}, {.block = "goal", .position = {0, 0, -9}});
    Stage stage(level);
    stage.tick({command::BeginRound{}});
    while (stage.events_of(Event::Kind::life_lost).empty() && stage.world.now() < 600) {
        walk_on(stage, 0.1f);
    }
    stage.tick({command::Stroll{}});
    stage.wait(1.5f);
    EXPECT_EQ(round_of(stage).lives, 2);
    EXPECT_TRUE(is_near(stage.world.player().avatar.now().place, {0, 0, 2.5f}, 0.05f));
    walk_on(stage, 6);
    EXPECT_EQ(round_of(stage).phase, Round::Phase::lost);
    EXPECT_EQ(stage.events_of(Event::Kind::life_lost).size(), 3);
}

TEST(Round, EachTimerGivesThirtySecondsAndNoneRunsInFreePlay) {
    Stage stage(level_of({{.block = "timer"}, {.block = "timer", .position = {3, 0, 0}}}));
    stage.wait(0.1f);
    EXPECT_FALSE(round_of(stage).left);
    stage.tick({command::BeginRound{.style = RoundStyle::fly}});
    stage.wait(59.9f);
    EXPECT_EQ(round_of(stage).phase, Round::Phase::playing);
    stage.wait(0.2f);
    EXPECT_EQ(round_of(stage).last_words, "Time's up!");
}

TEST(Round, AScriptStartsItAgainAndASnapshotInTheMiddlePlaysOnTheSame) {
    Stage first(course());
    first.tick({command::BeginRound{}});
    first.load(R"(if store.add("goes") < 3 then wait(0.5) game.restart() end)");
    first.wait(0.3f);
    Stage second(course());
    second.world.restore(first.world.snapshot());
    for (Stage* stage : {&first, &second}) {
        walk_on(*stage, 2);
    }
    EXPECT_EQ(first.events_of(Event::Kind::began).size(), 3);
    EXPECT_EQ(first.world.hash(), second.world.hash());
}

TEST(SavedGames, ComeBackInAnotherRunWithTheirLevelScoreLivesCheckpointAndData) {
    const command::Introduce game{{"one", "two"}, "two"};
    Stage first(course());
    first.tick({game, command::BeginRound{}});
    first.load(
        R"(play.addScore(7) game.setLives(4) game.checkpoint(Vec(5, 0, 5), 90) game.save("a", { sword = "sharp" }))");
    EXPECT_TRUE(first.world.scripts().stored().contains(key_of_slot(automatic_slot)));

    const command::Remember saved{first.world.scripts().stored()};
    const SceneWish wish =
        wish_to_resume(or_throw(Store::from_text(saved.values, "store")), "a").value();
    EXPECT_EQ(wish.level, "two");

    Stage second(course());
    second.tick({game, saved, command::BeginRound{.carried = wish.carried}});
    second.load("play.say(game.loaded().sword .. game.lives() .. play.score())");
    EXPECT_EQ(second.said(), "sharp47");
    EXPECT_TRUE(is_near(second.world.player().avatar.now().place, {5, 0, 5}, 0.05f));
    second.ask("game.win()");
    second.wait(0.1f);
    EXPECT_FALSE(second.world.scripts().stored().contains(key_of_slot(automatic_slot)));
}

TEST(Easings, AllSeventeenAreExactAtBothEndsAndHaveNoJumps) {
    ASSERT_EQ(easing_names.size(), 17);
    for (std::size_t index = 0; index < easing_names.size(); ++index) {
        const auto easing = static_cast<Easing>(index);
        EXPECT_EQ(ease(easing, 0), 0) << easing_names[index];
        EXPECT_EQ(ease(easing, 1), 1) << easing_names[index];
        for (int step = 0; step < 10'000; ++step) {
            ASSERT_NEAR(ease(easing, step / 1e4), ease(easing, (step + 1) / 1e4), 0.002)
                << easing_names[index] << step;
        }
    }
    EXPECT_NEAR(ease(Easing::in_out_sine, 0.3), (1 - std::cos(0.3 * std::numbers::pi)) / 2, 1e-6);
    EXPECT_NEAR(ease(Easing::in_expo, 0.75), (std::exp2(7.5) - 1) / 1023, 1e-12);
    EXPECT_NEAR(ease(Easing::out_bounce, 1.5 / 2.75), 0.75, 1e-9);
}

TEST(Tweens, AReloadKeepsOneGoingAndStopsOneThatWasDeleted) {
    Stage stage;
    const std::string kept = "local a = tween.start(0, 100, 10)\n";
    stage.load(kept + "tween.show('b', 0, 1, 1, nil, 0, 'loop')");
    stage.wait(1);
    stage.load(kept);
    stage.wait(1);
    EXPECT_EQ(stage.world.systems().tweens.size(), 1);
    EXPECT_EQ(stage.ask("math.floor(tween.value(a))"), "20");
}

TEST(Tweens, AMovingPlatformCarriesThePlayer) {
    Stage stage(level_of(
        {{.block = "blockout", .name = "Raft", .blockout = Blockout{.size = {3, 0.5f, 3}}}}));
    stage.load("player.start(Vec(0, 0.5, 0)) wait(0.3) tween.move(play.find('Raft'), Vec(6, 0, 0), "
               "3, 'smooth')");
    stage.wait(4);
    EXPECT_TRUE(is_near(stage.world.player().avatar.now().place, {6, 0.5f, 0}, 0.4f));
}

TEST(Cutscenes, CutBlendSlowDownTakeAnAnswerAndReadBackAsTheyWereWritten) {
    using enum CutsceneKey::Kind;
    const Cutscene written{
        "a \"b\"",
        3,
        {{.shot = {{0, 2, 9}, {}, 30}},
         {shot, 1, 1, {{8, 2, 9}, {}, 60}, Easing::linear},
         {.kind = slow, .at = 1, .seconds = 1, .speed = 0.25f},
         {.kind = words, .at = 1.1f, .seconds = 1, .text = "]] é\n"},
         {.kind = prompt, .at = 1.25f, .seconds = 0.5f, .text = "duck", .action = "press"}}};
    EXPECT_EQ(Cutscene::from(DataReader().tables(written.as_lua(), "test").value().at(0)), written);

    Stage stage;
    const Theatre& theatre = stage.world.systems().theatre;
    stage.load(written.as_lua() + "cutscene.play('a \"b\"')");
    EXPECT_EQ(theatre.now().shot, written.keys[0].shot);
    stage.tick({command::Act{"press", 1}, command::Act{"press", 0}});
    stage.wait(1.5f - tick_seconds);
    EXPECT_TRUE(is_near(theatre.eye(), {4, 2, 9}, 0.01f));
    EXPECT_EQ(theatre.speed(), 0.25f);
    EXPECT_TRUE(stage.events_of(Event::Kind::answered).empty()) << "That press was too soon.";
    stage.tick({command::Act{"press", 1}});
    EXPECT_EQ(stage.events_of(Event::Kind::answered).at(0).amount, 1);
    stage.wait(1.6f);
    EXPECT_FALSE(theatre.now().shot);
    EXPECT_EQ(theatre.speed(), 1);
}

TEST(Widgets, ValuesListsAndConditionsAreFilledIn) {
    EXPECT_EQ(texts_of(
                  R"({ { text = "{a.b} of {n}, {{braces}} {missing}" },
                  { each = "list", text = "{index}{item.name}", show = "{!item.hidden}" } })",
                  R"({ a = { b = 1 / 3 }, n = 4.0,
                  list = { { name = "x" }, { name = "y", hidden = true }, { name = "z" } } })"),
              "0.33 of 4, {braces} |1x|3z|");
}

TEST(Widgets, WhatAPlayerTypesIsOnlyEverText) {
    EXPECT_EQ(
        texts_of(R"({ text = "{name}!" })", R"({ name = "{secret} <b>%s {{", secret = "leak" })"),
        "{secret} <b>%s {{!|");
}

TEST(Widgets, ListsInsideListsStopAtTheLimit) {
    const std::string list =
        "{ " +
        std::string(std::from_range,
                    std::views::repeat(std::string("1,"), 500) | std::views::join) +
        "}";
    const std::string texts =
        texts_of(R"({ { each = "l", { each = "l", { each = "l", text = "x" } } } })",
                 "{ l = " + list + " }");
    EXPECT_LT(texts.size(), 2 * widgets::Element::most);
}

TEST(Widgets, TheWorldHearsOnlyOfWidgetsOnScreensThatAreOpen) {
    Stage stage;
    stage.load(
        R"(ui.define("a", { { kind = "slider", id = "s", bind = "v" }, { text = "x", id = "t" } }))");
    const auto change = [&](const char* id) {
        stage.tick({command::Interact{
            {.kind = Interaction::Kind::changed, .screen = "a", .widget = id, .amount = 0.5f}}});
        return stage.events_of(Event::Kind::widget_changed).size();
    };
    EXPECT_EQ(change("s"), 0);
    stage.ask("ui.open('a')");
    EXPECT_EQ(change("t"), 0);
    EXPECT_EQ(change("s"), 1);
    EXPECT_EQ(stage.ask("ui.get('v')"), "0.5");
}

} // namespace romp::test
