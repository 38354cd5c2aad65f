// The games in tests/console_games, whose C++ may reach into the runtime.
#pragma once

#include "base/files.hpp"
#include "cook/kitchen.hpp"
#include "ship/folders.hpp"

namespace romp::test {

inline const std::filesystem::path console_games = ROMP_SOURCE_DIR "/tests/console_games";

inline std::string text_in(const std::filesystem::path& file) {
    return or_throw(read_text_file(file, megabyte));
}

/// Gives the game the runtime's own headers.
inline void let_in(const Scratch& game) {
    const std::filesystem::path runtime = ROMP_SOURCE_DIR "/console";
    for (const std::string& name : files_in(runtime)) {
        if (name.ends_with(".hpp")) {
            game.write("include/" + name, text_in(runtime / name));
        }
    }
}

/// Its disc is written into the game's folder.
inline std::unique_ptr<cook::Console> in_beetle(const Scratch& game, int pads = 1) {
    const cook::CookedGame cooked = cooked_for(cook::Machine::console, ingredients_in(game.path()));
    const cook::DiscFiles files = or_throw(cook::write_disc(cooked, game / "disc"));
    return or_throw(cook::Console::in_beetle(files.cue, shared_larder(), pads));
}

} // namespace romp::test
