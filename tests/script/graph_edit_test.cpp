// What can be done to a graph, and what is refused.
#include "script/graph/catalogue.hpp"
#include "script/graph/convert.hpp"
#include "script/graph/edit.hpp"
#include "script/graph/json.hpp"
#include "script/graph/problems.hpp"
#include "script/graph/reckon.hpp"
#include "script/small_api.hpp"

#include <gtest/gtest.h>

namespace romp::graph {
namespace {

using test::api;

struct Sheet : Graph {
    explicit Sheet(std::string_view text) : Graph(or_throw(from_lua(text, {}, api))) {}

    NodeId id(std::string_view type) const {
        return std::ranges::find(nodes, type, &Node::type)->id;
    }
    NodeId added(std::string_view words) {
        return add(*this, search(catalogue(*this, api), words).at(0).node, {}, api);
    }
    std::string lua() const { return to_lua(*this, api).text; }
};

template <class T>
std::string refusal_in(const Result<T>& result) {
    return result ? "" : result.error().sentence;
}

constexpr std::string_view bat = R"(hook.Add("Hit", "bonk", function(event)
  play.ragdoll(event.target, event.push)
  play.say("Ouch")
end)
)";

TEST(GraphEdits, WiredBlocksAreWrittenAsAPersonWould) {
    Sheet sheet("");
    const NodeId hit = sheet.added("something is hit");
    const NodeId spawn = sheet.added("bring out");
    const NodeId fell = sheet.added("knock over");
    ASSERT_TRUE(connect(sheet, {hit, "do"}, {fell, "in"}, api));
    ASSERT_TRUE(connect(sheet, {hit, "do"}, {spawn, "in"}, api));
    ASSERT_TRUE(connect(sheet, {spawn, "thing"}, {fell, "thing"}, api));
    ASSERT_TRUE(connect(sheet, {hit, "push"}, {fell, "push"}, api));
    EXPECT_EQ(sheet.lua(), R"(hook.Add("Hit", "hit", function(event)
  local crate = play.spawn("crate", Vec(0, 0, 0))
  play.ragdoll(crate, event.push)
end)
)");
}

TEST(GraphEdits, AWrongWireIsRefusedInPlainWordsAndChangesNothing) {
    Sheet sheet(std::string(bat) + "play.addScore(1 + 2 * 3)");
    const Graph before = sheet;
    const NodeId hit = sheet.id("on.Hit");
    const NodeId fell = sheet.id("play.ragdoll");
    const auto tried = [&](const Port& from, const Port& to) {
        return refusal_in(connect(sheet, from, to, api));
    };
    EXPECT_EQ(tried({hit, "push"}, {fell, "thing"}),
              R"("thing" needs a thing, and this is a vector.)");
    EXPECT_EQ(tried({hit, "do"}, {fell, "push"}), "A flow only joins a flow, and a value a value.");
    EXPECT_EQ(tried({sheet.id("+"), "value"}, {sheet.id("*"), "a"}),
              "Wires can't go round in a circle.");
    EXPECT_EQ(tried({hit, "push"}, {sheet.id("*"), "a"}),
              R"("push" is only known inside "when something is hit".)");
    EXPECT_NE(refusal_in(set_value(sheet, {fell, "push"}, "'up'", api)), "");
    EXPECT_NE(refusal_in(set_value(sheet, {fell, "push"}, "1) os.exit(", api)), "");
    EXPECT_TRUE(sheet == before);
}

TEST(GraphEdits, ADroppedWireIsOfferedOnlyWhatFits) {
    const Sheet sheet("");
    const Catalogue offers =
        fitting(catalogue(sheet, api), {{.type = ValueType::thing}}, Side::output);
    const auto type = [](const Entry& entry) { return entry.node.type; };
    EXPECT_EQ(offers.front().node.type, "play.ragdoll");
    EXPECT_TRUE(std::ranges::contains(offers, "play.say", type));
    EXPECT_FALSE(std::ranges::contains(offers, "play.addScore", type));
}

TEST(GraphEdits, AnInputIsOfferedComparisonsAndValuesBeforeActions) {
    const Catalogue all = catalogue(Sheet(""), api);
    EXPECT_EQ(fitting(all, {{.type = ValueType::flag}}, Side::input).front().node.type, "==");
    EXPECT_EQ(fitting(all, {{.type = ValueType::number}}, Side::input).front().node.type,
              "play.score");
}

TEST(GraphEdits, ACommentThatStoodAloneStaysAtTheTop) {
    Sheet sheet("-- A vase.\n");
    EXPECT_EQ(sheet.lua(), "-- A vase.\n");
    sheet.added("all the time");
    EXPECT_TRUE(sheet.lua().starts_with("-- A vase.\n\nhook.Add(")) << sheet.lua();
}

TEST(GraphEdits, RemovingAStepJoinsItsNeighboursAndAnEmptyInputIsAProblem) {
    Sheet sheet(bat);
    disconnect(sheet, {sheet.id("play.ragdoll"), "thing"}, api);
    const std::vector<Problem> found = problems(sheet, api);
    ASSERT_EQ(found.size(), 1u);
    EXPECT_EQ(found[0].node, sheet.id("play.ragdoll"));
    EXPECT_EQ(found[0].sentence, R"("thing" needs a thing.)");
    remove(sheet, std::array{found[0].node});
    EXPECT_EQ(sheet.lua(),
              "hook.Add(\"Hit\", \"bonk\", function(event)\n  play.say(\"Ouch\")\nend)\n");
}

TEST(GraphEdits, AGroupBecomesAFunctionThatCanBeUsedAgainAndRenamed) {
    Sheet sheet(bat);
    const std::array steps{sheet.id("play.ragdoll"), sheet.id("play.say")};
    EXPECT_FALSE(group(sheet, std::array{sheet.id("on.Hit")}, "bonk", api));
    EXPECT_FALSE(group(sheet, steps, "play", api));
    ASSERT_TRUE(group(sheet, steps, "bonk", api));
    const NodeId again = sheet.added("bonk");
    ASSERT_TRUE(connect(sheet, {sheet.start(), "do"}, {again, "in"}, api));
    ASSERT_TRUE(set_value(sheet, {again, "1"}, "me", api));
    ASSERT_TRUE(rename(sheet, sheet.id("function"), "topple", api));
    EXPECT_EQ(sheet.lua(), R"(local function topple(target, push)
  play.ragdoll(target, push)
  play.say("Ouch")
end

hook.Add("Hit", "bonk", function(event)
  topple(event.target, event.push)
end)

topple(me)
)");
}

TEST(GraphEdits, APastedEventRunsBesideTheOneItWasCopiedFrom) {
    Sheet sheet(bat);
    const std::string copied =
        copy(sheet, std::array{sheet.id("on.Hit"), sheet.id("play.ragdoll")});
    EXPECT_FALSE(paste(sheet, "not blocks", {}, api));
    EXPECT_EQ(or_throw(paste(sheet, copied, {0, 500}, api)).size(), 2u);
    EXPECT_EQ(sheet.lua(), std::string(bat) + R"(
hook.Add("Hit", "bonk 2", function(event)
  play.ragdoll(event.target, event.push)
end)
)");
}

TEST(GraphEdits, AVariableIsRenamedEverywhereFromAnyOfItsBlocks) {
    for (const std::string made : {"local ", ""}) {
        for (const char* type : {"set", "get"}) {
            Sheet sheet(made + "falls = 0\nfalls = falls + 1\n");
            ASSERT_TRUE(rename(sheet, sheet.id(type), "downs", api));
            EXPECT_EQ(sheet.lua(), made + "downs = 0\ndowns = downs + 1\n");
        }
    }
    Sheet dotted("o = {}\nfunction o.greet() end\no.greet()\n");
    EXPECT_FALSE(rename(dotted, dotted.id("function"), "hello", api));
}

TEST(GraphEdits, GroupingAndPastingNeverChangeWhichVariableIsMeant) {
    Sheet later(R"(hook.Add("Hit", "h", function()
        local n = 0 timer.Simple(1, function() play.say(n) end) n = 5 end))");
    EXPECT_FALSE(group(later, std::array{later.id("after")}, "tell", api));

    Sheet grey("local n = 1\nn, q = 2, 3\n");
    ASSERT_TRUE(paste(grey, copy(grey, std::array{grey.id("variable"), grey.id("code")}), {}, api));
    EXPECT_EQ(std::ranges::count(grey.nodes, std::vector<std::string>{"n"}, &Node::names), 2);
}

TEST(GraphEdits, CommentsOnATablesFieldsStayBesideThem) {
    const std::string text = "local car = {\n  speed = 1, -- how fast\n  size = 2, -- how big\n}\n";
    EXPECT_EQ(Sheet(text).lua(), text);
}

TEST(GraphEdits, TidyLeavesNoBlockOnAnother) {
    Sheet sheet(std::string(bat) + "if a > 1 then play.say(a + b * c) else play.say(#a .. -b) end");
    sheet.added("add a point");
    constexpr Vec2 size{200, 90};
    tidy(sheet, api, [&](const Graph&, const Node&) { return size; });
    for (const Node& a : sheet.nodes) {
        for (const Node& b : sheet.nodes) {
            const Vec2 apart = glm::abs(a.position - b.position);
            EXPECT_TRUE(&a == &b || apart.x >= size.x || apart.y >= size.y) << a.type << b.type;
        }
    }
}

TEST(GraphFiles, AMistakeIsNamedWithItsFileAndPlace) {
    const auto complaint = [](std::string_view second, std::string_view wires = "") {
        const std::string json = fmt::format("{{\"version\": 1, \"nodes\": [{{\"id\": 1, \"type\": "
                                             "\"start\"}},\n{}],\n\"wires\": [{}]}}",
                                             second, wires);
        const Result<Graph> graph = from_json(json, "g.json", &api);
        return graph ? "" : graph.error().headline();
    };
    constexpr std::string_view say = R"({"id": 2, "type": "play.say", "inFlow": true})";
    EXPECT_EQ(complaint(say, R"({"from": [1, "do"], "to": [2, "in"]})"), "");
    EXPECT_EQ(complaint(R"({"id": 2, "type": "play.fly"})"),
              R"(g.json:2:1: There is no block "play.fly".)");
    EXPECT_EQ(complaint(R"({"id": 1, "type": "me"})"), "g.json:2:1: Two blocks have this id.");
    EXPECT_EQ(complaint(R"({"id": 2})"), R"(g.json:2:1: "type" is missing here.)");
    EXPECT_EQ(complaint(say, R"({"from": [1, "do"], "to": [3, "in"]})"),
              "g.json:3:11: This wire ends at a block that isn't there.");
    EXPECT_EQ(complaint(say, R"({"from": [1, "do"], "to": [2, "loud"]})").substr(0, 12),
              "g.json:3:11:");
    EXPECT_TRUE(complaint("{").starts_with("g.json:2:"));
}

TEST(GraphEdits, AFunctionsCallsGrowAndShrinkWithIt) {
    Sheet sheet("local function f(a)\n  play.say(a)\nend\n\nf(1 + 2)\n");
    const NodeId function = sheet.id("function");
    ASSERT_TRUE(set_count(sheet, function, 2, api));
    ASSERT_TRUE(set_value(sheet, {sheet.id("call"), "2"}, "7", api));
    EXPECT_EQ(sheet.lua(), "local function f(a, input)\n  play.say(a)\nend\n\nf(1 + 2, 7)\n");
    ASSERT_TRUE(set_count(sheet, function, 0, api));
    EXPECT_TRUE(sheet.lua().starts_with("local function f()\n") && sheet.lua().ends_with("\nf()\n"))
        << sheet.lua();
    EXPECT_EQ(refusal_in(set_count(sheet, function, -1, api)), "It can't have fewer.");
    EXPECT_EQ(refusal_in(set_count(sheet, function, 1000, api)), "It can't have more.");
    EXPECT_EQ(refusal_in(set_count(sheet, sheet.id("play.say"), 2, api)),
              "This block always has the same inputs.");
}

TEST(GraphEdits, AnEventIsRenamedUnlessItsTwinHasTheName) {
    Sheet sheet(std::string(bat) + R"(hook.Add("Hit", "bash", function() end))");
    EXPECT_EQ(refusal_in(rename(sheet, sheet.id("on.Hit"), "bash", api)),
              R"(Another of these is already called "bash".)");
    ASSERT_TRUE(rename(sheet, sheet.id("on.Hit"), "biff", api));
    EXPECT_TRUE(sheet.lua().starts_with(R"(hook.Add("Hit", "biff")"));
}

TEST(GraphEdits, AGroupGivesBackWhatLaterStepsUseAndASumItsValue) {
    Sheet steps("local box = play.spawn(\"crate\")\nplay.ragdoll(box)\n");
    ASSERT_TRUE(group(steps, std::array{steps.id("play.spawn")}, "make", api));
    EXPECT_TRUE(
        steps.lua().ends_with("  return box\nend\n\nlocal thing = make()\nplay.ragdoll(thing)\n"))
        << steps.lua();

    Sheet sum("play.addScore(1 + 2 * 3)\n");
    ASSERT_TRUE(group(sum, std::array{sum.id("+"), sum.id("*")}, "seven", api));
    EXPECT_EQ(sum.lua(),
              "local function seven()\n  return 1 + 2 * 3\nend\n\nplay.addScore(seven())\n");
}

TEST(GraphEdits, AReturnIsGroupedOnlyWithTheFunctionThatItLeaves) {
    Sheet leaving(R"(hook.Add("Hit", "h", function() if a then return end play.say(1) end))");
    EXPECT_FALSE(group(leaving, std::array{leaving.id("if")}, "check", api));
    Sheet within(R"(timer.Simple(1, function() if a then return end play.say(1) end))");
    EXPECT_TRUE(group(within, std::array{within.id("after")}, "later", api));
}

TEST(GraphFiles, BytesThatAreNoTextComeBackAsTheyWere) {
    const std::string lua = "-- caf\xe9\nplay.say(1)\n";
    const std::string json = to_json(Sheet(lua));
    EXPECT_TRUE(json.contains(R"("bytes")")) << json;
    EXPECT_EQ(to_lua(or_throw(from_json(json, "a.json", &api)), api).text, lua);
}

TEST(GraphReckoning, AWireShowsWhatLuaWouldHaveGiven) {
    struct Case {
        Node node;
        std::vector<std::string> inputs;
        std::string value;
    };
    for (const auto& [node, inputs, value] : std::vector<Case>{
             {{.type = "*"}, {"(1, 2, 3)", "2"}, "(2, 4, 6)"},
             {{.type = "-"}, {"(1, 2, 3)", "(1, 1, 1)"}, "(0, 1, 2)"},
             {{.type = "<"}, {"(1, 2, 3)", "2"}, ""},
             {{.type = "%"}, {"-1", "3"}, "2"},
             {{.type = "method", .name = "length"}, {"(3, 0, 4)"}, "5"},
             {{.type = "method", .name = "normalized"}, {"(3, 0, 4)"}, "(0.6, 0, 0.8)"},
             {{.type = "negate"}, {"(3, 0, 4)"}, "(-3, 0, -4)"},
             {{.type = "math.floor"}, {"-1.5"}, "-2"},
             {{.type = "math.sqrt"}, {"2"}, "1.414"},
             {{.type = "join"}, {"\"Lap \"", "2"}, "\"Lap 2\""},
             {{.type = "join"}, {"\"Lap \"", "nil"}, ""}}) {
        EXPECT_EQ(reckon(node, inputs), value) << node.type << ' ' << inputs[0];
    }
}

} // namespace
} // namespace romp::graph
