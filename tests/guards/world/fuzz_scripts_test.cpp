// The parsers of Lua, of graphs and of their layouts.
#include "game/api/gameplay_api.hpp"
#include "game/scripts/block_file.hpp"
#include "guards/samples.hpp"
#include "script/graph/convert.hpp"
#include "script/graph/edit.hpp"
#include "script/graph/json.hpp"
#include "script/syntax/outline.hpp"
#include "script/syntax/parser.hpp"
#include "support/fuzz.hpp"
#include "world/level_file.hpp"

#include <gtest/gtest.h>

namespace romp::test {
namespace {

void expect_to_give_lua(const graph::Graph& graph) {
    const std::string text = graph::to_lua(graph, gameplay_api()).text;
    const auto tree = syntax::parse(text);
    EXPECT_TRUE(tree) << tree.error().describe() << '\n' << text;
}

TEST(Fuzz, LuaToAGraphAndBack) {
    fuzz({.file = "a.lua",
          .samples = {frozen("graph.lua"), frozen("game/scripts/main.lua"),
                      frozen("game/blocks/pogo.lua"),
                      bytes_in(checkout / "tests/console_games/same/loops.lua")},
          .rounds = 30,
          .names_its_file = false},
         [](auto& text, auto& /*file*/) {
             or_throw(syntax::outline(text));
             expect_to_give_lua(or_throw(graph::from_lua(text, "", gameplay_api())));
         });
}

TEST(Fuzz, Graphs) {
    fuzz({"graph.json", {frozen("graph.json")}, 60}, [](auto& text, auto& file) {
        graph::Graph pasted;
        if (graph::paste(pasted, text, {}, gameplay_api())) {
            expect_to_give_lua(pasted);
        }
        expect_to_give_lua(or_throw(graph::from_json(text, file.string(), &gameplay_api())));
    });
}

TEST(Fuzz, Layouts) {
    const Level level =
        or_throw(load_level(frozen_folder / "levels/with_layouts.romp.json", built_in_blocks()));
    const Script& script = level.scripts.at(ScriptKey::of_level());
    const std::string notes = frozen("graph.json");
    fuzz({"layout.json", {script.layout, notes}, 50}, [&](auto& layout, auto& /*file*/) {
        const auto graph = graph::from_lua(script.text, layout, gameplay_api());
        ASSERT_TRUE(graph);
        EXPECT_EQ(graph::to_lua(*graph, gameplay_api()).text, script.text);
    });
}

} // namespace
} // namespace romp::test
