// Every script that comes with Romp, seen as a graph.
#include "game/api/gameplay_api.hpp"
#include "game/stage.hpp"
#include "script/graph/convert.hpp"
#include "script/graph/problems.hpp"
#include "script/syntax/lexer.hpp"
#include "ship/game.hpp"
#include "world/level_file.hpp"

namespace romp::test {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> shipped(std::string_view ending) {
    std::vector<fs::path> files;
    for (const char* folder : {"content", "docs"}) {
        for (const auto& entry :
             fs::recursive_directory_iterator(fs::path(ROMP_SOURCE_DIR) / folder)) {
            if (entry.path().string().ends_with(ending)) {
                files.push_back(entry.path());
            }
        }
    }
    return files;
}

graph::Graph graph_of(std::string_view text) {
    return or_throw(graph::from_lua(text, {}, gameplay_api()));
}

std::vector<std::string_view> comments_in(std::string_view text) {
    std::vector<std::string_view> comments;
    for (const syntax::Token& token : syntax::tokens(text)) {
        if (token.kind == syntax::TokenKind::comment) {
            comments.push_back(token.in(text));
        }
    }
    return comments;
}

std::string there_and_back(const std::string& text) {
    std::string back = graph::to_lua(graph_of(text), gameplay_api()).text;
    EXPECT_EQ(comments_in(back), comments_in(text));
    return back;
}

/// After everything has been tapped and batted, and had a ball dropped on it and the tool used on
/// it.
std::uint64_t hash_after_play(Level level, const std::string& tool = {}) {
    Stage stage(std::move(level));
    stage.wait(0.2f);
    for (const ThingId id : stage.ids() | std::views::take(3)) {
        if (stage.world.things().find(id) != nullptr) {
            const Vec3 at = stage.world.bounds(id).centre();
            stage.tick(
                {command::Tap{id, at}, command::Use{tool, id, at, y_axis, ThingId::none, {1, 0, 1}},
                 command::Swing{id, at, pi}, command::Throw{at + 2.0f * y_axis, -5.0f * y_axis}});
            stage.wait(0.8f);
        }
    }
    return stage.world.hash();
}

TEST(ShippedScripts, BlocksHaveNoGreyCodeAndNoProblems) {
    for (const fs::path& file : shipped(".lua")) {
        if (file.parent_path().filename() == "blocks") {
            const graph::Graph graph = graph_of(or_throw(read_file(file, megabyte)));
            for (const graph::Node& node : graph.nodes) {
                EXPECT_NE(node.type, "code") << file << node.text;
            }
            for (const graph::Problem& problem : graph::problems(graph, gameplay_api())) {
                ADD_FAILURE() << file << problem.sentence;
            }
        }
    }
}

TEST(ShippedScripts, FilesGoToAGraphAndBackWithTheSameHashAndComments) {
    const std::vector<fs::path> files = shipped(".lua");
    ASSERT_FALSE(files.empty());
    for (const fs::path& file : files) {
        SCOPED_TRACE(file);
        const std::string id = file.stem();
        const bool is_block = file.parent_path().filename() == "blocks";
        const Block* built_in = built_in_blocks().find(id);
        const bool stands =
            is_block && (built_in == nullptr || built_in->kind != Block::Kind::tool);
        const auto hash_with = [&](const std::string& text) {
            Level level = level_of({{.block = stands ? id : "crate"},
                                    {.block = "person", .position = {0, 0, 1.8f}},
                                    {.block = "crate", .position = {2, 0, 0}}});
            level.scripts.set(is_block ? ScriptKey::of_block(id) : ScriptKey::of_level(), {text});
            return hash_after_play(std::move(level), id);
        };
        const std::string text = or_throw(read_file(file, megabyte));
        EXPECT_EQ(hash_with(there_and_back(text)), hash_with(text));
    }
}

TEST(ShippedScripts, ThoseInLevelsGoToAGraphAndBackWithTheSameHashAndComments) {
    for (const fs::path& file : shipped(".romp.json")) {
        SCOPED_TRACE(file);
        const Result<Game> game = open_game(file.parent_path().parent_path());
        const Level level = or_throw(
            load_level(file, game ? game->with_own_blocks(built_in_blocks()) : built_in_blocks()));
        Level back = level;
        for (const auto& [key, script] : level.scripts) {
            back.scripts.set(key, {there_and_back(script.text)});
        }
        if (!level.scripts.empty()) {
            EXPECT_EQ(hash_after_play(back), hash_after_play(level));
        }
    }
}

TEST(ShippedScripts, ACountingScriptScoresTheSameAfterTheTrip) {
    const std::string text = R"(local rings = 0 -- so far
local spare = setmetatable({}, { __call = function() return 1 end })
timer.Create("bell", 0.25, 4, function()
  rings = rings + spare()
  -- Each is worth more than the last.
  play.addScore(rings)
  if rings == 2 then play.say("two") end
end))";
    EXPECT_EQ(std::ranges::count(graph_of(text).nodes, "code", &graph::Node::type), 1);
    Stage stage;
    stage.load(there_and_back(text));
    stage.wait(2);
    EXPECT_EQ(stage.world.score(), 1 + 2 + 3 + 4);
    EXPECT_EQ(stage.said(), "two");
}

} // namespace
} // namespace romp::test
