// What `translate` says about a script, without building anything.
#include "cook/lua/compiler.hpp"
#include "cook/lua/test_games.hpp"
#include "game/scripts/block_file.hpp"
#include "script/syntax/lexer.hpp"
#include "ship/templates.hpp"

#include <random>

namespace romp::test {
namespace {

cook::Translation translated(const std::string& text, const std::string& module = {}) {
    ScriptSet scripts;
    scripts.set({.name = "test"}, {text});
    scripts.set({ScriptKey::Owner::module, "helper"}, {module});
    return cook::translate({.name = "test"}, scripts);
}

std::string headlines_of(const std::vector<Error>& errors) {
    std::string all;
    for (const Error& error : errors) {
        all += error.headline() + '\n';
    }
    return all;
}

std::string repeated(std::string_view text, int times) {
    return std::views::repeat(text, times) | std::views::join | std::ranges::to<std::string>();
}

TEST(LuaCompiler, WhatIsOutsideTheSubsetIsOneMistakeAtItsPlace) {
    struct Case {
        const char* lua;
        int column;
        const char* words;
    };
    const auto cases = std::to_array<Case>({
        {"play.paint(me, 'red')", 1, "has no play.paint"},
        {"local ok = pcall(x)", 12, "has no pcall. Call the function itself"},
        {"setmetatable({}, {})", 1, "has no setmetatable"},
        {"shared.count = 1", 1, "Use hook.Run or store"},
        {"local c = coroutine.wrap(f)", 11, "Use wait()"},
        {"print(('a'):find('b'))", 7, "has no string.find"},
        {"local _ENV = {}", 1, "has no _ENV"},
        {"prnit('a')", 1, "Is it spelt right?"},
        {"local function f(...) end f()", 21, "has no \"...\""},
        {"local x = 1 x = {}", 17, "is a table, but goes where a whole number goes too"},
        {"print(math.random(2) > 1 and {} or 5)", 36, "may give a table or a whole number"},
        {"print(40000.5)", 7, "too big"},
        {"print(2000000000 * 2)", 7, "too big"},
        {"local x = 0.5 x = 100000", 19, "math.huge"},
        {"print('1' + 1)", 7, "is text, but a number is needed"},
        {"print(Vec() + 1)", 15, "but a Vec is needed"},
        {"print(Vec().w)", 7, "only an x, a y and a z"},
        {"print('a' .. (1 < 2))", 14, "tostring()"},
        {"play.move(me)", 1, "needs its `to`"},
        {"play.move(me, 'here')", 15, "is text, but a Vec is needed"},
        {"local a = Vec() local b = a b.x = 1", 29, "something else holds too"},
        {"local t = {1} t[play.nameOf(me)] = 2", 15, "a list's keys must be whole numbers"},
        {"hook.Run('Party', {})", 19, "can't leave its script"},
        {"print(store.load('best').score)", 7, "can't be a table"},
        {"hook.Add(game.state(), 'a', function() end)", 10, "must be written out"},
        {"timer.Simple(1, game.restart)", 17, "a function of your own"},
        {"for word in next, {} do end", 13, "only ipairs(list) or pairs(table)"},
        {"for i = 1, 2, 0 do end", 15, "step can't be 0"},
        {"print(('%q'):format(1))", 7, "only %d, %f, %s, %x"},
        {"print(('%d %d'):format(1))", 7, "needs more values"},
        {"table.sort({1}, function() wait() end)", 17, "can't wait"},
        {"require('nothing')", 1, "isn't one of this game's scripts"},
        {"require(game.state())", 1, "must be written out"},
        {"local x = = 1", 11, ""},
    });
    for (const Case& each : cases) {
        const cook::Translation made = translated(std::string("-- Above.\n\n") + each.lua);
        ASSERT_EQ(made.mistakes.size(), 1u) << each.lua << '\n' << headlines_of(made.mistakes);
        const std::string headline = made.mistakes[0].headline();
        EXPECT_TRUE(headline.starts_with(fmt::format("test.lua:3:{}: ", each.column)) &&
                    headline.contains(each.words))
            << each.lua << '\n'
            << headline;
        EXPECT_EQ(made.cpp, "");
    }
}

TEST(LuaCompiler, EveryMistakeIsFoundAndAModulesAreItsOwn) {
    const cook::Translation made =
        translated("if input.pointer() then\n  play.ignite(me)\nend\nrequire('helper').go()",
                   "return { go = function()\n  water.sea()\nend }");
    std::vector<std::string> places;
    for (const Error& mistake : made.mistakes) {
        places.push_back(fmt::format("{}:{}", mistake.source, mistake.place.line));
    }
    EXPECT_EQ(places, (std::vector<std::string>{"helper.lua:2", "test.lua:1", "test.lua:2"}));
    EXPECT_TRUE(headlines_of(translated("require('helper')", "\nend").mistakes)
                    .starts_with("helper.lua:2:1: "));
}

TEST(LuaCompiler, AHookThatTheConsoleLacksIsLeftOutWithAllThatOnlyItUses) {
    const cook::Translation made = translated(R"(block.define({ label = "Toy" })
local function burn() play.ignite(me) play.sound("sizzle") end
hook.Add("Clicked", "burn", function() burn() end))");
    EXPECT_EQ(headlines_of(made.mistakes), "");
    EXPECT_EQ(
        headlines_of(made.warnings),
        "test.lua:3:1: The PlayStation has no \"Clicked\" event, so this hook is left out.\n");
    EXPECT_TRUE(made.is_inert);
    EXPECT_FALSE(made.mentions.contains("sizzle") || made.mentions.contains("Toy"));
    EXPECT_FALSE(translated("play.addScore()").is_inert);
    EXPECT_FALSE(translated("hook.Add('Think', 'a', function() end)").is_inert);
}

TEST(LuaCompiler, ItSaysWhatMayBeSpawned) {
    const std::string start = "local kind = 'co' .. 'in' play.sound('baa') play.spawn(kind) ";
    EXPECT_EQ(translated(start).spawned, cook::Mentions{"coin"});
    const cook::Translation any =
        translated(start + "for block in pairs({ pig = 1 }) do play.spawn(block) end");
    EXPECT_TRUE(any.spawned.contains("pig") && any.spawned == any.mentions);
}

TEST(LuaCompiler, NoTextOfAUsersReachesTheCppAsItIs) {
    cook::Translation made =
        translated(R"(local t = {} t["a; #error"] = "\"\n#error \0" print(t["a; #error"]))");
    made.title = "a\"\n#error\\";
    const std::string cpp = cook::link(std::span(&made, 1));
    EXPECT_TRUE(cpp.contains(R"("\"\012#error \000"sv)")) << cpp;
    EXPECT_FALSE(cpp.contains("\n#error") || cpp.contains("a; #error") || cpp.contains("\\\n"))
        << cpp;
}

TEST(LuaCompiler, OnlyTheseToysRecipesAreOutsideTheSubset) {
    std::string refused;
    for (const std::string& name : files_in(ROMP_SOURCE_DIR "/content/blocks")) {
        ScriptSet scripts;
        const ScriptKey key = ScriptKey::of_block(name.substr(0, name.find('.')));
        scripts.set(key, {text_in(ROMP_SOURCE_DIR "/content/blocks/" + name)});
        refused += cook::translate(key, scripts).mistakes.empty() ? "" : key.name + ' ';
    }
    EXPECT_EQ(refused, "balloon boat bomb cave lamp lava plane rally_flag tap torch wheel ");
}

TEST(LuaCompiler, EveryTemplateCompilesAsLuaAndAsAGraph) {
    for (const GameTemplate& each : list_templates()) {
        for (const Flavour flavour : {Flavour::lua, Flavour::graph}) {
            const Scratch folder;
            or_throw(create_game(folder / "game", each.name, flavour));
            const ScriptSet scripts = ingredients_in(folder / "game").levels.at(0).scripts;
            const cook::Translation made = cook::translate(
                flavour == Flavour::lua ? ScriptKey{.name = "scripts/main"} : ScriptKey::of_level(),
                scripts);
            EXPECT_EQ(headlines_of(made.mistakes), "") << each.name;
            EXPECT_FALSE(made.is_inert) << each.name;
        }
    }
}

TEST(LuaCompiler, WhatIsTooDeepOrTooTangledIsRefused) {
    std::string chain = "local a0 = 1 ";
    std::string calls = "function f0() return 1 end ";
    for (int link = 1; link < 3000; ++link) {
        // Each pass can carry what it knows only one link further.
        chain += fmt::format("a{} = a{} ", link, link + 1);
        calls += fmt::format("function f{}() return f{}() end ", link, link - 1);
    }
    EXPECT_TRUE(headlines_of(translated(chain + "a3000 = 1").mistakes).contains("too tangled"));
    EXPECT_TRUE(
        headlines_of(translated("x = 1" + repeated(" + x", 900)).mistakes).contains("too deeply"));
    // This one may go either way, so long as the stack holds it.
    const cook::Translation deep = translated(calls + "print(f2999())");
    EXPECT_NE(deep.cpp.empty(), deep.mistakes.empty());
    EXPECT_LT(translated("local a = 'ab' " + repeated("local a = a .. a ", 100)).cpp.size(),
              20'000u);
}

TEST(LuaCompiler, MangledScriptsGiveEitherCodeOrMistakes) {
    std::mt19937 random(11); // NOLINT(*-random-generator-seed): the same run every time.
    int compiled = 0;
    for (const std::string& name : files_in(console_games / "same")) {
        const std::string whole = text_in(console_games / "same" / name);
        const std::vector<syntax::Token> tokens = syntax::tokens(whole);
        for (int round = 0; round < 25; ++round) {
            // A token of the same kind usually leaves it Lua, and so gets past the parser.
            const syntax::Token old = tokens[random() % tokens.size()];
            syntax::Token other = tokens[random() % tokens.size()];
            while (round % 5 != 0 && other.kind != old.kind) {
                other = tokens[random() % tokens.size()];
            }
            const std::string text =
                std::string(whole).replace(old.offset, old.length, other.in(whole));
            const cook::Translation made = translated(text);
            ASSERT_NE(made.cpp.empty(), made.mistakes.empty()) << text;
            for (const Error& mistake : made.mistakes) {
                ASSERT_TRUE(mistake.place.line > 0 && mistake.place.column > 0)
                    << mistake.headline();
            }
            compiled += made.mistakes.empty() ? 1 : 0;
        }
    }
    EXPECT_GT(compiled, 30);
}

} // namespace
} // namespace romp::test
