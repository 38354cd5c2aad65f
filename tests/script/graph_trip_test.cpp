// The road between Lua and graphs, in both directions.
#include "base/random.hpp"
#include "script/graph/catalogue.hpp"
#include "script/graph/convert.hpp"
#include "script/graph/edit.hpp"
#include "script/graph/json.hpp"
#include "script/graph/problems.hpp"
#include "script/small_api.hpp"
#include "script/syntax/lexer.hpp"

#include <gtest/gtest.h>
#include <lua.hpp>

#include <ranges>
#include <set>

namespace romp::graph {
namespace {

using test::api;

Graph graph_of(std::string_view text, std::string_view layout = {}) {
    return or_throw(from_lua(text, layout, api));
}

std::vector<std::string> grey_code_in(const Graph& graph) {
    std::vector<std::string> code;
    for (const Node& node : graph.nodes) {
        if (node.type == "code") {
            code.push_back(node.text);
        }
    }
    return code;
}

std::multiset<std::string> comments_in(std::string_view text) {
    std::multiset<std::string> comments;
    for (const syntax::Token& token : syntax::tokens(text)) {
        if (token.kind == syntax::TokenKind::comment) {
            comments.emplace(token.in(text));
        }
    }
    return comments;
}

/// What Lua's own compiler makes of it when it is all on one line. Empty if it isn't Lua.
std::string bytecode_of(std::string_view text) {
    std::string line;
    for (const syntax::Token& token : syntax::tokens(text)) {
        line.append(token.kind == syntax::TokenKind::comment ? "" : token.in(text)).append(" ");
    }
    const std::unique_ptr<lua_State, decltype(&lua_close)> lua(luaL_newstate(), lua_close);
    std::string code;
    if (luaL_loadbufferx(lua.get(), line.data(), line.size(), "=", "t") == LUA_OK) {
        const auto keep = [](lua_State*, const void* bytes, std::size_t size, void* to) {
            static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), size);
            return 0;
        };
        lua_dump(lua.get(), keep, &code, 1);
    }
    return code;
}

// In these rules B is a body, S a statement, E an expression, P what may be called, and N a name.
const std::map<char, std::vector<std::string_view>> grammar{
    {'B', {"", "S ;", "S ; S ;", "S ; S ; S ;", "S ; return E , E", "return P ( )", "return"}},
    {'S',
     {"N = E",
      "local N = E",
      "local N , N = P ( )",
      "local N",
      "local k <const> = E",
      "local N , k <close> = E , nil",
      "N , N = E , E",
      "P . x = E",
      "P [ E ] = E",
      "P ( E , E )",
      "P : m ( E )",
      "P 's'",
      "play.say ( E )",
      "local N = play.spawn ( E , E , E )",
      "play.ragdoll ( E , nil )",
      "play.say ( )",
      "local N , N , N = play.raycast ( E )",
      "if E then B end",
      "if E then B elseif E then B else S end",
      "do B end",
      "while E do B end",
      "while E do S ; break end",
      "while E do break S end",
      "repeat B until E",
      "for i = E , E do B end",
      "for i = E , E , E do B end",
      "for _ , N in ipairs ( E ) do B end",
      "for N in ipairs ( E ) do B end",
      "for N , N , N in E , E do B end",
      "for N , N , N in ipairs ( E ) do B end",
      "function N ( N , ... ) B end",
      "function N . x : m ( ) B end",
      "local function N ( N , N ) B end",
      "do goto out S ; ::out:: end",
      "do global g ; g = 1 end",
      "local play = E",
      "local me = E",
      "hook.Add ( 'Hit' , 'n' , function ( event ) B end )",
      "hook.Add ( 'Think' , 'n' , function ( N , N ) B end )",
      "hook.Add ( E , E , E )",
      "timer.Create ( E , E , E , function ( ) B end )",
      "timer.Simple ( E , function ( ) B end )",
      "block.define { mass = 2 , at = E }"}},
    {'E',
     {"N",
      "1",
      "nil",
      "0x10",
      "- 2.5",
      "true",
      "'t'",
      "[[ l ]]",
      "me",
      "...",
      "event.target",
      "event.other",
      "math.pi",
      "Vec ( 1 , - 2 , 3 )",
      "Vec ( E , E )",
      "E + E",
      "E - E",
      "E * E",
      "E ^ E",
      "E .. E",
      "E < E",
      "E == E",
      "E and E",
      "E or E",
      "E & E",
      "E << E",
      "- E",
      "not E",
      "# E",
      "~ E",
      "( E + E )",
      "( E .. E )",
      "( E or E )",
      "( - E )",
      "( P ( ) )",
      "( ... )",
      "P ( E )",
      "P . x",
      "P [ E ]",
      "P : length ( )",
      "play.score ( )",
      "{ }",
      "{ E , E }",
      "{ x = E , y = E }",
      "{ E , x = E , [ E ] = E }",
      "function ( ... ) B end"}},
    {'P', {"N", "f", "print", "P . x", "P ( E )", "( E + E )", "( 't' )", "( { } )"}},
    {'N', {"a", "b", "c", "f"}}};

struct Author {
    Random random;
    std::string text;
    int comments = 0;

    void write(char rule, int depth) {
        const std::vector<std::string_view>& ways = grammar.at(rule);
        const bool plain = rule != 'N' && random.below(7) < depth - 1;
        for (const auto word :
             (plain ? ways.front() : random.pick(ways)) | std::views::split(' ')) {
            if (word.size() == 1 && grammar.contains(word.front())) {
                write(word.front(), depth + 1);
                continue;
            }
            text += std::string_view(word);
            const bool in_string = text.ends_with("[[") || text.ends_with("[[ l");
            text += in_string || random.chance(0.9f) ? " "
                    : random.chance(0.4f)            ? "\n\n"
                    : random.chance(0.5f)            ? fmt::format(" -- {}\n", ++comments)
                                                     : fmt::format(" --[[{}\n  ]] ", ++comments);
        }
    }
};

TEST(Graphs, AnyLuaComesBackWithTheSameBytecodeAndEveryComment) {
    int tried = 0;
    for (int seed = 0; seed < 600; ++seed) {
        Author author{Random(seed)};
        author.write('B', 0);
        const std::string bytecode = bytecode_of(author.text);
        if (bytecode.empty()) {
            continue;
        }
        ++tried;
        const Graph graph = or_throw(from_json(to_json(graph_of(author.text)), "trip", &api));
        const std::string back = to_lua(graph, api).text;
        ASSERT_TRUE(bytecode_of(back) == bytecode) << author.text << "\n=====\n" << back;
        ASSERT_EQ(comments_in(back), comments_in(author.text)) << back;
    }
    EXPECT_GT(tried, 400);
}

constexpr std::string_view by_hand = R"(-- Counts the blows.

local blows = 0 -- so far
local best = setmetatable({}, { __mode = "k" })

local function cheer(who, times)
  for i = 1, times do
    play.say("Blow " .. i .. " of " .. times)
    wait(0.5)
  end
  return who
end

-- The bat's own rule.
hook.Add("Hit", "count", function(event)
  blows = blows + 1
  -- Later blows are worth more.
  play.addScore((blows + 1) * 2)

  if blows == 3 and not best[event.target] then -- a hat trick
    local crate = play.spawn("crate", play.position(me) + Vec(0, 2, 0))
    cheer(crate, 1 << blows)
  elseif blows > 5 then
    play.ragdoll(event.target, event.push)
  else
    -- Nothing yet.
  end
end)

timer.Create("beat", 0.5, 3, function()
  for _, thing in ipairs(play.nearby(Vec(0, 0, 0))) do
    play.ragdoll(thing)
  end
end)
)";

TEST(Graphs, LuaWrittenByHandComesBackLetterForLetter) {
    EXPECT_EQ(to_lua(graph_of(by_hand), api).text, by_hand);
    EXPECT_TRUE(problems(graph_of(by_hand), api).empty());
}

TEST(Graphs, WhatHasNoBlockGoesInTheSmallestGreyOne) {
    EXPECT_EQ(grey_code_in(graph_of(by_hand)),
              (std::vector<std::string>{R"(setmetatable({}, { __mode = "k" }))", "1 << blows"}));
    EXPECT_EQ(grey_code_in(graph_of("while a do if b then goto on end play.say(1) ::on:: end")),
              (std::vector<std::string>{"goto on", "::on::"}));
}

/// Blocks by id and wires in order, without what only the text decides.
std::string essence_of(Graph graph) {
    std::ranges::sort(graph.nodes, {}, &Node::id);
    std::ranges::sort(graph.wires);
    for (Node& node : graph.nodes) {
        node.lines = {};
        node.after = NodeId::none; // Equal texts prove the order.
        std::erase(node.comments.above, "");
    }
    return to_json(graph);
}

/// Adds blocks from the catalogue as a player might, and tries wires until some are taken.
Graph random_graph(Random& random) {
    Graph graph;
    const auto sockets = [&](NodeId id, Side side) {
        const Description block = describe(graph, *graph.find(id), api);
        return side == Side::input ? block.inputs : block.outputs;
    };
    for (int blocks = 4 + random.below(24); blocks > 0; --blocks) {
        const Catalogue all = catalogue(graph, api);
        const Node* node = &random.pick(all).node;
        for (int again = random.below(5); again > 0 && !node->in_flow && !node->is_event();
             --again) {
            node = &random.pick(all).node;
        }
        const NodeId id = add(graph, *node, Vec2(random.below(900), random.below(900)), api);
        if (node->type == "code") {
            or_throw(set_text(graph, id, node->in_flow ? "a, b = b, a" : "a | b"));
        } else if (node->in_flow && random.chance(0.2f)) {
            set_comment(graph, id, "Why not?");
        }
        for (int tries = 0; tries < 12; ++tries) {
            const NodeId other = random.pick(graph.nodes).id;
            const auto [from, to] = tries % 2 == 0 ? std::pair{other, id} : std::pair{id, other};
            const std::vector<Socket> outputs = sockets(from, Side::output);
            const std::vector<Socket> inputs = sockets(to, Side::input);
            if (!outputs.empty() && !inputs.empty()) {
                const Port input{to, (tries < 6 ? inputs.front() : random.pick(inputs)).name};
                if (!graph.wire_into(input)) {
                    std::ignore = connect(graph, {from, random.pick(outputs).name}, input, api);
                }
            }
        }
    }
    add_note(graph, "A note", {-50, 20});
    return graph;
}

/// Gives each input that needs one a value, and takes away what can't be mended so.
void mend(Graph& graph) {
    for (auto found = problems(graph, api); !found.empty(); found = problems(graph, api)) {
        const Problem& first = found.front();
        if (first.pin.empty() || !set_value(graph, {first.node, first.pin}, "me", api)) {
            remove(graph, std::array{first.node});
        }
    }
}

TEST(Graphs, RandomGraphsGoToLuaAndBackUnchanged) {
    std::size_t lines = 0;
    for (int seed = 0; seed < 100; ++seed) {
        Random random(seed);
        Graph graph = random_graph(random);
        ASSERT_NE(bytecode_of(to_lua(graph, api).text), "") << "even with problems, " << seed;
        mend(graph);
        const Written written = to_lua(graph, api);
        const Graph back = graph_of(written.text, written.layout);
        ASSERT_EQ(essence_of(back), essence_of(graph)) << seed << "\n" << written.text;
        ASSERT_EQ(to_lua(back, api).text, written.text) << seed;
        lines += std::ranges::count(written.text, '\n');
    }
    EXPECT_GT(lines, 600u);
}

TEST(Graphs, BlocksStayWhereTheyWereWhenTheTextAroundThemChanges) {
    Graph graph = graph_of("play.say('a')\nplay.addScore(1)");
    graph.nodes.back().position = {700, -300};
    const Graph changed =
        graph_of("wait(1)\nplay.say('b')\nplay.addScore(2)", layout_of(graph, api));
    EXPECT_EQ(changed.nodes.back().id, graph.nodes.back().id);
    EXPECT_EQ(changed.nodes.back().position, Vec2(700, -300));
}

TEST(Graphs, AStaleOrDamagedLayoutNeverChangesTheScript) {
    Random random(7);
    for (int round = 0; round < 40; ++round) {
        const Written other = to_lua(random_graph(random), api);
        std::string layout = other.layout;
        layout[random.below(static_cast<int>(layout.size()))] = static_cast<char>('0' + round % 10);
        ASSERT_EQ(to_lua(graph_of(by_hand, layout), api).text, by_hand) << layout;
        const std::string text = to_lua(graph_of(other.text), api).text;
        ASSERT_EQ(to_lua(graph_of(other.text, layout), api).text, text) << layout;
    }
}

} // namespace
} // namespace romp::graph
