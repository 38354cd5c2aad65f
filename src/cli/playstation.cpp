#include "cli/playstation.hpp"

#include "app/playstation/gathering.hpp"
#include "base/os.hpp"
#include "cook/cooking.hpp"

namespace romp {

std::string export_playstation(const Game& game, const std::filesystem::path& folder,
                               std::span<const std::filesystem::path> packs, Log& log) {
    constexpr std::size_t most_snags = 20;
    const cook::GameIngredients ingredients = gather_ingredients(game, packs, log);
    std::string last;
    std::stop_source stopping;
    const cook::CookedGame cooked = cook::cook_game(
        ingredients, {.progress =
                          [&](const std::string& doing, float share) {
                              if (os::stop_requested()) {
                                  stopping.request_stop();
                              }
                              if (std::exchange(last, doing) != doing) {
                                  log.note(fmt::format("{:3.0f}% {}", 100 * share, doing));
                              }
                          },
                      .stop = stopping.get_token()});
    for (const auto& [level, budgets] : std::views::zip(ingredients.levels, cooked.budgets)) {
        std::string line = level.name.empty() ? "The level" : level.name;
        for (const cook::Budget& budget : budgets) {
            line += fmt::format("{} {} {}", &budget == &budgets.front() ? ":" : ";", budget.name,
                                budget.figures());
        }
        log.note(line);
    }
    // Many things may share one recipe, and so one mistake.
    std::set<std::string> told;
    for (const bool is_fatal : {true, false}) {
        for (const cook::Snag& snag : cooked.snags) {
            if (snag.is_fatal == is_fatal && told.size() < most_snags &&
                told.insert(snag.error.headline()).second) {
                log.note((is_fatal ? "" : "Warning: ") + snag.error.describe());
            }
        }
    }
    if (!cooked.is_fit()) {
        throw Failure({"It won't go on the PlayStation as it is, so nothing was written. It still "
                       "plays on a PC.",
                       game.folder.string()});
    }
    log.note(fmt::format("{} pieces were cooked, and {} were kept from before.", cooked.made,
                         cooked.reused));
    const cook::DiscFiles files = or_throw(cook::write_disc(cooked, folder));
    return files.cue.string() + '\n' + (files.exe ? files.exe->string() + '\n' : "");
}

} // namespace romp
