// What can be done to a graph, and what is refused.
#include "script/graph/catalogue.hpp"
#include "script/graph/convert.hpp"
#include "script/graph/edit.hpp"
#include "script/graph/json.hpp"
#include "script/graph/problems.hpp"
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

} // namespace
} // namespace romp::graph
