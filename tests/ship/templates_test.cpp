#include "exchange/open_level.hpp"
#include "game/api/gameplay_api.hpp"
#include "game/scripts/block_file.hpp"
#include "game/stage.hpp"
#include "script/graph/convert.hpp"
#include "script/graph/problems.hpp"
#include "ship/games.hpp"
#include "ship/shelf.hpp"

namespace romp::test {

TEST(Templates, EachHasAPictureAndEveryFlavourOverTheSameLevel) {
    const Scratch folder;
    const std::vector<GameTemplate> all = list_templates();
    ASSERT_EQ(all.size(), 3);
    for (const GameTemplate& each : all) {
        EXPECT_GE(or_throw(decode_image(each.picture, each.name)).width, 320);
        std::vector<Level> levels;
        for (const Flavour flavour : {Flavour::lua, Flavour::graph, Flavour::cpp}) {
            const auto path = folder / fmt::format("{}{}", each.name, levels.size());
            const Game game = or_throw(create_game(path, each.name, flavour));
            EXPECT_EQ(game.has_code(), flavour == Flavour::cpp);
            EXPECT_EQ(is_there(path / "scripts/main.lua"), flavour == Flavour::lua);
            EXPECT_TRUE(is_there(path / "README.md") && is_there(path / ".luarc.json") &&
                        is_there(path / "annotations/romp.lua"));
            levels.push_back(or_throw(open_level(game.levels.at(0).file, built_in_blocks())).level);
            EXPECT_TRUE(levels.back().things == levels.front().things);
        }
        const std::string& lua = levels[1].scripts.at(ScriptKey::of_level()).text;
        const graph::Graph graph = or_throw(graph::from_lua(lua, "", gameplay_api()));
        EXPECT_FALSE(std::ranges::contains(graph.nodes, "code", &graph::Node::type)) << each.name;
        EXPECT_TRUE(graph::problems(graph, gameplay_api()).empty()) << each.name;
        Stage new_level;
        new_level.load(lua);
        new_level.wait(0.1f);
        EXPECT_EQ(new_level.error(), "") << each.name;
    }
}

TEST(Templates, ACreationThatFailsLeavesNothingBehind) {
    const Scratch folder;
    folder.write("taken/mine.txt", "mine");
    EXPECT_TRUE(fault_of(create_game(folder / "taken", "blank", Flavour::lua)).contains("already"));
    EXPECT_FALSE(create_game(folder / "new", "racer", Flavour::lua));
    EXPECT_FALSE(create_game(folder / "taken/mine.txt/new", "blank", Flavour::lua));
    EXPECT_FALSE(create_game(folder / "a/b" / std::string(300, 'x'), "blank", Flavour::lua));
    EXPECT_EQ(entries_in(folder.path()), 1);
    EXPECT_EQ(entries_in(folder / "taken"), 1);

    std::filesystem::create_directory(folder / "space_race");
    EXPECT_EQ(or_throw(create_game(folder / "space_race/.", "blank", Flavour::lua)).manifest.title,
              "Space race");
}

TEST(Shelf, ARemixIsTheUsersOwnAndHasANewId) {
    const Scratch home;
    const GameShelf shelf(home / "data", home / "cache");
    const Game original = or_throw(shelf.preview("spinner"));
    EXPECT_FALSE(shelf.may_edit(original.folder));
    const Game first = or_throw(shelf.remix(original));
    const Game second = or_throw(shelf.remix(original));
    EXPECT_TRUE(shelf.may_edit(first.folder));
    EXPECT_NE(first.manifest.id, second.manifest.id);
    EXPECT_EQ(first.manifest.style, original.manifest.style);

    shelf.remember(second.folder);
    const std::vector<ShelvedGame> own = shelf.own_games();
    ASSERT_EQ(own.size(), 2);
    EXPECT_EQ(own[0].folder, second.folder);
    EXPECT_EQ(own[0].title, "Spinner remix");
    EXPECT_TRUE(own[0].banner);
}

TEST(Shelf, ABrokenOrTooNewGameKeepsItsCardAndSaysWhy) {
    const Scratch home;
    home.write("shelf/a/game.json", "{");
    home.write("shelf/b/game.json", manifest_with(R"(, "engine_version": "99")"));
    const std::vector<ShelvedGame> cards = GameShelf(home.path(), home / "cache").installed_games();
    ASSERT_EQ(cards.size(), 2);
    EXPECT_TRUE(fault_of(cards[0].game).contains("a/game.json:1"));
    EXPECT_EQ(cards[1].title, "Hop");
    EXPECT_TRUE(fault_of(cards[1].game).contains("newer Romp"));
}

TEST(Shelf, AnotherLawnIsSharedUnderAnotherName) {
    const Scratch home;
    const GameShelf shelf(home / "data", home / "cache");
    LevelToShare shared{.title = shelf.title_for({})};
    or_throw(shelf.wrap(shared));
    EXPECT_EQ(shelf.title_for(shared.level), "My level");
    shared.level.things.set(ThingId{1}, {.block = "coin"});
    EXPECT_EQ(shelf.title_for(shared.level), "My level 2");
}

TEST(Shelf, ALevelThatIsSharedAgainKeepsItsId) {
    const Scratch home;
    const GameShelf shelf(home / "data", home / "cache");
    LevelToShare shared{.title = "My maze", .banner = or_throw(blank_image(4, 4))};
    const Game first = or_throw(shelf.wrap(shared));
    shared.level.things.set(ThingId{1}, {.block = "coin"});
    const Game second = or_throw(shelf.wrap(shared));
    EXPECT_EQ(first.manifest.id, second.manifest.id);
    EXPECT_TRUE(home.read("data/shared/my-maze/levels/main.romp.json").contains("coin"));
    EXPECT_TRUE(is_there(second.folder / second.manifest.banner));
}

} // namespace romp::test
