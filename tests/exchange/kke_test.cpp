#include "exchange/convert_levels.hpp"
#include "exchange/open_level.hpp"
#include "game/api/gameplay_api.hpp"
#include "game/stage.hpp"
#include "script/graph/convert.hpp"
#include "support/scratch.hpp"
#include "world/embodiment.hpp"

namespace romp::test {
namespace {

const std::string header = "format: kke.scene\nversion: 1\n";

Result<OpenedLevel> open(const std::string& text) {
    return open_level_text(text, "a", built_in_blocks());
}

OpenedLevel scene(const std::string& yaml) {
    return or_throw(open(header + yaml));
}

std::string import_complaint(const std::string& text) {
    const Result<OpenedLevel> opened = open(text);
    return opened ? "accepted" : opened.error().headline();
}

/// Each link is "1 > 2 >".
std::string graph_of(const std::vector<std::string>& nodes, const std::vector<std::string>& links) {
    std::string text = "{nodes: [";
    for (const auto [index, node] : std::views::enumerate(nodes)) {
        text += fmt::format("{{id: {0}, pos: [{0}000, {0}00], type: {1}}}, ", index + 1, node);
    }
    text += "], links: [";
    for (const std::string& link : links) {
        const auto words =
            std::views::split(link, ' ') | std::ranges::to<std::vector<std::string>>();
        text += fmt::format("{{from: [{}, '{}'], to: [{}, '{}']}}, ", words[0], words[1], words[2],
                            words[3]);
    }
    return text + "]}";
}

} // namespace

TEST(Kke, TheGardenAndItsTwinGreetAndScoreAlike) {
    const auto samples = test_data("samples/kke");
    if (!samples) {
        GTEST_SKIP() << "ROMP_TEST_DATA has no samples.";
    }
    std::set<std::uint64_t> hashes;
    for (const char* name : {"garden.scene.json", "garden.scene.yaml"}) {
        Stage stage(or_throw(open_level(*samples / name, built_in_blocks())).level);
        stage.wait(3);
        EXPECT_EQ(stage.said(), "Welcome to the garden");
        EXPECT_EQ(stage.world.score(), 5);
        hashes.insert(stage.world.hash());
        stage.tick({command::Tap{ThingId{7}}});
        EXPECT_EQ(stage.world.score(), 6);
    }
    EXPECT_EQ(hashes.size(), 1);
    const Level old = or_throw(open_level(*samples / "old.layout.json", built_in_blocks())).level;
    EXPECT_EQ(old.things.at(ThingId{3}).breakable, (Breakable{.material = "wood", .seed = 12}));
}

TEST(Kke, AGridStepsAlongItsYawAndEverySettingSurvivesSaving) {
    const Level level = scene(R"(name: 007
sun: {direction: [0, -2, 0], intensity: 1.50}
lights: [{position: [0, 3, 0], intensity: 4}]
weather: yes
objects:
- &tile {asset: Tile, pack: town, position: [1, 0, 0], yaw: 90, scale: 2, pivot: true,
         grid: {count: [2, 2], step: [4, -3]}, breakable: ceramic, fractureSeed: 9}
- *tile)")
                            .level;
    EXPECT_EQ(level.settings.name, "007");
    EXPECT_EQ(level.settings.daylight.sun_direction, -y_axis);
    EXPECT_EQ(level.settings.daylight.sun_strength, 1.5f);
    ASSERT_EQ(level.things.size(), 9);
    const Placement& last = level.things.at(ThingId{4});
    EXPECT_TRUE(is_near(last.position, {-2, 0, -4}, 1e-4f));
    EXPECT_TRUE(last.asset == "town/Tile" && last.pivot && last.size == 2.0f);
    EXPECT_EQ(level.things.at(ThingId{9}).light.value().strength, 4);
    EXPECT_TRUE(has(level_to_text(level), R"("weather":"yes")"));
    EXPECT_TRUE(or_throw(open(level_to_text(level))).level == level);
}

TEST(Kke, AModelDrawnInCentimetresKeepsItsScaleAndItsPackIsOnlyTriedFirst) {
    const OpenedLevel opened =
        scene("worldSeed: 0x2a\npacks: [a]\n"
              "objects: [{asset: Fox, pack: b, scale: 0.01, breakable: wood, fractureSeed: 007}]");
    EXPECT_TRUE(opened.notes.empty());
    const Level level = or_throw(open(level_to_text(opened.level))).level;
    EXPECT_EQ(level.settings.seed, 42);
    EXPECT_EQ(level.settings.packs, (std::vector<std::string>{"a", "b"}));
    const Placement& fox = level.things.at(ThingId{1});
    EXPECT_EQ(fox.breakable.value().seed, 7);
    EXPECT_EQ(scale_of(fox, {.make = Block::Make::model}), Vec3(0.01f));
    EXPECT_TRUE(is_valid(fox));
    EXPECT_FALSE(is_valid(Placement{.block = "crate", .size = 0.01f}));
}

TEST(Kke, WhatIsIgnoredOrChangedIsNotedWithItsLine) {
    const OpenedLevel opened = scene(R"(spawn: [1, 0, 2]
ambient: [255, 128, 0]
objects:
- {asset: A, Position: [1, 0, 0]}
- {<<: {yaw: 90}, asset: A}
lights: [{intensity: 500}])");
    std::set<int> lines;
    for (const Error& note : opened.notes) {
        lines.insert(note.place.line);
    }
    EXPECT_EQ(lines, (std::set{3, 4, 6, 7, 8}));
    const OpenedLevel old = or_throw(
        open("format: kke-sandbox-layout\n"
             "objects: [{asset: A, breakable: ' Glass(shatters)'}, {asset: A, breakable: Jelly}]"));
    EXPECT_EQ(old.level.things.at(ThingId{1}).breakable.value().material, "glass");
    EXPECT_EQ(old.notes.size(), 1);
}

TEST(Kke, ConvertingAFolderInPlaceWritesNoLevelOverAnother) {
    const Scratch scratch;
    scratch.write("a.json",
                  R"({"format": "kke.scene", "version": 1, "name": "Old", "objects": []})");
    or_throw(save_level({.settings = {.name = "Mine"}}, scratch / "a.romp.json"));
    Log log;
    convert_levels(scratch.path(), scratch.path(), built_in_blocks(), log);
    EXPECT_TRUE(has(scratch.read("a.romp.json"), "Mine"));
    EXPECT_TRUE(has(scratch.read("a.json.romp.json"), "Old"));
}

TEST(Kke, AGraphBecomesTheLuaThatAPersonWouldWriteWithItsBlocksInPlace) {
    const OpenedLevel opened =
        scene("objects: []\ngraph: " +
              graph_of({"flow:start", "flow:repeat, values: {times: '2'}",
                        "call:play.spawn, values: {block: crate}", "value:place", "flow:wait",
                        "call:play.remove", "flow:if", "value:more, values: {b: '0.5'}",
                        "call:play.score", "call:play.say", "call:play.addScore"},
                       {"1 > 2 >", "2 each 3 >", "2 count 4 x", "4 pos 3 pos", "3 > 5 >", "5 > 6 >",
                        "3 thing 6 thing", "2 done 7 >", "8 yes 7 yes", "9 score 8 a",
                        "7 then 10 >", "7 else 11 >"}));
    const Script& script = opened.level.scripts.at(ScriptKey::of_level());
    EXPECT_EQ(script.text, R"(for count = 1, 2 do
  local thing = play.spawn("crate", Vec(count, 0, 0))
  timer.Simple(1, function()
    play.remove(thing)
  end)
end
if play.score() > 0.5 then
  play.say("Hello!")
else
  play.addScore()
end
)");
    EXPECT_TRUE(opened.notes.empty());
    const graph::Graph blocks = graph::from_lua(script.text, script.layout, gameplay_api()).value();
    for (const auto& [type, node] : {std::pair{"start", 1},
                                     {"repeat", 2},
                                     {"play.spawn", 3},
                                     {"after", 5},
                                     {"if", 7},
                                     {">", 8}}) {
        EXPECT_EQ(std::ranges::find(blocks.nodes, type, &graph::Node::type)->position,
                  Vec2(1000 * node, 100 * node))
            << type;
    }
}

TEST(Kke, AnAnimalsGraphGivesItAMind) {
    const OpenedLevel opened = scene(
        "objects: [{asset: Sheep, graph: " +
        graph_of({"event:Placed", "call:ai.add, values: {species: dog}"}, {"1 > 2 >"}) + "}]");
    EXPECT_TRUE(opened.notes.empty());
    Stage stage(opened.level);
    stage.wait(0.5f);
    EXPECT_TRUE(has(opened.level.scripts.at(ScriptKey::of_thing(ThingId{1})).text, "ai.add("));
    EXPECT_EQ(stage.error(ScriptKey::of_thing(ThingId{1})), "");
}

TEST(Kke, WhatRompLacksIsKeptAndNotedAndTheRestRuns) {
    const OpenedLevel opened =
        scene("objects: [{asset: Sheep, graph: " +
              graph_of({"event:Placed", "call:net.watch, values: {name: \"a\\nplay.say(1)\"}",
                        "call:play.say, values: {text: 'baa\" ]]'}", "event:NetMessage",
                        "call:play.say", "flow:wait"},
                       {"1 > 2 >", "2 > 3 >", "4 > 5 >", "3 > 6 >", "6 > 3 >"}) +
              "}]\nrecipes: {dragon: {}, bat: " +
              graph_of({"event:Hit", "call:play.addScore"}, {"1 > 2 >"}) + "}");
    EXPECT_EQ(opened.notes.size(), 4);
    EXPECT_TRUE(has(level_to_text(opened.level), "kke_graph"));
    Stage stage(opened.level);
    stage.swing_at({0, 0.5f, 0});
    stage.wait(2);
    EXPECT_EQ(stage.said(), "baa\" ]]");
    EXPECT_EQ(stage.world.score(), 1);
    EXPECT_EQ(stage.error(ScriptKey::of_thing(ThingId{1})), "");
}

TEST(Kke, AGraphThatDoublesAtEveryNodeIsKeptUnwritten) {
    std::vector<std::string> nodes{"flow:start"};
    std::vector<std::string> links{"1 > 2 >"};
    for (int id = 2; id < 30; ++id) {
        nodes.emplace_back("flow:if");
        links.push_back(fmt::format("{} then {} >", id, id + 1));
        links.push_back(fmt::format("{} else {} >", id, id + 1));
    }
    nodes.emplace_back("call:play.say");
    EXPECT_TRUE(has(scene("objects: []\ngraph: " + graph_of(nodes, links)).notes.at(0).sentence,
                    "too big"));
}

TEST(Kke, EachFaultIsNamedWithItsPlace) {
    std::string laughs = header + "a0: &a0 [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]\n";
    for (int level = 1; level < 10; ++level) {
        laughs +=
            fmt::format("a{0}: &a{0} [*a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}]\n",
                        level, level - 1);
    }
    const std::vector<std::pair<std::string, std::string>> cases{
        {laughs, "a:9:15: The file holds more than"},
        {header + "a: &a [*a]", "a:3:8: This alias is inside"},
        {header + "a: " + std::string(300, '[') + std::string(300, ']'), "more than 256 levels"},
        {header + "objects: []\nobjects: []", R"(a:4:1: "objects" is given twice)"},
        {header + "objects:\n  - asset: A\n   yaw: 3", "a:5:4: This line isn't indented"},
        {header, R"(This scene has no "objects")"},
        {"format: kke.scene\nversion: 2", "a:2:10: Romp reads only version 1"},
        {header + "objects: [{asset: ''}]", R"(a:3:11: This object has no "asset")"},
        {header + "objects: [{asset: A, collision: hull}]", R"(a:3:33: "collision" must be)"},
        {header + "objects: [{asset: A, grid: {count: [101, 100]}}]", "a:3:36: A grid's"},
        {header + "objects: []\nsun: {direction: [0, 0, 0]}", "a:4:18: The sun"},
        {header + "objects: []\ngraph: " + graph_of({"flow:start"}, {"1 > 2 >"}),
         "No node has the id 2."},
        {R"({"format": "kke.scene", "version": 1, "objects": [{"position": [0, 1 2]}]})",
         "a:1:70: A comma"},
        {"format: romp.level\nversion: 3\nthings: []\na: " + std::string(64, '[') +
             std::string(64, ']'),
         "only 64 deep"},
        {"just some words", "This isn't a Romp level"},
    };
    for (const auto& [text, expected] : cases) {
        EXPECT_TRUE(has(import_complaint(text), expected));
    }
}

TEST(Kke, WhateverOpensCanBeSavedAndOpenedAgain) {
    for (const char* rest : {"version: 2\nspawn: 1\nold_spawn: 2", "version: 3\na: \xed\xa0\x80"}) {
        const Level level =
            or_throw(open("format: romp.level\nthings: []\n" + std::string(rest))).level;
        EXPECT_EQ(import_complaint(level_to_text(level)), "accepted");
    }
}

TEST(Kke, AFolderIsConvertedFromItsNewestTwinsAndOneBadFileStopsNoOther) {
    const Scratch scratch;
    const auto old =
        scratch.write("in/a.scene.json", R"({"format": "kke.scene", "version": 1, "objects": []})");
    std::filesystem::last_write_time(old,
                                     std::filesystem::last_write_time(old) - std::chrono::hours(1));
    scratch.write("in/a.scene.yml", header + "name: Newer\nobjects: []");
    scratch.write("in/bad.json", "{");
    scratch.write("in/game.json", "{}");
    scratch.write("in/deep/b.layout.json",
                  R"({"format": "kke-sandbox-layout", "objects": [{"asset": "A"}, {}]})");
    Log log;
    convert_levels(scratch / "in", scratch / "out", built_in_blocks(), log);
    EXPECT_EQ(log.error_count(), 1);
    EXPECT_TRUE(has(scratch.read("out/a.romp.json"), "Newer"));
    EXPECT_EQ(load_level(scratch / "out/deep/b.romp.json", built_in_blocks()).value().things.size(),
              1);
}

} // namespace romp::test
