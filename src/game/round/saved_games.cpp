#include "game/round/saved_games.hpp"

#include "game/scripts/runtime.hpp"

namespace romp {
namespace {

constexpr std::string_view slot_prefix = "saved game: ";

/// Its file may have been edited, so what makes no sense is left out.
std::optional<double> saved_number(const Datum* table, std::string_view key, double most) {
    const Datum* value = table != nullptr ? table->find(key) : nullptr;
    const std::optional<double> number = value != nullptr ? value->number() : std::nullopt;
    return number && std::abs(*number) <= most ? number : std::nullopt;
}

std::optional<Spawn> saved_checkpoint(const Datum* table) {
    const auto x = saved_number(table, "x", Level::reach);
    const auto y = saved_number(table, "y", Level::reach);
    const auto z = saved_number(table, "z", Level::reach);
    if (!x || !y || !z) {
        return std::nullopt;
    }
    return Spawn{Vec3(*x, *y, *z), static_cast<float>(saved_number(table, "yaw", 180).value_or(0))};
}

const Datum* automatic_save(const Runtime& runtime) {
    return runtime.store.all().find(key_of_slot(automatic_slot));
}

bool is_saved_at(const Runtime& runtime, const std::string& level) {
    const Datum* saved = automatic_save(runtime);
    const Datum* name = saved != nullptr ? saved->find("level") : nullptr;
    return name != nullptr && name->text() != nullptr && *name->text() == level;
}

/// On `level`, with the score and the lives as they are now.
Datum progress_at(const Runtime& runtime, const std::string& level) {
    Datum saved;
    saved.set("level", {level});
    saved.set("score", {runtime.score});
    if (const std::optional<int> lives = runtime.systems.rules.now().lives; lives > 0) {
        saved.set("lives", {std::int64_t{lives.value_or(1)}});
    }
    return saved;
}

// It goes beside the save of the level that was won, which Again may still want.
void save_win(Runtime& runtime, const std::string& next) {
    const std::string& level = runtime.systems.rules.now().game.level;
    if (automatic_save(runtime) == nullptr || is_saved_at(runtime, level)) {
        Datum saved = automatic_save(runtime) != nullptr ? *automatic_save(runtime)
                                                         : progress_at(runtime, level);
        saved.set("next", progress_at(runtime, next));
        runtime.store.set(key_of_slot(automatic_slot), std::move(saved));
    }
}

} // namespace

std::string key_of_slot(std::string_view slot) {
    return std::string(slot_prefix).append(slot);
}

std::vector<std::string> saved_slots(const Store& store) {
    std::vector<std::string> slots;
    for (const auto& [key, value] : store.all()) {
        if (key.starts_with(slot_prefix)) {
            slots.push_back(key.substr(slot_prefix.size()));
        }
    }
    return slots;
}

bool save_game(Runtime& runtime, std::string_view slot, Datum data) {
    const Round& round = runtime.systems.rules.now();
    Datum saved = progress_at(runtime, round.game.level);
    if (round.checkpoint) {
        Datum place;
        place.set("x", {double{round.checkpoint->position.x}});
        place.set("y", {double{round.checkpoint->position.y}});
        place.set("z", {double{round.checkpoint->position.z}});
        place.set("yaw", {double{round.checkpoint->facing}});
        saved.set("checkpoint", std::move(place));
    }
    if (!data.is_nil()) {
        saved.set("data", std::move(data));
    }
    return runtime.store.set(key_of_slot(slot), std::move(saved));
}

std::optional<SceneWish> wish_to_resume(const Store& store, std::string_view slot) {
    const Datum* saved = store.all().find(key_of_slot(slot));
    const Datum* next = saved != nullptr ? saved->find("next") : nullptr;
    saved = next != nullptr ? next : saved;
    const Datum* level = saved != nullptr ? saved->find("level") : nullptr;
    if (level == nullptr || level->text() == nullptr) {
        return std::nullopt;
    }
    const auto lives = saved_number(saved, "lives", Rules::most_lives);
    return SceneWish{
        *level->text(),
        {saved_number(saved, "score", 1e15).value_or(0),
         lives >= 1 ? lives.transform([](double count) { return static_cast<int>(count); })
                    : std::nullopt,
         saved_checkpoint(saved->find("checkpoint")), std::string(next != nullptr ? "" : slot)}};
}

bool resume_game(Runtime& runtime, std::string_view slot) {
    std::optional<SceneWish> wish = wish_to_resume(runtime.store, slot);
    return wish && runtime.systems.rules.wish_for(*std::move(wish));
}

bool go_to_level(Runtime& runtime, const std::string& level) {
    Rules& rules = runtime.systems.rules;
    const std::optional<int> lives = rules.now().lives;
    return rules.wish_for({level,
                           {.score = runtime.score,
                            .lives = lives > 0 ? lives : std::nullopt,
                            .is_new_visit = level != rules.now().game.level}});
}

void keep_round(Runtime& runtime) {
    const Rules& rules = runtime.systems.rules;
    const Round& round = rules.now();
    const std::vector<std::string>& levels = round.game.levels;
    // One that the game doesn't list is no step on the way through it.
    const auto is_listed = [&] { return std::ranges::contains(levels, round.game.level); };
    if (rules.has_just_begun()) {
        runtime.score = round.opening.score;
        // Trying a level again leaves its save alone, since a script may have added to it.
        const bool is_outdated =
            round.opening.slot.empty() &&
            (round.opening.is_new_visit || !is_saved_at(runtime, round.game.level));
        if (is_listed() && round.game.level != levels.front() &&
            (is_outdated || automatic_save(runtime) == nullptr)) {
            save_game(runtime, automatic_slot);
        }
    } else if (round.phase == Round::Phase::won && round.ended == runtime.now() - 1 &&
               (levels.empty() || is_listed())) {
        if (rules.next_level() == nullptr) {
            runtime.store.set(key_of_slot(automatic_slot), {});
        } else if (round.shows_ending) {
            save_win(runtime, *rules.next_level());
        }
    }
}

} // namespace romp
