#include "app/playstation/gathering.hpp"

#include "app/script_watch.hpp"
#include "app/toy_shelf.hpp"
#include "exchange/open_level.hpp"
#include "game/world.hpp"
#include "ship/folders.hpp"
#include "world/moods/mood_file.hpp"

namespace romp {
namespace {

cook::LevelIngredients gather_level(const Game& game, std::string name, Level level,
                                    ToyShelf& shelf, Log& log) {
    shelf.want_for(level);
    shelf.finish();
    ScriptWatch watch = or_throw(ScriptWatch::open({}, game.folder / "blocks", level.scripts));
    watch.add_games_scripts(game.folder / "scripts");
    // A library is all of a world that is needed, and it runs nothing.
    Library library(shelf.blocks());
    for (const command::LoadFile& file : watch.look(log)) {
        library.load_file(file);
    }
    library.define_blocks(level.scripts);
    for (const ScriptKey& key : library.keys(level.scripts)) {
        if (const Error* fault =
                key.owner == ScriptKey::Owner::block ? library.fault(key.name) : nullptr) {
            throw Failure(*fault);
        }
    }
    cook::LevelIngredients made =
        cook::LevelIngredients::of(std::move(name), std::move(level), library);
    if (const auto file = game.folder / "moods" / (made.level.settings.daylight.mood + ".json");
        is_there(file)) {
        made.mood = std::make_shared<const Atmosphere>(or_throw(load_mood(file)));
    }
    return made;
}

} // namespace

cook::GameIngredients ingredients_but_levels(const Game& game) {
    cook::GameIngredients made{.title = game.manifest.title,
                               .folder = game.folder,
                               .is_on_foot = game.manifest.style != Manifest::Style::fly,
                               .listed_levels = std::max(game.levels.size(), 1uz)};
    for (const std::string& file : files_in(game.folder / "src")) {
        if (file.ends_with(".cpp")) {
            made.code.push_back(game.folder / "src" / file);
        }
    }
    return made;
}

cook::GameIngredients gather_ingredients(const Game& game,
                                         std::span<const std::filesystem::path> packs, Log& log) {
    ToyShelf shelf(log);
    if (is_folder(game.folder / "models")) {
        shelf.add_source(game.folder / "models");
    }
    for (const std::filesystem::path& pack : packs) {
        shelf.add_source(pack);
    }
    cook::GameIngredients made = ingredients_but_levels(game);
    if (game.levels.empty()) {
        made.levels.push_back(gather_level(game, "", {}, shelf, log));
    }
    const Blocks readable = game.with_own_blocks(shelf.blocks());
    for (const auto& levels : {game.levels, game.spare_levels}) {
        for (const auto& [name, file] : levels) {
            made.levels.push_back(
                gather_level(game, name, or_throw(open_level(file, readable)).level, shelf, log));
        }
    }
    return made;
}

} // namespace romp
