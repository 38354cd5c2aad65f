// The gameplay API is tested from Lua, by the files in api/.
#include "game/api/gameplay_api.hpp"
#include "game/stage.hpp"
#include "script/graph/convert.hpp"
#include "script/reference.hpp"
#include "script/syntax/parser.hpp"

#include <set>

namespace romp::test {
namespace {

std::string source_file(const std::string& path) {
    return read_text_file(std::filesystem::path(ROMP_SOURCE_DIR) / path, megabyte).value();
}

constexpr std::array topics{"things",     "people",  "player",  "panels",  "motion", "machines",
                            "properties", "flow",    "models",  "values",  "minds",  "orders",
                            "effects",    "matter",  "liquids", "squash",  "jiggle", "rounds",
                            "screens",    "staging", "tweens",  "terrain", "sky",    "sound",
                            "navigation", "water",   "together"};

std::string lua_test(const std::string& name) {
    return source_file("tests/game/api/" + name + ".lua");
}

void load(Stage& stage, const std::string& topic) {
    stage.tick({command::Introduce{{"one", "two"}, "one", {"sounds/hello.ogg", "pictures/hi.png"}},
                command::LoadFile{{ScriptKey::Owner::module, "checks"}, lua_test("checks")},
                command::LoadFile{Stage::file(topic), lua_test(topic)}});
}

void run(Stage& stage, const std::string& topic) {
    load(stage, topic);
    stage.wait(0.5f);
    while (stage.said().empty() && stage.error(Stage::file(topic)).empty() &&
           stage.world.now() < 2000) {
        stage.wait(0.5f);
    }
}

TEST(Api, EachTopicPassesItsLuaTestAndDoesSoAgainFromASnapshot) {
    for (const char* topic : topics) {
        Stage stage;
        run(stage, topic);
        EXPECT_EQ(stage.error(Stage::file(topic)), "");
        EXPECT_EQ(stage.said(), "done") << topic;

        Stage first;
        load(first, topic);
        first.wait(0.25f);
        Stage second;
        second.world.restore(first.world.snapshot());
        while (second.world.now() < stage.world.now()) {
            second.tick();
        }
        EXPECT_EQ(second.world.hash(), stage.world.hash()) << topic;
    }
}

TEST(Api, RandomCallsHarmNothingAndPlayTheSameFromASnapshot) {
    for (const std::uint32_t seed : {4, 11}) {
        Stage first(Level{.settings = {.seed = seed}});
        first.load(lua_test("mischief"));
        first.wait(1.5f);
        Stage second({}, 2);
        second.world.restore(first.world.snapshot());
        for (Stage* stage : {&first, &second}) {
            stage->wait(1.5f);
        }
        for (const ThingId id : first.ids()) {
            EXPECT_TRUE(is_finite(first.position(id)));
        }
        EXPECT_EQ(first.error(), "");
        EXPECT_GT(first.ids().size(), 10);
        EXPECT_EQ(first.world.hash(), second.world.hash()) << seed;
    }
}

TEST(Api, EveryOperationHasADocABlockAndATestThatCallsIt) {
    std::set<std::string> called;
    for (const char* topic : topics) {
        const std::string text = lua_test(topic);
        const syntax::Tree tree = syntax::parse(text).value();
        for (const syntax::Expression& each : tree.expressions) {
            if (each.kind == syntax::Expression::Kind::call) {
                called.insert(syntax::dotted_name(*each.operands.front()));
            }
        }
    }
    const std::map<std::string, std::string> shaped{
        {"hook.Add", R"(hook.Add("Hit", "a", function() end))"},
        {"timer.Simple", "timer.Simple(1, function() end)"},
        {"timer.Create", R"(timer.Create("a", 1, 0, function() end))"},
        {"block.define", "block.define({})"}};
    std::set<std::string> labels;
    for (const Operation& operation : gameplay_api().operations) {
        EXPECT_TRUE(operation.doc.ends_with('.')) << operation.name;
        EXPECT_TRUE(!operation.label.empty() && labels.insert(operation.label).second)
            << operation.name;
        EXPECT_TRUE(called.contains(operation.name)) << operation.name;

        const bool is_shaped = shaped.contains(operation.name);
        const std::string use =
            is_shaped ? shaped.at(operation.name) : "local answer = " + operation.name + "(me)";
        const graph::Graph graph = graph::from_lua(use, "", gameplay_api()).value();
        EXPECT_FALSE(std::ranges::contains(graph.nodes, "code", &graph::Node::type))
            << operation.name;
    }
}

TEST(Api, TheReferenceAndTheAnnotationsAreUpToDate) {
    EXPECT_TRUE(source_file("docs/api.md") == api_as_markdown(gameplay_api()))
        << "./run api --markdown >docs/api.md";
    EXPECT_TRUE(source_file("content/annotations/romp.lua") == api_as_annotations(gameplay_api()))
        << "./run api --luals >content/annotations/romp.lua";
}

TEST(Api, WhatIsOnlyForShowReachesTheWorldAndTheConsole) {
    Stage stage;
    run(stage, "values");
    EXPECT_EQ(stage.events_of(Event::Kind::sounded).at(0).text, "wood");
    EXPECT_EQ(stage.events_of(Event::Kind::effect).at(0).text, "confetti");
    EXPECT_EQ(stage.world.things().at(stage.ids().at(0)).look.light_strength, 1);
    EXPECT_EQ(stage.world.scripts().console().at(0).text, "a\t1\tnil");
    EXPECT_FALSE(stage.world.scripts().stored().contains("ended"));
    stage.world.shut_down();
    EXPECT_TRUE(has(stage.world.scripts().stored(), R"(["ended"] = true)"));
}

TEST(Api, SpeechIsCutBetweenLetters) {
    Stage stage;
    stage.load(R"(play.say("a" .. ("é"):rep(100)))");
    EXPECT_EQ(stage.said().size(), 159);
}

TEST(Api, TheSeedDecidesRandomNumbers) {
    const auto rolled = [](std::uint32_t seed) {
        Stage stage(Level{.settings = {.seed = seed}});
        stage.load("play.say(math.random(1000000))");
        return stage.said();
    };
    EXPECT_EQ(rolled(1), rolled(1));
    EXPECT_NE(rolled(1), rolled(2));
}

} // namespace
} // namespace romp::test
