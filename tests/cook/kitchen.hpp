// What the tests of whole console games share.
#pragma once

#include "app/playstation/gathering.hpp"
#include "cook/cooking.hpp"
#include "cook/tools/console.hpp"
#include "ship/dependencies.hpp"
#include "support/scratch.hpp"

#include <gtest/gtest.h>

namespace romp::test {

/// For XDG_CACHE_HOME. All tests share it, so that the runtime is compiled once.
inline const std::filesystem::path shared_cache = ROMP_PROGRAM_DIR "/test-cache";

inline cook::Larder shared_larder() {
    return cook::Larder(shared_cache / "romp/playstation");
}

/// Empty if the compiler and both emulators are here.
inline std::string missing_console_tools() {
    std::string packages;
    for (const Dependency& tool : survey_dependencies().back().tools) {
        packages += tool.found ? "" : " " + tool.package;
    }
    return packages.empty() ? "" : "It needs these packages:" + packages;
}

inline cook::GameIngredients ingredients_in(const std::filesystem::path& folder) {
    Log log;
    return gather_ingredients(or_throw(open_game(folder)), {}, log);
}

inline cook::CookedGame cooked_for(cook::Machine machine, const cook::GameIngredients& game) {
    cook::CookedGame cooked = cook::cook_game(game, {machine, shared_larder()});
    if (!cooked.is_fit()) {
        throw Failure(std::ranges::find(cooked.snags, true, &cook::Snag::is_fatal)->error);
    }
    return cooked;
}

inline std::unique_ptr<cook::Console> on_host(const cook::GameIngredients& game) {
    const cook::CookedGame cooked = cooked_for(cook::Machine::host, game);
    return cook::Console::on_host(cooked.program, cooked.disc());
}

} // namespace romp::test
