// The same scripts print the same under real Lua and when they are compiled.
#include "cook/lua/test_games.hpp"
#include "game/stage.hpp"

#include <regex>

namespace romp::test {
namespace {

constexpr int ticks_for_each = 90;

std::vector<std::string> same_scripts() {
    std::vector<std::string> names = files_in(console_games / "same");
    std::erase_if(names, [](const std::string& name) { return name.contains('/'); });
    return names;
}

/// The two word their errors differently, but must blame the same line.
std::string without_wording(const std::string& printed) {
    return std::regex_replace(printed, std::regex(R"((?:\w+\.lua: )?([\w/]+\.lua:\d+):.*)"), "$1");
}

std::string printed_by_real_lua(const std::string& name) {
    Stage stage;
    stage.tick({command::LoadFile{{ScriptKey::Owner::module, "lib/dice"},
                                  text_in(console_games / "same/lib/dice.lua")}});
    stage.load(text_in(console_games / "same" / name), name.substr(0, name.find('.')));
    stage.wait(static_cast<float>(ticks_for_each) / ticks_per_second);
    std::string printed;
    for (const ConsoleLine& line : stage.world.scripts().console()) {
        printed += line.text + '\n';
    }
    return printed;
}

/// A game whose C++ starts each of them in turn, as a run of its own.
void make_recital(const Scratch& game) {
    let_in(game);
    game.write("game.json", R"({"id": "org.romp.tests.same", "title": "Same"})");
    for (const std::string& name : files_in(console_games / "same")) {
        game.write((name.contains('/') ? "scripts/" : "scripts/same/") + name,
                   text_in(console_games / "same" / name));
    }
    std::string calls;
    for (int turn = 0; const std::string& name : same_scripts()) {
        calls += fmt::format("begin({}, \"same/{}\");\n", ++turn, name);
    }
    game.write("src/recital.cpp", fmt::format(R"(#include "play/world.hpp"
using namespace romp;
void begin(int turn, Text title) {{
    wait(Number(turn * {}) / 60, [title] {{
        print({{"====="}});
        for (const console::CompiledScript& script : console::compiled_scripts()) {{
            if (script.title == title) {{
                console::world().scripts.start({{title.substr(5), script.start}}, {{}});
            }}
        }}
    }});
}}
void romp::start() {{ {} }})",
                                              ticks_for_each, calls));
}

void expect_same_as_real_lua(cook::Console& console) {
    const std::vector<std::string> names = same_scripts();
    ASSERT_GE(names.size(), 10u);
    for (std::size_t tick = 0; tick < (names.size() + 1) * ticks_for_each; ++tick) {
        or_throw(console.step({}));
    }
    or_throw(console.catch_up());
    const auto parts = console.printed() | std::views::split(std::string_view("=====\n")) |
                       std::views::drop(1) | std::ranges::to<std::vector<std::string>>();
    ASSERT_EQ(parts.size(), names.size()) << console.printed();
    for (const auto& [name, printed] : std::views::zip(names, parts)) {
        const std::string expected = printed_by_real_lua(name);
        EXPECT_GE(std::ranges::count(expected, '\n'), 3) << name;
        EXPECT_EQ(without_wording(printed), without_wording(expected)) << name;
    }
}

TEST(CompiledLua, PrintsWhatRealLuaDoesOnTheHost) {
    const Scratch game;
    make_recital(game);
    expect_same_as_real_lua(*on_host(ingredients_in(game.path())));
}

TEST(CompiledLua, PrintsWhatRealLuaDoesOnTheConsole) {
    if (const std::string missing = missing_console_tools(); !missing.empty()) {
        GTEST_SKIP() << missing;
    }
    const Scratch game;
    make_recital(game);
    expect_same_as_real_lua(*in_beetle(game));
}

TEST(CompiledLua, ARunawayIsStoppedAndTheRestGoesOn) {
    const Scratch game;
    game.write("game.json", R"({"id": "org.romp.tests.runaway", "title": "Runaway"})");
    game.write("scripts/main.lua", R"(local count, hoard = 0, {}
hook.Add("Again", "again", function() hook.Run("Again") end)
timer.Simple(0.1, function() while count >= 0 do count = count % 5 + 1 end end)
timer.Simple(0.2, function() while true do if count < 0 then wait() end end end)
timer.Simple(0.3, function() hook.Run("Again") end)
timer.Simple(0.4, function() while true do hoard = { rest = hoard } end end)
timer.Simple(0.5, function() hoard.rest = nil print("room " .. #("x"):rep(9000)) end)
timer.Simple(0.6, function() play.spawn("weed") print("weeds " .. play.score()) end))");
    game.write("blocks/weed.lua",
               R"(block.define({ fixed = true, body = { { shape = "box", size = Vec(1, 1, 1) } } })
play.spawn("weed", Vec(0, 0, play.addScore())))");
    const auto console = on_host(ingredients_in(game.path()));
    for (int tick = 0; tick < 40; ++tick) {
        or_throw(console->step({}));
    }
    EXPECT_EQ(console->printed(),
              "scripts/main.lua:3: This loop never ends. Does it need a wait()?\n"
              "scripts/main.lua:4: This loop never ends. Does it need a wait()?\n"
              "scripts/main.lua: Hooks or recipes are starting each other too deeply.\n"
              "scripts/main.lua: The scripts' tables and texts have filled their 64 KB.\n"
              "room 9000\n"
              "weed.lua: Hooks or recipes are starting each other too deeply.\n"
              "weeds 23\n");
}

} // namespace
} // namespace romp::test
