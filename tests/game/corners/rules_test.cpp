// Rules that ordinary play seldom reaches.
#include "exchange/open_level.hpp"
#include "game/stage.hpp"
#include "guards/samples.hpp"
#include "world/level_file.hpp"

#include <lua.hpp>

namespace romp::test {
namespace {

std::string corner_script(std::string_view name) {
    return bytes_in(checkout / fmt::format("tests/game/corners/{}.lua", name));
}

void expect_to_pass(std::string_view name) {
    Stage stage;
    stage.tick({command::LoadFile{{ScriptKey::Owner::module, "checks"},
                                  bytes_in(checkout / "tests/game/api/checks.lua")}});
    stage.load(corner_script(name));
    while (stage.said().empty() && stage.error().empty() && stage.world.now() < 3600) {
        stage.tick();
    }
    EXPECT_EQ(stage.error(), "");
    EXPECT_EQ(stage.said(), "done");
}

TEST(Corners, MindsDrinkHuntFearPropsAndGiveUp) {
    expect_to_pass("minds");
}

TEST(Corners, EachFaultyDefinitionIsExplained) {
    expect_to_pass("refusals");
}

TEST(Corners, TweensMakeWayAndAreRationed) {
    expect_to_pass("tweens");
}

TEST(Corners, TheRewrittenPartsOfLuasLibraryAgreeWithItsOwn) {
    const std::string program = corner_script("library");
    const std::unique_ptr<lua_State, decltype(&lua_close)> real(luaL_newstate(), lua_close);
    luaL_openlibs(real.get());
    ASSERT_EQ(luaL_dostring(real.get(), program.c_str()), LUA_OK) << lua_tostring(real.get(), -1);
    Stage stage;
    stage.tick({command::LoadFile{{ScriptKey::Owner::module, "library"}, program}});
    stage.load(R"(for line in require("library"):gmatch("[^\n]+") do play.say(line) end)");
    std::string expected = lua_tostring(real.get(), -1);
    std::ranges::replace(expected, '\n', ' ');
    EXPECT_EQ(stage.error(), "");
    EXPECT_EQ(stage.said(), expected);
}

TEST(Corners, LuasOwnComplaintsArePutInPlainWords) {
    for (const auto& [lua, words] : std::initializer_list<std::pair<const char*, const char*>>{
             {"local a play.say(a + 1)", "is nil, and sums need numbers"},
             {"local a play.say(a .. 1)", "is nil, so it can't be joined"},
             {"play.say({} < 1)", "Lua can't compare"},
             {"play.spawn('crate', 'here')", "it is text"},
             {"timer.Simple(1, true)", "it is a boolean"},
             {"store.save('a', { [{}] = 1 })", "keys are numbers or text"}}) {
        Stage stage;
        stage.load(lua);
        EXPECT_TRUE(has(stage.error(), words));
    }
}

TEST(Corners, AFaultyToyIsExplained) {
    for (const auto& [lua, words] : std::initializer_list<std::pair<const char*, const char*>>{
             {"block.define({ like = 'dragon' })", "one of: "},
             {"block.define({ creature = { legs = 3 } })", "2, 4, 6 or 8"},
             {"block.define({ creature = { hipHeight = 0.1, girth = 1 } })", "belly would drag"},
             {"block.define({ fixed = 1 })", "true or false"},
             {"block.define({ paint = 'plaid' })", "#rrggbb"},
             {"block.define({ body = { { size = 1 } } })", "a Vec of numbers"},
             {"play.say(1)\nblock.define({})", "only after that"}}) {
        Stage stage;
        stage.edit(ScriptKey::of_block("toy"), lua);
        EXPECT_TRUE(has(stage.error(ScriptKey::of_block("toy")), words));
    }
}

TEST(Corners, AStoppedScriptTakesItsJointsAndScreensWithIt) {
    Stage stage(level_of({{.block = "crate"}}));
    stage.load(R"(play.rope(1, Vec(), nil, Vec(0, 3, 0)) ui.define("a", {}) ui.open("a")
                  wait(0.1) while true do end)");
    const Systems& systems = stage.world.systems();
    EXPECT_EQ(systems.joints.all().size(), 1);
    EXPECT_TRUE(systems.interface.is_open("a"));
    stage.wait(0.2f);
    EXPECT_EQ(systems.joints.all().size(), 0);
    EXPECT_FALSE(systems.interface.is_open("a"));
}

TEST(Corners, UndoGoesBackTenThousandStepsAndNoFurther) {
    Stage stage;
    stage.tick({command::Build{}});
    const auto script_is = [](int edit) {
        return command::SetScript{ScriptKey::of_level(), Script{fmt::format("-- {}", edit)}};
    };
    for (int edit = 1; edit <= 10'002; ++edit) {
        stage.world.obey(script_is(edit));
    }
    for (int step = 0; step < 10'002; ++step) {
        stage.world.obey(command::Undo{});
    }
    EXPECT_EQ(stage.world.level().scripts.at(ScriptKey::of_level()).text, "-- 2");
}

TEST(Corners, EachFaultInALevelIsExplained) {
    for (const auto& [members, words] : std::initializer_list<std::pair<const char*, const char*>>{
             {R"("seed": 1.5)", "must be a whole number"},
             {R"("seed": 1e999)", "This number is too big"},
             {R"("name": 5)", "must be text in quotes"},
             {"/* ", "never closed"},
             {R"("daylight": {"sun_direction": [0, 0, 0]})", "The sun must shine"},
             {R"("terrains": [{"id": 1}, {"id": 1}])", "Two terrains have the id 1"},
             {R"("terrains": [{"patches": [[0, 0, "A-HA-H"], [0, 0, "A-HA-H"]]}])", "Two patches"},
             {R"("scripts": [{"for": "level", "name": "a", "lua": ""},
                             {"for": "level", "name": "a", "lua": ""}])",
              "Two scripts are called"}}) {
        const std::string text =
            fmt::format(R"({{"format": "romp.level", "version": 4, "things": [], {}}})", members);
        EXPECT_TRUE(
            has(level_from_text(text, "a", built_in_blocks()).error_or(Error{}).sentence, words));
    }
}

TEST(Corners, KkesTimersSumsAndTypedValuesPlay) {
    const OpenedLevel opened = or_throw(open_level_text(R"(format: kke.scene
version: 1
objects: []
graph:
  nodes:
    - {id: 1, type: "flow:every", values: {seconds: "0.5"}}
    - {id: 2, type: "call:play.spawn", values: {block: crate, pos: "3, 0 -2"}}
    - {id: 3, type: "call:play.addScore"}
    - {id: 4, type: "value:add", values: {b: "10"}}
    - {id: 5, type: "value:random", values: {low: "2", high: "2"}}
    - {id: 6, type: "flow:if", values: {"yes": "No"}}
    - {id: 7, type: "call:play.say", values: {text: wrong}}
  links:
    - {from: [1, ">"], to: [2, ">"]}
    - {from: [2, ">"], to: [3, ">"]}
    - {from: [5, number], to: [4, a]}
    - {from: [4, sum], to: [3, points]}
    - {from: [3, ">"], to: [6, ">"]}
    - {from: [6, then], to: [7, ">"]})",
                                                        "a", built_in_blocks()));
    EXPECT_TRUE(opened.notes.empty());
    Stage stage(opened.level);
    stage.wait(0.7f);
    EXPECT_TRUE(is_near(stage.position(stage.ids().at(0)), {3, 0, -2}, 0.05f));
    stage.wait(0.5f);
    EXPECT_EQ(stage.world.score(), 2 * 12);
    EXPECT_EQ(stage.said(), "");
}

TEST(Corners, WhatASpeciesHasLearntJoinsTheSnapshot) {
    Stage stage;
    stage.load(R"(
        local sheep = play.spawn("sheep")
        ai.add(sheep)
        ai.teach(sheep, "rest")
        ai.learn("sheep"))");
    Stage copy;
    copy.world.restore(stage.world.snapshot());
    for (Stage* each : {&stage, &copy}) {
        each->wait(3);
        EXPECT_EQ(each->ask("ai.doing(1)"), R"("rest")");
    }
    EXPECT_EQ(copy.world.hash(), stage.world.hash());
}

TEST(Corners, ASpeciesNewListOfFearsTakesThePlaceOfItsOld) {
    const auto flees = [](const char* amendment) {
        Stage stage;
        stage.load(std::string(amendment) + R"(
            ai.add(play.spawn("sheep"), "sheep")
            ai.add(play.spawn("pig", Vec(0, 0, 2)), "fox")
            ai.hold(2, Vec(0, 0, 2))
            hook.Add("Scared", "a", function() play.say("eek") end))");
        stage.wait(2);
        EXPECT_EQ(stage.error(), "");
        return !stage.said().empty();
    };
    EXPECT_TRUE(flees(""));
    EXPECT_FALSE(flees(R"(ai.defineSpecies({ id = "sheep", fears = { "cat" } }))"));
}

} // namespace
} // namespace romp::test
