#include "game/stage.hpp"

#include <lua.hpp>

namespace romp::test {
namespace {

constexpr const char* bystander = R"(hook.Add("Think", "count", function() play.addScore() end))";

/// Its mischief is on line 1.
void expect_stopped(const std::string& mischief, std::string_view why) {
    SCOPED_TRACE(mischief);
    Stage stage;
    stage.load(bystander, "bystander");
    stage.load(R"(play.spawn("crate") )" + mischief);
    stage.wait(0.5f);
    EXPECT_TRUE(has(stage.error(), "test.lua:"));
    EXPECT_TRUE(has(stage.error(), why));
    EXPECT_EQ(stage.world.score(), static_cast<double>(stage.world.now()));
    EXPECT_TRUE(stage.ids().empty());
    EXPECT_EQ(stage.said(), "");
}

TEST(Sandbox, NothingLetsAScriptRunOnPastItsInstructions) {
    for (
        const char* mischief : {
            "while true do end",
            "while true do pcall(function() while true do end end) end",
            "xpcall(function() while true do end end, function() while true do end end) "
            "play.say(1)",
            "while true do coroutine.resume(coroutine.create(function() while true do end end)) "
            "end",
            "while true do pcall(coroutine.wrap(function() end)) end",
            "local x <close> = setmetatable({}, {__close = function() while true do end end}) "
            "while true do end",
            "local c = coroutine.create(function() local x <close> = setmetatable({}, {__close = "
            "function() "
            "while true do end end}) coroutine.yield() end) coroutine.resume(c) coroutine.close(c) "
            "play.say(1)",
            "table.sort({3, 2, 1}, function() while true do end end)",
            "play.say(setmetatable({}, {__tostring = function() while true do end end}))",
            R"(("a"):rep(60):find(("a*"):rep(20) .. "b"))",
            R"(local s = ("a"):rep(1e6) s:find(("a"):rep(5e5) .. "b", 1, true))",
            R"(("a"):rep(1e5):gsub("a-b", ""))",
            "table.move({}, 1, 1e15, 2)",
            "table.insert(setmetatable({}, {__len = function() return 1e15 end}), 1, 0)",
            R"(table.concat(setmetatable({}, {__index = type}), "", 1, 1e15))",
            R"(local a, b = ("x"):rep(1e7), ("x"):rep(1e7) for i = 1, 999 do )"
            R"(hook.Add("Think", i, function() for _ = 1, 40 do local _ = a == b end end) end)",
            "while true do play.nearby(Vec(), 1000) end",
            R"(hook.Add("Spin", 1, function() for _ = 1, 1e6 do end end) while true do hook.Run("Spin") end)",
            "for _ = 1, 100 do timer.Simple(0, function() for _ = 1, 1e7 do end end) end",
        }) {
        expect_stopped(std::string(";") + mischief, "was stopped");
    }
}

TEST(Sandbox, NothingLetsAScriptPassTheMemoryLimit) {
    for (const char* mischief : {
             R"(local s = ("=-"):rep(1e9))",
             R"(pcall(string.rep, "x", 1e9) play.say(1))",
             R"(coroutine.resume(coroutine.create(string.rep), "x", 1e9) play.say(1))",
             R"(local s = "x" while true do s = s .. s end)",
             "table.create(1e8)",
             R"(for i = 1, 100 do shared[i] = ("x"):rep(1e7) .. i wait() end)",
             R"(store.save("a", ("x"):rep(9e5)) local t = table.create(999)
                wait() for i = 1, 999 do t[i] = store.load("a") end)",
         }) {
        expect_stopped(mischief, "memory limit");
    }
}

TEST(Sandbox, TheScriptThatHoardsIsStoppedAndNotTheNextToAsk) {
    Stage stage;
    stage.load(
        R"(store.save("a", ("x"):rep(9e5)) hoard = {} wait() for i = 1, 60 do hoard[i] = store.load("a") end)",
        "hoarder");
    stage.load(R"(timer.Create("t", 0.1, 2, function() play.say(#("x"):rep(2e7)) end))");
    stage.wait(0.5f);
    EXPECT_TRUE(has(stage.error(Stage::file("hoarder")), "memory limit"));
    EXPECT_EQ(stage.error(), "");
    EXPECT_EQ(stage.said(), "20000000");
}

TEST(Sandbox, CallsEventsAndTimersCannotMultiplyForEver) {
    expect_stopped("local function f() return 1 + f() end f()", "never came back");
    expect_stopped(
        R"(hook.Add("A", 1, function() pcall(hook.Run, "A") pcall(hook.Run, "A") end) hook.Run("A") play.say(1))",
        "setting each other off");
    expect_stopped(
        R"(hook.Add("Switched", 1, function(e) play.switch(e.thing) play.switch(e.thing) end) play.switch(1))",
        "too many events");
    expect_stopped("local function two() timer.Simple(0, two) timer.Simple(0, two) end two()",
                   "too many timers");
    expect_stopped(R"(for i = 1, 1e5 do pcall(hook.Add, "A", i, print) end)", "too many timers");
}

TEST(Sandbox, SpawnsAreCappedForAScriptAndForAllThatABlockBreeds) {
    Stage stage;
    stage.load(R"(for i = 1, 300 do last = play.spawn("cone", Vec(i, 0, 9)) end play.say(last))");
    EXPECT_EQ(stage.ids().size(), 200);
    EXPECT_EQ(stage.said(), "nil");

    Stage bred;
    bred.edit(ScriptKey::of_block("germ"), R"(block.define({ fixed = true })
        for _ = 1, 5 do play.spawn("germ", Vec(play.random(-99, 99), 0, play.random(-99, 99))) end
        play.remove(me))");
    bred.place("germ", {});
    for (int tick = 0; tick < 8; ++tick) {
        bred.tick();
        EXPECT_LE(bred.ids().size(), 2000);
    }
    EXPECT_GT(bred.events_of(Event::Kind::removed).size(), 1000);
}

TEST(Sandbox, ScriptsGetOnlyTheAllowedLibrariesAndCannotChangeThem) {
    Stage stage;
    for (const char* name : {"io", "os", "debug", "package", "load", "loadfile", "dofile",
                             "collectgarbage", "warn", "string.dump", "('').dump", "_G.io"}) {
        EXPECT_EQ(stage.ask(name), "nil") << name;
    }
    for (const char* line : {"play.say = 1", "rawset(string, 'len', 1)", "setmetatable(math, {})",
                             "getmetatable('').__index.len = 1", "setmetatable({}, {__gc = print})",
                             "('%p'):format({})", "\x1bLua"}) {
        stage.ask(line);
        EXPECT_TRUE(stage.world.scripts().console().back().is_error) << line;
    }
    stage.load("secret = 1 shared.told = 2", "first");
    stage.load("play.say(secret) play.say(shared.told) play.say({})");
    EXPECT_EQ(stage.said(), "nil 2 table: 1");
}

TEST(Sandbox, MistakesAreExplainedAtTheirLineOnce) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"play.ragdol(who)", "Did you mean play.ragdoll?"},
        {"paly.say(1)", "Did you mean play?"},
        {"play.ragdoll(who, Vec(0 / 0, 1, 0))", "`push` of play.ragdoll"},
        {"play.push(who, { x = 1e39, y = 0, z = 0 })", "`velocity` of play.push"},
        {"play.addScore(1 / 0)", "`points`"},
        {"wait(0 / 0)", "`seconds`"},
        {"local v = Vec() + 1", "Only another Vec"},
        {"os.exit()", "safe to share"},
    };
    for (const auto& [line, words] : cases) {
        Stage stage;
        stage.load("local who = play.spawn('person', Vec())\ntimer.Create('t', 0, 0, function()\n" +
                   line + "\nend)");
        std::size_t reported = 0;
        for (int tick = 0; tick < 3; ++tick) {
            stage.tick();
            reported += stage.world.scripts().new_errors().size();
        }
        EXPECT_TRUE(has(stage.error(), "test.lua:3: ")) << line;
        EXPECT_TRUE(has(stage.error(), words));
        EXPECT_EQ(reported, 1) << line;
        EXPECT_EQ(stage.state(stage.ids().at(0)), "standing");
    }
}

TEST(Sandbox, PatternsAndSortingAgreeWithLuasOwn) {
    const std::string program = R"lua(
        local state = 7
        local function pick(list) state = (state * 48271) % 2147483647 return list[state % #list + 1] end
        local function words(list, count)
          local text = "" for _ = 1, count do text = text .. pick(list) end return text
        end
        local pieces = {"a", "b", ".", "%d", "%a", "%S", "[a-c]", "[^b1]", "*", "+", "-", "?", "(", ")", "(.)", "()",
                        "^", "$", "%1", "%b()", "%f[%w]", "%(", "[%d ]", "%", "["}
        local sum = 0
        local function mix(ok, ...)
          for _, value in ipairs(ok and {...} or {"error"}) do
            for _, byte in ipairs({tostring(value):byte(1, -1)}) do sum = sum * 31 + byte end
          end
        end
        for _ = 1, 3000 do
          local text = words({"a", "b", "c", "1", " ", "(", ")"}, pick({0, 4, 9}))
          local pattern = words(pieces, pick({1, 2, 3, 4}))
          mix(pcall(string.find, text, pattern, pick({1, 2, -3, 20})))
          mix(pcall(string.match, text, pattern))
          mix(pcall(string.gsub, text, pattern, pick({"<%0>", "%1", {a = "A"}, type}), pick({99, 1})))
          mix(pcall(function()
            local all = "" for each in text:gmatch(pattern) do all = all .. each .. "," end
            return all
          end))
          local letters = {text:byte(1, -1)}
          table.sort(letters)
          mix(true, table.concat(letters))
        end
        answer = tostring(sum))lua";
    lua_State* real = luaL_newstate();
    luaL_openlibs(real);
    ASSERT_EQ(luaL_dostring(real, program.c_str()), LUA_OK) << lua_tostring(real, -1);
    lua_getglobal(real, "answer");
    const std::string expected = lua_tostring(real, -1);
    lua_close(real);

    Stage stage;
    std::string paced = program;
    paced.insert(paced.find("local text = words"), "if _ % 100 == 0 then wait() end ");
    stage.load(paced + " play.say(answer)");
    stage.wait(1);
    EXPECT_EQ(stage.error(), "");
    EXPECT_EQ(stage.said(), expected);
}

} // namespace
} // namespace romp::test
