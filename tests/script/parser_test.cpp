#include "base/random.hpp"
#include "script/syntax/outline.hpp"
#include "script/syntax/parser.hpp"
#include "support/fuzz.hpp"

#include <gtest/gtest.h>
#include <lua.hpp>

#include <array>
#include <memory>

namespace romp::syntax {
namespace {

using State = std::unique_ptr<lua_State, decltype(&lua_close)>;

/// Lua's own complaint, or nothing.
std::string complaint_of(const State& lua, const std::string& text) {
    const bool good = luaL_loadbufferx(lua.get(), text.data(), text.size(), "=", "t") == LUA_OK;
    const std::string complaint = good ? "" : lua_tostring(lua.get(), -1);
    lua_pop(lua.get(), 1);
    return complaint;
}

std::string repeated(std::string_view piece, int times) {
    std::string text;
    while (times-- > 0) {
        text += piece;
    }
    return text;
}

constexpr auto programs = std::to_array<std::string_view>({
    "local a <const>, b = 0x1.8p-3, 1e+5 local <close> c = nil b = a // .5 ~ 3. << 0xfF",
    "for i = 1, 2 do if i then goto a elseif b then break else local x end ::a:: ; ::b:: end",
    "repeat local x = -1 ^ #y .. 'a' goto a ::a:: until not x while a do break end return ;",
    "function a.b:c(x, ...rest) return self, rest[1], ... end local function f(...) f = 1 end",
    "global <const> * global a, b <const> = 1, 2 a = print global function g() global = b end",
    "do global x x = 1 end global = 1 global.x = { 1; a = 2, [3] = f 'x' { } : m [==[ ]] ]==], }",
    "x = '\\u{7FFFFFFF}\\x41\\255\\z \n \\\r\n\\'' --[=[ a ]=] ; (f)() -- b\nfor k, v in p do v = "
    "k end",
    "::a:: do goto a goto b end local _ENV = { } x , y [ 1 ] = function ( ) ::a:: end ::b::",
});

constexpr auto soup = std::to_array<std::string_view>(
    {"a",     "b",      "x",     "i",   "_ENV", "global", "local",    "<const>",  "<close>",
     "=",     ",",      "(",     ")",   "{",    "}",      "[",        "]",        "::a::",
     "::b::", "goto a", "do",    "end", "if",   "then",   "function", "...",      "return",
     "break", ";",      "1",     "'s'", "*",    "-",      ".",        ":",        "a = 1",
     "until", "repeat", "for",   "in",  "--",   "\n",     "[[",       "]]",       "\\",
     "0x",    "e",      "while", "f()", "else", "..",     "local x",  "global x", "global *"});

std::string mutant(Random& random) {
    std::string text;
    if (random.chance(0.3f)) {
        for (int count = 1 + random.below(7); count > 0; --count) {
            text += std::string(random.pick(soup)) + (random.chance(0.9f) ? " " : "");
        }
        return text;
    }
    text = random.pick(programs);
    for (int count = random.below(3); count > 0 && !tokens(text).empty(); --count) {
        const Token token = random.pick(tokens(text));
        if (random.chance(0.3f)) {
            text[random.below(static_cast<int>(text.size()))] =
                static_cast<char>(random.below(140));
        } else {
            text.replace(token.offset, random.chance(0.5f) ? token.length : 0,
                         random.chance(0.2f) ? "" : std::string(random.pick(soup)) + " ");
        }
    }
    return text;
}

} // namespace

TEST(Fuzz, TheLuaParserAgreesWithLuaOnWhatIsValid) {
    const State lua(luaL_newstate(), lua_close);
    Random random = test::fuzz_random(1);
    int valid = 0;
    for (int i = 0; i < 20'000; ++i) {
        const std::string text = mutant(random);
        const Result<Tree> tree = parse(text);
        const std::string complaint = complaint_of(lua, text);
        ASSERT_EQ(tree.has_value(), complaint.empty())
            << text << "\nLua: " << complaint << "\nRomp: " << (tree ? "" : tree.error().sentence);
        valid += tree ? 1 : 0;
    }
    EXPECT_GT(valid, 4'000);
    EXPECT_LT(valid, 16'000);
}

TEST(Parser, SaysWhereAndWhyInPlainWords) {
    const auto error = [](std::string_view text) {
        Error made = parse(text).error();
        made.source = "a";
        return made.headline();
    };
    EXPECT_EQ(error("if a then\r\n  f()\r\n"),
              "a:2:6: The \"end\" for the \"if\" on line 1 is missing at the end.");
    EXPECT_EQ(error("\nif a = 1 then end"),
              "a:2:6: Write \"==\" to compare. One \"=\" sets a variable.");
    EXPECT_EQ(error("f('é', \"oops)\n"), "a:1:8: This text has no closing quote.");
    EXPECT_EQ(error("x = 1 +\nend"), "a:2:1: A value is missing before \"end\".");
    EXPECT_EQ(error("for i = 1, 2 do i = 3 end"),
              "a:1:17: \"i\" is a constant, and can't be changed.");
}

TEST(Parser, RefusesEndlessNestingAndChains) {
    for (const char* piece : {"(", "{", "- ", "a..", "a+", "a.", "function() return ", "a["}) {
        const std::string text = "x = " + repeated(piece, 30'000) + "a";
        const Result<Tree> tree = parse(text);
        ASSERT_FALSE(tree) << piece;
        EXPECT_TRUE(tree.error().sentence.contains("ore than")) << tree.error().sentence;
    }
    EXPECT_FALSE(parse("f" + repeated("()", 30'000)));
    EXPECT_FALSE(parse(repeated("do ", 30'000)));
    EXPECT_TRUE(
        parse("x = " + repeated("(", 190) + "1" + repeated("+1", 700) + repeated(")", 190)));
}

TEST(Lexer, ColoursBrokenText) {
    using enum TokenKind;
    const std::string_view text = "if x1 >= 3z then -- so\n'open\n\"ok\" € --[[ never";
    std::vector<std::pair<TokenKind, std::string_view>> seen;
    for (const Token& token : tokens(text)) {
        seen.emplace_back(token.kind, token.in(text));
    }
    EXPECT_EQ(seen, (decltype(seen){{keyword, "if"},
                                    {name, "x1"},
                                    {symbol, ">="},
                                    {broken, "3z"},
                                    {keyword, "then"},
                                    {comment, "-- so"},
                                    {broken, "'open"},
                                    {string, "\"ok\""},
                                    {broken, "€"},
                                    {broken, "--[[ never"}}));
}

TEST(Lexer, ReadsStringsAsLuaDoes) {
    const State lua(luaL_newstate(), lua_close);
    for (const std::string text : {"'\\65\\0661\\x7e\\z \n \\t\\\r\n'", "[=[\r\na\n\r]]\r\rb]=]",
                                   "\"\\u{41}\\u{e9}\\u{20AC}\\u{1F600}\\u{7FFFFFFF}\""}) {
        ASSERT_EQ(luaL_dostring(lua.get(), ("return " + text).c_str()), 0);
        EXPECT_EQ(string_value(text), lua_tostring(lua.get(), -1));
    }
}

TEST(Outline, ListsVariablesTheDefinitionAndModules) {
    const std::string text =
        "block.define({ a = 1 })\nlocal a, b = f() local c <const> = 1\n"
        "local f = function() z = require 'x' end g = require('y') g = 2 a = 3";
    const Outline made = outline(text).value();
    ASSERT_EQ(made.variables.size(), 3u);
    EXPECT_EQ(made.variables[1].name, "b");
    EXPECT_TRUE(made.variables[1].is_local);
    EXPECT_TRUE(text.substr(made.variables[1].end).starts_with(" local c"));
    EXPECT_NE(made.variables[0].fingerprint, made.variables[1].fingerprint);
    EXPECT_EQ(made.variables[2].name, "g");
    EXPECT_FALSE(made.variables[2].is_local);
    EXPECT_EQ(made.definition.value().end, text.find('\n'));
    EXPECT_EQ(made.required, (std::vector<std::string>{"x", "y"}));
}

TEST(Outline, AFingerprintFollowsMeaningAndNotSpelling) {
    const auto last = [](std::string_view text) {
        return outline(text)->variables.back().fingerprint;
    };
    const auto first = last("local n <const> = 1 local t = {'a',n}");
    EXPECT_EQ(first, last("local n <const> = 1\nlocal m = 5\nlocal t = { \"a\", --[[so]] n,\n}"));
    EXPECT_NE(first, last("local n <const> = 2 local t = {'a',n}"));
    EXPECT_NE(first, last("local n <const> = 1 local t = {a,n}"));
}

} // namespace romp::syntax
