#include "ship/code_build.hpp"
#include "ship/games.hpp"

namespace romp::test {
namespace {

std::string level_names(const Game& game) {
    std::string names;
    for (const Game::LevelFile& level : game.levels) {
        names += level.name + ' ';
    }
    return names;
}

} // namespace

TEST(Game, ReadsKkesManifestInJsonOrYaml) {
    const Scratch folder;
    folder.write("game.yml", "id: org.example.hop\r\ntitle: Hop\r\nversion: 1.5\r\n"
                             "tags: [jump, 3]\r\nmodules: [PhysicsModule, kke.audio, Particles]\r\n"
                             "requirements:\r\n  minimum:\r\n    vram_mb: 512\r\n");
    const Manifest manifest = or_throw(open_game(folder.path())).manifest;
    EXPECT_EQ(manifest.title, "Hop");
    EXPECT_EQ(manifest.version, "1.5");
    EXPECT_EQ(manifest.tags, std::vector<std::string>{"jump"});
    EXPECT_EQ(manifest.minimum.video_megabytes, 512);
    EXPECT_TRUE(manifest.intro);
}

TEST(Game, LevelsAreInCountingOrderUnlessListed) {
    const Scratch folder;
    folder.write("game.json", manifest_with());
    for (const char* name : {"levels/hill10.romp.json", "levels/hill2.romp.json", "cave.scene.json",
                             "levels/hill2.romp.json.bak", "notes.json", "levels/main.romp.json"}) {
        folder.write(name, level_with());
    }
    EXPECT_EQ(level_names(or_throw(open_game(folder / "game.json"))), "main cave hill2 hill10 ");
    folder.write("game.json", manifest_with(R"(, "levels": ["hill10", "levels/hill2.romp.json"])"));
    const Game game = or_throw(open_game(folder.path()));
    EXPECT_EQ(level_names(game), "hill10 hill2 ");
    EXPECT_NE(game.level("cave"), nullptr);
}

TEST(Game, WhatIsWrongIsExplainedAtItsLine) {
    const Scratch folder;
    EXPECT_TRUE(fault_of(open_game(folder.path())).contains("folder with a game.json"));
    for (const auto& [more, words] : std::map<std::string, std::string>{
             {R"("engine_version": ">=99.1", "mode": "race")", "needs a newer Romp"},
             {R"("modules": ["ui", "teleporter"])", R"(needs the module "teleporter")"},
             {R"("levels": ["attic"])", R"("attic" isn't in the game's levels)"},
             {R"("mode": "race")", "walk"},
             {R"("intro": "no")", "intro"}}) {
        folder.write("game.json", manifest_with(",\n" + more));
        const std::string fault = fault_of(open_game(folder.path()));
        EXPECT_TRUE(fault.contains("game.json:2:") && fault.contains(words)) << fault;
    }
    folder.write("game.json", R"({"id": "", "title": "Hop"})");
    EXPECT_TRUE(fault_of(open_game(folder.path())).contains(R"("id" must have)"));
}

TEST(Game, VersionsCompareByNumber) {
    EXPECT_TRUE(is_later_version("0.10", "0.9.9"));
    EXPECT_TRUE(is_later_version("99999999999999999999999", "1.0"));
    EXPECT_FALSE(is_later_version("v1.2.0-beta", "1.2"));
    EXPECT_FALSE(is_later_version("", "0.1.0"));
}

TEST(Game, HardwareFallsShortOfTheMinimumOrElseOfTheRecommended) {
    const Manifest manifest{
        .title = "Hop", .minimum = {1024, "1.3", {"geometryShader"}}, .recommended = {4096}};
    EXPECT_EQ(shortfalls(manifest, {"Tiny", {512, "1.2.9", {}}}).size(), 3);
    EXPECT_EQ(shortfalls(manifest, {"Fair", {2048, "1.3.0", {"geometryShader"}}}),
              std::vector<std::string>{
                  "Hop is best with 4096 MB of video memory, and Fair has 2048 MB."});
    EXPECT_TRUE(shortfalls(manifest, {"Big", {4096, "1.4.1", {"geometryShader"}}}).empty());
}

TEST(Game, ACompilersFirstErrorIsFoundAmongItsOutput) {
    const Error error = first_mistake_in("[1/2] Building\n/a b/hop/src/game.cpp: In function:\n"
                                         "/a b/hop/src/game.cpp:12:5: error: 'x' was not declared\n"
                                         "/a b/hop/src/game.cpp:20:1: error: expected '}'\n",
                                         "/a b/hop");
    EXPECT_EQ(error.headline(),
              "/a b/hop/src/game.cpp:12:5: This doesn't compile: 'x' was not declared.");
    EXPECT_TRUE(error.detail.contains("expected '}'"));
}

} // namespace romp::test
