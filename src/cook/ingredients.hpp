// All that a game is cooked from, as plain values, so that any thread may do it.
#pragma once

#include "assets/atmosphere.hpp"
#include "world/blocks.hpp"
#include "world/level.hpp"

#include <filesystem>

namespace romp {
class Library;
}

namespace romp::cook {

struct LevelIngredients {
    std::string name; ///< As `scene.load` knows it.
    Level level;
    Blocks blocks; ///< With the game's own, and the models that it uses.
    /// The text of every script and recipe, wherever it comes from.
    ScriptSet scripts;
    /// The mood that the level is in. With none, it is the built-in one of that name.
    std::shared_ptr<const Atmosphere> mood;

    static LevelIngredients of(std::string name, Level level, const Library& library);
    const Block& block_of(const Placement& placement) const;
};

struct GameIngredients {
    std::string title;
    std::filesystem::path folder; ///< Empty for a level that is in no game.
    bool is_on_foot = true;
    /// In the order of play, and then the spare ones.
    std::vector<LevelIngredients> levels;
    std::size_t listed_levels = 1;
    std::vector<std::filesystem::path> code; ///< Its .cpp files.
};

} // namespace romp::cook
