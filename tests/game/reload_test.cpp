#include "game/stage.hpp"

namespace romp::test {
namespace {

const ScriptKey crates = ScriptKey::of_block("crate");

std::string crate_with(const std::string& recipe) {
    return built_in_blocks().find("crate")->text + recipe;
}

TEST(Reload, VariablesKeepTheirValuesUnlessTheirInitialiserChanged) {
    Stage stage;
    const auto version = [](int speed, const std::string& word) {
        return fmt::format(R"(
            local hits, speed = 0, {}
            local double = speed * 2
            total = 0
            local game = {{ level = 1 }}
            function game.greet() return "{}" end
            hook.Add("Bump", "b", function() hits, speed, total, game.level = hits + 1, 99, total + 5, 7 end))",
                           speed, word);
    };
    stage.load(version(1, "old"));
    stage.ask(R"(hook.Run("Bump"))");
    stage.load("-- a comment\n" + version(3, "new"));
    EXPECT_EQ(stage.ask("hits, speed, double, total, game.level, game.greet()"),
              R"(1, 3, 6, 5, 7, "new")");
    stage.ask(R"(hook.Run("Bump"))");
    EXPECT_EQ(stage.ask("hits, total"), "2, 10");
}

TEST(Reload, StartUpIsNotDoneAgainAndItsThingsKeepTheirIds) {
    Stage stage;
    const std::string rest = R"(
        for _ = 1, 2 do play.spawn("cone", Vec(play.random(3, 9), 0, 5)) end
        hook.Add("Init", "i", function() play.spawn("ball", Vec(-3, 0, 0)) end)
        play.addScore(10)
        play.say("hello"))";
    stage.load("local box = play.spawn('crate', Vec(0, 0, 0))\nplay.paint(box, 'red')" + rest);
    const std::vector<ThingId> ids = stage.ids();
    ASSERT_EQ(ids.size(), 4);
    stage.ask("play.move(box, Vec(0, 0, -2))");

    stage.load("local box = play.spawn('crate', Vec(0, 0, 0)) -- same\nplay.paint(box, 'red')" +
               rest);
    EXPECT_EQ(stage.ids(), ids);
    EXPECT_TRUE(is_near(stage.position(ids[0]), {0, 0, -2}, 0.02f));

    stage.load("local box = play.spawn('barrel', Vec(1, 0, 0))\nplay.paint(box, 'red')" + rest);
    EXPECT_EQ(stage.ids(), ids);
    EXPECT_EQ(stage.ask("box, play.blockOf(box), play.paintOf(box)"), R"(1, "barrel", "red")");

    stage.load(rest);
    EXPECT_EQ(stage.ids(), std::vector(ids.begin() + 1, ids.end()));
    EXPECT_EQ(stage.world.score(), 10);
    EXPECT_EQ(stage.said(), "hello");
}

TEST(Reload, WhatPlayPutInVariablesOrTookOutStaysSo) {
    Stage stage;
    stage.load("local coins, plan = { red = true, blue = true }, nil local bag = { keys = 1 }");
    stage.ask("coins.red, plan = nil, print");
    stage.load("local coins, plan = { red = true, blue = true }, nil local bag = { keys = 1 } "
               "bag.gems = 2");
    EXPECT_EQ(stage.ask("coins.red, coins.blue, plan, bag.gems"), "nil, true, function, 2");
}

TEST(Reload, NothingIsDoneTwiceByAFailedEditARemadeThingOrTheStore) {
    Stage stage;
    const std::string rest = R"(
        play.addWheel(cart, "ball", Vec(), Vec(0, 0, 1))
        store.save("runs", store.load("runs", 0) + 1) )";
    stage.load("local cart = play.spawn('crate', Vec(0, 1, 0))" + rest);
    stage.load("local cart = play.spawn('crate', Vec(0, 1, 0))" + rest + "play.addScore(5) oops()");
    stage.load("local cart = play.spawn('crate', Vec(3, 1, 0))" + rest + "play.addScore(5)");
    EXPECT_EQ(stage.ids().size(), 2);
    EXPECT_EQ(stage.ask("play.score(), store.load('runs')"), "5, 1");
}

TEST(Recipes, AZoneSpeaksForItsMakerAndGoesWithIt) {
    Stage stage;
    stage.edit(crates, crate_with(R"(play.zone(Vec(5, 0, 0), Vec(2, 2, 2))
        hook.Add("Entered", "go", function() play.remove(me) end))"));
    stage.place("crate", {});
    const ThingId ball = stage.place("ball", {5, 0, 0});
    stage.tick();
    EXPECT_EQ(stage.ids(), std::vector{ball});
}

TEST(Reload, HooksAndTimersAreReplacedAndWaitsAreCancelled) {
    Stage stage;
    stage.load(R"(hook.Add("Think", "old", function() play.addScore(1) end)
                  timer.Simple(0.5, function() play.say("old timer") end)
                  wait(0.5) play.say("old wait"))");
    stage.load(R"(timer.Simple(0.5, function() play.say("new") end))");
    stage.wait(1);
    EXPECT_EQ(stage.said(), "new");
    EXPECT_EQ(stage.world.score(), 1);
}

TEST(Reload, ABrokenEditLeavesTheLastGoodVersionRunning) {
    const std::string good =
        "play.spawn('crate')\nlocal n = 0\nhook.Add('Think', 't', function() n = n + 1 end)\n";
    for (const char* mistake : {"if then", "play.spawn('ball') oops()", "while true do end",
                                "hook.Add('Init', 'i', function() oops() end)"}) {
        Stage stage;
        stage.load(good);
        stage.load(good + mistake);
        EXPECT_TRUE(has(stage.error(), "test.lua:4: ")) << mistake;
        EXPECT_EQ(stage.ask("n"), "2") << mistake;
        EXPECT_EQ(stage.ids(), std::vector{ThingId{1}}) << mistake;
        stage.load(good + "-- mended");
        EXPECT_EQ(stage.error(), "");
        EXPECT_EQ(stage.ask("n"), "4") << mistake;
        EXPECT_EQ(stage.ids(), std::vector{ThingId{1}}) << mistake;
    }
}

TEST(Reload, AScriptThatFailedPartWayIsMendedWithNothingDoubled) {
    Stage stage;
    stage.load("play.spawn('crate')\noops()\nplay.spawn('ball', Vec(2))");
    EXPECT_EQ(stage.ids().size(), 1);
    stage.load("play.spawn('crate')\nplay.spawn('ball', Vec(2))");
    EXPECT_EQ(stage.ids(), (std::vector{ThingId{1}, ThingId{2}}));
}

TEST(Reload, AChangedModuleReloadsWhoeverRequiredIt) {
    Stage stage;
    const ScriptKey module{ScriptKey::Owner::module, "tools/dice"};
    stage.tick({command::LoadFile{module, "return { sides = 6 }"}});
    stage.load("local dice, rolls = require('tools.dice'), 0");
    stage.ask("rolls = 3");
    stage.tick({command::LoadFile{module, "return { sides = 20 }"}});
    EXPECT_EQ(stage.ask("dice.sides, rolls"), "20, 3");
}

TEST(Recipes, EachThingHasItsOwnVariablesAndHearsOnlyOfItself) {
    Stage stage;
    const ThingId first = stage.place("crate", {0, 0, 0});
    const ThingId second = stage.place("crate", {3, 0, 0});
    stage.edit(crates, crate_with(R"(local taps = 0
        hook.Add("Clicked", "t", function() taps = taps + 1 play.say(me .. ":" .. taps) end))"));
    for (const ThingId id : {first, second, first}) {
        stage.tick({command::Tap{id}});
    }
    EXPECT_EQ(stage.said(), "1:1 2:1 1:2");

    const ScriptKey own = ScriptKey::of_thing(second);
    std::string recipe = stage.world.scripts().text_of(own);
    EXPECT_FALSE(recipe.contains("block.define"));
    stage.edit(own, recipe.replace(recipe.find(':'), 1, "="));
    stage.tick({command::Tap{first}, command::Tap{second}});
    stage.tick({command::Undo{}, command::Tap{second}});
    EXPECT_TRUE(has(stage.said(), "1:3 2=2 2:"));
}

TEST(Recipes, TheBatDoesWhatItsRecipeSaysAndUndoBringsTheOldOneBack) {
    Stage stage;
    const ThingId who = stage.place("person", {});
    stage.edit(ScriptKey::of_block("bat"), R"(block.define({ like = "bat" })
        hook.Add("Hit", "kind", function() play.addScore() end))");
    stage.swing_at({0, 1.1f, 0});
    EXPECT_EQ(stage.state(who), "standing");
    EXPECT_EQ(stage.world.score(), 1);
    stage.tick({command::Undo{}});
    stage.swing_at({0, 1.1f, 0});
    EXPECT_EQ(stage.state(who), "down");
    EXPECT_EQ(stage.world.score(), 1);
}

TEST(Recipes, WhatAToolDoesIsSavedAndIsOneStepOfUndo) {
    Stage stage;
    stage.edit(ScriptKey::of_block("wand"), R"(block.define({ kind = "tool" })
        hook.Add("Used", "u", function(e)
          play.paint(play.spawn("cone", e.point), "red") play.spawn("ball", Vec(4))
        end))");
    stage.tick({command::Use{.tool = "other"}, command::Use{.tool = "wand", .point = {1, 0, 1}}});
    EXPECT_EQ(stage.world.level().things.size(), 2);
    stage.tick({command::Undo{}});
    EXPECT_TRUE(stage.ids().empty());
}

TEST(Recipes, ALevelKeepsACopyOfTheBlockFilesThatItUses) {
    Stage stage;
    stage.tick({command::LoadFile{ScriptKey::of_block("gong"),
                                  "block.define({ mass = 3 }) play.say('bong')"}});
    stage.place("gong", {});
    Stage elsewhere(stage.world.level());
    elsewhere.tick();
    EXPECT_EQ(elsewhere.world.things().at(ThingId{1}).mass(), 3);
    EXPECT_EQ(elsewhere.said(), "bong");
}

TEST(Recipes, AMistakeInADefinitionNamesItsFieldAndChangesNothing) {
    Stage stage;
    const ThingId crate = stage.place("crate", {});
    for (const auto& [fields, words] :
         {std::pair{"mas = 3", "Did you mean mass?"},
          {"mass = 0 / 0", "`mass`"},
          {"material = 'cheese'", "wood, stone"},
          {"body = { { shape = 'hull', points = { Vec(), Vec(1), Vec(2), Vec(3) } } }",
           "isn't flat"}}) {
        stage.edit(crates, fmt::format("\nblock.define({{ {} }})", fields));
        EXPECT_TRUE(has(stage.error(crates), "crate.lua:2: "));
        EXPECT_TRUE(has(stage.error(crates), words));
        EXPECT_EQ(stage.world.things().at(crate).mass(), 22);
    }
}

TEST(Scripts, TheHashCoversLuasValuesAndNotHowTheyAreSpelt) {
    const auto hash_of_run = [](const std::string& text, const std::string& name = "test") {
        Stage stage;
        stage.load(text, name);
        return stage.world.hash();
    };
    const std::uint64_t hash = hash_of_run("local t = { 1, a = { 2 } }");
    EXPECT_EQ(hash, hash_of_run("-- note\nlocal t = {1,\n a = {(2)}}", "other"));
    EXPECT_NE(hash, hash_of_run("local t = { 1, a = { 3 } }"));
    EXPECT_NE(hash_of_run("do local x = 1 wait(9) end"), hash_of_run("do local x = 2 wait(9) end"));
}

TEST(Scripts, WatchingShowsLinesAndValuesAndChangesNothing) {
    const std::string text = "local hits = 0\nhook.Add('Clicked', 'c', function(event)\nhits = "
                             "hits + 2\nplay.addScore(hits)\nend)";
    Stage watched;
    Stage unwatched;
    watched.world.watch(Stage::file());
    for (Stage* stage : {&watched, &unwatched}) {
        stage->load(text);
        stage->tick({command::Tap{stage->place("ball", {})}});
    }
    const Activity& activity = watched.world.scripts().activity();
    EXPECT_EQ(activity.lines.at(1), 0);
    EXPECT_EQ(activity.lines.at(3), 2);
    EXPECT_EQ(activity.variables.at("hits"), "2");
    EXPECT_EQ(activity.variables.at("event.block"), "\"ball\"");
    EXPECT_EQ(activity.calls.at({4, "play.addScore"}).results, std::vector<std::string>{"2"});
    EXPECT_EQ(watched.world.hash(), unwatched.world.hash());
}

TEST(Reload, AJointThatIsNoLongerAskedForGoes) {
    Stage stage;
    const std::string crate = "local box = play.spawn('crate')\n";
    stage.load(crate + "play.rope(box, Vec(0, 1, 0), nil, Vec(0, 3, 0))");
    EXPECT_EQ(stage.world.systems().joints.all().size(), 1);
    stage.load(crate);
    EXPECT_EQ(stage.world.systems().joints.all().size(), 0);
    EXPECT_EQ(stage.ids().size(), 1);
}

TEST(Reload, WhatAScriptThatFailsEarlierDidNotReachIsKept) {
    Stage stage;
    stage.load("play.spawn('crate')\nplay.spawn('ball', Vec(2))\noops()");
    stage.load("play.spawn('crate')\noops()");
    stage.load("play.spawn('crate')\nplay.spawn('ball', Vec(2))");
    EXPECT_EQ(stage.ids(), (std::vector{ThingId{1}, ThingId{2}}));
}

} // namespace
} // namespace romp::test
