#include "app/playstation/console_target.hpp"

#include "app/modules.hpp"
#include "app/modules/open_game.hpp"
#include "app/modules/packs.hpp"
#include "app/playstation/gathering.hpp"
#include "base/files.hpp"
#include "cook/cooking.hpp"
#include "game/sky/sky.hpp"

namespace romp {
namespace {

constexpr auto play_on_names = std::to_array<std::string_view>({"pc", "runtime", "emulator"});
/// After the last edit, so that a drag isn't cooked at every step.
constexpr float seconds_before_measuring = 0.5f;

} // namespace

void ConsoleTarget::start(Modules& modules) {
    modules_ = &modules;
    const std::string kept =
        options_.memory ? read_text_file(*options_.memory, 100).value_or("") : "";
    for (const auto [index, name] : std::views::enumerate(play_on_names)) {
        choice_ = kept.starts_with(name) ? static_cast<PlayOn>(index) : choice_;
    }
}

void ConsoleTarget::choose(PlayOn choice) {
    choice_ = choice;
    is_stale_ = true;
    if (!is_on()) {
        snags_.clear();
        budgets_.clear();
    }
    if (options_.memory) {
        std::error_code ignored;
        std::filesystem::create_directories(options_.memory->parent_path(), ignored);
        if (const Result<> kept =
                write_file(*options_.memory,
                           fmt::format("{}\n", play_on_names.at(std::to_underlying(choice))));
            !kept) {
            modules_->log().error(kept.error());
        }
    }
}

void ConsoleTarget::react(float seconds) {
    if (!is_on()) {
        return;
    }
    const World& world = modules_->get<Simulation>().world();
    const std::array<std::uint64_t, 4> stamp{world.editor().revision(),
                                             world.editor().scripts_revision(),
                                             world.blocks().revision(), world.editor().starts()};
    if (stamp.back() != stamp_.back()) {
        budgets_.clear();
    }
    const bool has_changed = std::exchange(stamp_, stamp) != stamp;
    is_stale_ |= has_changed;
    quiet_seconds_ = has_changed ? 0 : quiet_seconds_ + seconds;
    if (is_stale_ && measuring_.pending() == 0 && quiet_seconds_ >= seconds_before_measuring) {
        measure();
    }
    options_.waits ? measuring_.finish() : measuring_.deliver();
}

// What won't go is known at once, and the sizes only once it has all been cooked.
void ConsoleTarget::measure() {
    is_stale_ = false;
    const auto game = std::make_shared<const cook::GameIngredients>(open_level());
    measuring_.send([this, game](const std::stop_token&) {
        return [this, snags = cook::cast_game(*game).snags] {
            snags_ = is_on() ? snags : decltype(snags_)();
        };
    });
    measuring_.send([this, game](const std::stop_token& stop) {
        return [this, cooked = cook::cook_game(*game, {.stop = stop})] {
            if (is_on()) {
                snags_ = cooked.snags;
                budgets_ = cooked.budgets.empty() ? budgets_ : cooked.budgets.front();
            }
        };
    });
}

std::optional<Error> ConsoleTarget::error_of(const ScriptKey& key) const {
    const auto found = std::ranges::find_if(
        snags_, [&](const cook::Snag& snag) { return snag.is_fatal && snag.script == key; });
    return found != snags_.end() ? std::optional(found->error) : std::nullopt;
}

cook::GameIngredients ConsoleTarget::open_level() const {
    const auto& open = modules_->get<OpenGame>();
    const World& world = modules_->get<Simulation>().world();
    cook::GameIngredients made =
        open.game() != nullptr
            ? ingredients_but_levels(*open.game())
            : cook::GameIngredients{.title = modules_->get<LevelFiles>().title()};
    made.levels.push_back(cook::LevelIngredients::of(open.game() != nullptr ? open.level() : "",
                                                     world.level(), world.library()));
    made.listed_levels = 1;
    if (const Atmosphere* own = world.systems().sky->mood(world.level().settings.daylight.mood)) {
        made.levels.front().mood = std::make_shared<const Atmosphere>(*own);
    }
    return made;
}

std::function<cook::GameIngredients()> ConsoleTarget::gatherer(bool in_order) const {
    const Game* open = modules_->get<OpenGame>().game();
    std::vector<std::filesystem::path> packs;
    for (const ToyShelf::Source& source : modules_->get<Packs>().shelf().looked_in()) {
        packs.push_back(source.path);
    }
    return [in_order, packs, &log = modules_->log(), alone = open_level(),
            game = open != nullptr ? std::optional(*open) : std::nullopt] {
        if (!game || game->level(alone.levels.front().name) == nullptr) {
            return alone;
        }
        cook::GameIngredients whole = gather_ingredients(*game, packs, log);
        const auto here = std::ranges::find(whole.levels, alone.levels.front().name,
                                            &cook::LevelIngredients::name);
        *here = alone.levels.front();
        if (!in_order) {
            const auto before = static_cast<std::size_t>(here - whole.levels.begin());
            std::ranges::rotate(whole.levels, here);
            whole.listed_levels = std::max(whole.listed_levels, before + 1) - before;
        }
        return whole;
    };
}

} // namespace romp
