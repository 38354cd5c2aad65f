#include "assets/catalog.hpp"
#include "assets/image.hpp"
#include "assets/import/importer.hpp"
#include "ship/archive.hpp"
#include "ship/games.hpp"

#include <zip.h>

namespace romp::test {
namespace {

using ZipEntries = std::vector<std::pair<std::string, std::string>>;

void write_zip(const std::filesystem::path& file, const ZipEntries& entries) {
    zip_t* archive = zip_open(file.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto& [name, bytes] : entries) {
        const zip_int64_t index = zip_file_add(
            archive, name.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
        if (name == "link") {
            zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, 0120777U << 16);
        }
    }
    ASSERT_EQ(zip_close(archive), 0);
}

class Archive : public testing::Test {
protected:
    Result<Game> import(ZipEntries entries, const ArchiveLimits& limits = {}) {
        if (!std::ranges::contains(std::views::keys(entries), "game.json")) {
            entries.emplace_back("game.json", manifest_with());
        }
        write_zip(file, entries);
        return import_archive(file, shelf, limits);
    }

    Scratch home;
    std::filesystem::path file = home / "hop.romp";
    std::filesystem::path shelf = home / "shelf";
};

constexpr const char* painted_triangle =
    "mtllib paint.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 1\nvt 0 0\nusemtl paint\nf 1/1 2/1 3/1\n";

} // namespace

TEST_F(Archive, TakesOnlyWhatTheGameUsesAndKeepsItsModelsIds) {
    or_throw(save_png(or_throw(blank_image(2, 2)), home / "dot.png"));
    write_zip(home / "town.zip", {{"License.txt", "Free"},
                                  {"OBJ/big/tree.obj", painted_triangle},
                                  {"OBJ/big/paint.mtl", "newmtl paint\nmap_Kd bark.png\n"},
                                  {"OBJ/small/tree.obj", painted_triangle},
                                  {"Textures/bark.png", home.read("dot.png")},
                                  {"Textures/brick.png", home.read("dot.png")}});
    home.write("hop/game.json", manifest_with(R"(, "keep": ["pictures/cards"])"));
    home.write("hop/levels/a.romp.json",
               level_with(R"({"block": "model", "asset": "town/big/tree", "position": [0, 0, 0]},
                             {"block": "pogo", "position": [0, 0, 0]})"));
    home.write("hop/blocks/pogo.lua", "block.define({})");
    home.write("hop/scripts/main.lua",
               "audio.play('pop') audio.play('step' .. 1) play.spawn('statue')");
    home.write("hop/models/statue.obj", painted_triangle);
    for (const char* name : {"sounds/pop.ogg", "sounds/po.ogg", "sounds/step1.wav", "notes.txt",
                             "pictures/cards/ace.png", "pictures/sketch.png", "models/spare.obj"}) {
        home.write(std::string("hop/") + name, "x");
    }
    const Game game = or_throw(open_game(home / "hop"));
    EXPECT_TRUE(fault_of(write_archive(game, file)).contains(R"("town/big/tree" isn't in)"));
    or_throw(write_archive(game, file, std::array{home / "town.zip"}));

    const Game copy = or_throw(import_archive(file, shelf));
    EXPECT_EQ(
        files_in(copy.folder),
        (std::vector<std::string>{"blocks/pogo.lua", "game.json", "levels/a.romp.json",
                                  "models/statue.obj", "models/town/License.txt",
                                  "models/town/OBJ/big/paint.mtl", "models/town/OBJ/big/tree.obj",
                                  "models/town/Textures/bark.png", "pictures/cards/ace.png",
                                  "scripts/main.lua", "sounds/pop.ogg", "sounds/step1.wav"}));
    Catalog catalog;
    catalog.add(or_throw(scan_packs(copy.folder / "models")).assets);
    const Asset* tree = catalog.find("town/big/tree");
    ASSERT_NE(tree, nullptr);
    EXPECT_TRUE(or_throw(Importer().model(tree->path)).missing_textures.empty());
}

TEST_F(Archive, TakesThePacksModelsThatAScriptQuotesInFull) {
    home.write("town/License.txt", "Free");
    for (const char* name : {"bench", "lamp", "tree"}) {
        home.write(fmt::format("town/{}.obj", name), "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    }
    home.write("hop/game.json", manifest_with());
    home.write("hop/scripts/main.lua", R"(local spare = { 'town/lamp', "tree", "and/or" }
                                          -- play.spawn("town/gone")
                                          --[[
                                          play.spawn("town/also_gone")
                                          ]]
                                          play.spawn("town/bench", Vec(0, 0, 0)))");
    const Game game = or_throw(open_game(home / "hop"));
    EXPECT_TRUE(fault_of(write_archive(game, file)).contains(R"("town/bench" isn't in)"));
    or_throw(write_archive(game, file, std::array{home / "town"}));
    EXPECT_EQ(files_in(or_throw(import_archive(file, shelf)).folder / "models"),
              (std::vector<std::string>{"town/License.txt", "town/bench.obj", "town/lamp.obj"}));
}

TEST_F(Archive, TheSameIdUpdatesAGameAndABrokenUpdateDoesNot) {
    const Game first = or_throw(import({{"scripts/old.lua", ""}}));
    const Game second = or_throw(import({{"scripts/new.lua", ""}}));
    EXPECT_EQ(first.folder, second.folder);
    EXPECT_TRUE(
        fault_of(import({{"levels/a.romp.json", "{"}})).contains("hop.romp/levels/a.romp.json:1"));
    EXPECT_TRUE(fault_of(import({{"game.json", manifest_with(R"(, "engine_version": "9")")}}))
                    .contains("newer Romp"));
    EXPECT_EQ(files_in(second.folder), (std::vector<std::string>{"game.json", "scripts/new.lua"}));
    EXPECT_EQ(entries_in(shelf), 1);
}

TEST_F(Archive, AZippedFolderWithItsLitterIsAGameToo) {
    write_zip(file,
              {{"hop/game.json", manifest_with()}, {"hop/.DS_Store", ""}, {"__MACOSX/x", ""}});
    EXPECT_EQ(entries_in(or_throw(import_archive(file, shelf)).folder), 1);
}

TEST_F(Archive, NothingIsWrittenOutsideItsFolderAndNoNativeCodeGetsIn) {
    const std::string outside = (home / "outside.txt").string();
    for (const auto& [name, words] : ZipEntries{{"../../outside.txt", "leads out"},
                                                {"a\\..\\..\\..\\outside.txt", "leads out"},
                                                {outside, "leads out"},
                                                {"link", "is a link"},
                                                {"src/game.cpp", "native code"},
                                                {"CMakeLists.txt", "native code"},
                                                {".romp/game-0.so", "native code"},
                                                {"sounds/pop.ogg", "native code"}}) {
        EXPECT_TRUE(
            fault_of(import({{name, name.ends_with(".ogg") ? "\177ELF" : "x"}})).contains(words))
            << name;
        EXPECT_EQ(entries_in(home.path()), 1) << name;
    }
    const Game odd = or_throw(import({{"game.json", R"({"id": "../outside", "title": "Hop"})"}}));
    EXPECT_EQ(odd.folder.parent_path(), shelf);
}

TEST_F(Archive, ItsSizeIsCountedAsItUnpacksAndNotAsItClaims) {
    const ArchiveLimits limits{.bytes = 5000, .files = 3};
    EXPECT_TRUE(fault_of(import({{"a", ""}, {"b", ""}, {"c", ""}}, limits)).contains("too big"));
    EXPECT_TRUE(
        fault_of(import({{"zeros", std::string(0x12345, '\0')}}, limits)).contains("too big"));

    std::string bytes = home.read("hop.romp");
    const std::string true_size("\x45\x23\x01\0", 4);
    for (std::size_t at = 0; (at = bytes.find(true_size, at)) != std::string::npos;) {
        bytes.replace(at, 4, std::string("\x10\0\0\0", 4));
    }
    home.write("hop.romp", bytes);
    EXPECT_TRUE(fault_of(import_archive(file, shelf, limits)).contains("too big"));
    EXPECT_FALSE(is_there(shelf));
}

TEST_F(Archive, AGameWithCppOrABrokenScriptIsNotShared) {
    home.write("hop/game.json", manifest_with());
    home.write("hop/scripts/main.lua", "\nif");
    const Game game = or_throw(open_game(home / "hop"));
    EXPECT_TRUE(fault_of(write_archive(game, file)).contains("scripts/main.lua:2"));
    home.write("hop/src/game.cpp", "");
    EXPECT_TRUE(fault_of(write_archive(game, file)).contains("never runs native code"));
    EXPECT_FALSE(is_there(file));
}

} // namespace romp::test
