// The parsers of levels and games. What they take must also play, and be fit to save.
#include "exchange/open_level.hpp"
#include "game/scripts/data_file.hpp"
#include "game/scripts/store.hpp"
#include "game/stage.hpp"
#include "guards/samples.hpp"
#include "script/syntax/parser.hpp"
#include "ship/archive.hpp"
#include "support/fuzz.hpp"
#include "terrain/patch_text.hpp"
#include "world/level_file.hpp"
#include "world/moods/mood_file.hpp"

namespace romp::test {
namespace {

void expect_to_play(Stage& stage) {
    stage.wait(0.05f);
    for (const ThingId id : stage.ids()) {
        EXPECT_TRUE(is_finite(stage.position(id)));
    }
}

void open_save_and_play(const std::string& /*input*/, const std::filesystem::path& file) {
    Stage stage(or_throw(open_level(file, built_in_blocks())).level);
    const std::string saved = level_to_text(stage.world.level());
    const Result<Level> again = level_from_text(saved, "saved", stage.blocks);
    ASSERT_TRUE(again) << again.error().describe();
    EXPECT_EQ(again->things.size(), stage.world.level().things.size());
    expect_to_play(stage);
}

TEST(Fuzz, Levels) {
    fuzz({"a.romp.json", samples_in(frozen_folder / "levels"), 20}, open_save_and_play);
}

TEST(Fuzz, EveryMemberOfALevel) {
    fuzz({"a.romp.json", {frozen("levels/every_member.romp.json")}, 20}, open_save_and_play);
}

TEST(Fuzz, KkeScenesAndLayouts) {
    fuzz({"a.yaml", samples_in(frozen_folder / "kke"), 20}, open_save_and_play);
}

TEST(Fuzz, Patches) {
    fuzz({"patch", {"-fA+HDA+H", "A-HA-H"}, 500, Fuzzed::Form::bytes}, [](auto& text, auto&) {
        if (const std::optional<Patch> patch = patch_from_text(text)) {
            EXPECT_TRUE(patch_from_text(patch_to_text(*patch)) == patch);
        }
    });
}

TEST(Fuzz, Manifests) {
    fuzz({"game.json", {frozen("game/game.json"), "id: a.b\ntitle: B\nlevels:\n  - one\n"}, 200},
         [](auto& /*text*/, auto& file) {
             or_throw(read_manifest(file));
             const std::string copy =
                 renamed_manifest(or_throw(read_text_file(file, megabyte)), "a.copy", "Copy");
             EXPECT_TRUE(manifest_from_text(copy, file));
         });
}

TEST(Fuzz, Moods) {
    Fuzzed parser{"a.json", samples_in(checkout / "content/moods"), 200};
    parser.samples.push_back(frozen("game/moods/swamp.json"));
    fuzz(parser, [](auto& /*text*/, auto& file) {
        const Atmosphere mood = or_throw(load_mood(file));
        EXPECT_LT(mood.fog.fog_start, mood.fog.fog_end);
    });
}

TEST(Fuzz, SavedValues) {
    fuzz({"saved.lua", {frozen("store.lua")}, 100}, [](auto& text, auto& file) {
        const std::string saved = or_throw(Store::from_text(text, file.string())).as_text();
        const Result<Store> again = Store::from_text(saved, "again");
        ASSERT_TRUE(again) << again.error().describe();
        EXPECT_EQ(again->as_text(), saved);
    });
}

TEST(Fuzz, BlockFiles) {
    Fuzzed parser{"toy.lua", {frozen("game/blocks/pogo.lua")}, 20};
    for (const char* id : {"sheep", "car", "boat", "vase"}) {
        parser.samples.push_back(built_in_blocks().find(id)->text);
    }
    parser.samples.emplace_back(
        "block.define({ mass = 60, creature = { hipHeight = 1.6, length = 1, neck = 1.7 } })");
    parser.samples.emplace_back("block.define({ squish = 0.5, size = 1, mass = 2 })");
    parser.samples.emplace_back("block.define({ cloth = 1, fixed = true, body = "
                                "{ { shape = \"box\", size = Vec(2, 1, 0.02) } } })");
    fuzz(parser, [](auto& text, auto& /*file*/) {
        DataReader reader;
        or_throw(read_block_file(reader, "toy", text, built_in_blocks()));
        Stage stage;
        stage.edit(ScriptKey::of_block("toy"), text);
        stage.place("toy", {});
        expect_to_play(stage);
    });
}

// The tables of screens, effects, materials, liquids, species and cutscenes.
TEST(Fuzz, Definitions) {
    const std::string script = frozen("game/scripts/main.lua");
    const std::size_t first = script.find("ui.define");
    fuzz({"test.lua", {script.substr(first, script.find("wait(") - first)}, 20},
         [](auto& text, auto& file) {
             if (const auto tree = syntax::parse(text); !tree) {
                 throw Failure({tree.error().sentence, file.string()});
             }
             Stage stage;
             stage.load(text + R"( cutscene.play("intro") liquid.pour("slime", Vec(0, 1, 0)))");
             expect_to_play(stage);
             if (const std::optional<Error> error = stage.world.scripts().error_of(Stage::file())) {
                 throw Failure(*error);
             }
         });
}

TEST(Fuzz, SharedGames) {
    fuzz({"a.romp", {frozen("game.romp")}, 60, Fuzzed::Form::bytes}, [](auto&, auto& file) {
        const std::filesystem::path shelf = file.parent_path() / "shelf";
        std::filesystem::remove_all(shelf);
        const Result<Game> game = import_archive(file, shelf);
        EXPECT_EQ(folders_in(shelf).size(), game ? 1 : 0);
        or_throw(game);
    });
}

} // namespace
} // namespace romp::test
