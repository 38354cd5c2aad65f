// Reads a game from its folder, with its scripts, blocks, moods and models, to be cooked.
#pragma once

#include "base/log.hpp"
#include "cook/ingredients.hpp"
#include "ship/game.hpp"

namespace romp {

cook::GameIngredients ingredients_but_levels(const Game& game);

/// It throws `Failure` for a file that can't be read.
cook::GameIngredients gather_ingredients(const Game& game,
                                         std::span<const std::filesystem::path> packs, Log& log);

} // namespace romp
