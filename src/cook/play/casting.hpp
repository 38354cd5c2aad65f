// Decides what each thing is to be on the console, and finds what can't go there.
#pragma once

#include "cook/ingredients.hpp"
#include "cook/lua/compiler.hpp"

namespace romp::cook {

/// A reason that a game can't be exported, or a warning that something will be missing.
struct Snag {
    Error error;
    std::string level;
    ThingId thing = ThingId::none;   ///< To mark, if one is to blame.
    std::optional<ScriptKey> script; ///< Where its line is.
    bool is_fatal = true;
};

/// One level, with its scripts as places in the game's list of them.
struct Casting {
    struct Role {
        std::size_t look = 0;
        std::optional<std::size_t> script;
    };

    Cast cast;
    /// The things that aren't scenery.
    Table<ThingId, Role> actors;
    std::vector<Role> spawned;
    std::vector<std::size_t> walkers; ///< A look for each player.
    std::vector<std::size_t> scripts;
    Mentions mentions;
};

struct GameCasting {
    std::vector<Casting> levels;
    std::vector<Translation> scripts;
    std::vector<Snag> snags;

    bool is_fit() const { return std::ranges::none_of(snags, &Snag::is_fatal); }
};

/// It is quick, and needs no tools.
GameCasting cast_game(const GameIngredients& game);

} // namespace romp::cook
