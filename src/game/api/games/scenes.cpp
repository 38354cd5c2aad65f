// A game's other levels, and saved games.
#include "base/text.hpp"
#include "game/api/topics.hpp"
#include "game/round/saved_games.hpp"

namespace romp {
namespace {

std::vector<std::string_view> views_of(const std::vector<std::string>& names) {
    return {names.begin(), names.end()};
}

void load_scene(Runtime& game, std::string_view name) {
    const std::vector<std::string>& levels = game.systems.rules.now().game.levels;
    if (!go_to_level(game, checked_name(name, "name"))) {
        refuse(fmt::format("There is no level called {}. {}", in_quotes(name),
                           levels.empty() ? "This one isn't part of a game."
                                          : "There are: " + listed(views_of(levels)) + "."));
    }
}

bool next_scene(Runtime& game) {
    const std::string* next = game.systems.rules.next_level();
    return next != nullptr && go_to_level(game, *next);
}

std::optional<std::string_view> current_scene(Runtime& game) {
    const std::string& level = game.systems.rules.now().game.level;
    return level.empty() ? std::nullopt : std::optional<std::string_view>(level);
}

Datum scene_list(Runtime& game) {
    return list_of_names(views_of(game.systems.rules.now().game.levels));
}

std::tuple<Vec3, float> spawn_point(Runtime& game) {
    const Spawn& spawn = game.systems.editor.settings().spawn;
    return {spawn.position, spawn.facing};
}

void save_slot(Runtime& game, Words slot, std::optional<LuaValue> data) {
    if (!save_game(game, checked_name(slot.text, "slot"), data ? Datum::of(*data) : Datum())) {
        refuse("The store is full: it holds 1 MB in all, in tables up to 14 deep.");
    }
}

bool load_slot(Runtime& game, Words slot) {
    return resume_game(game, checked_name(slot.text, "slot"));
}

void erase_slot(Runtime& game, Words slot) {
    game.store.set(key_of_slot(checked_name(slot.text, "slot")), {});
}

Datum slot_list(Runtime& game) {
    charge(game.store.all().size());
    return list_of_names(views_of(saved_slots(game.store)));
}

Datum loaded_data(Runtime& game) {
    const std::string& slot = game.systems.rules.now().opening.slot;
    const Datum* saved = slot.empty() ? nullptr : game.store.all().find(key_of_slot(slot));
    const Datum* data = saved != nullptr ? saved->find("data") : nullptr;
    charge(data != nullptr ? data->size() / 16 : 0);
    return data != nullptr ? *data : Datum();
}

} // namespace

void register_scenes(Registry& api) {
    const Pin slot{"slot", R"("one")"};
    api.topic("Levels");
    api.action<load_scene>(
        "scene.load", "go to a level",
        "Opens another of the game's levels as a round. The score, the lives and `store` go along.",
        {{"name", R"("castle")"}});
    api.action<next_scene>("scene.next", "next level",
                           "Opens the one after this. False after the last.", {}, {"ok"});
    api.action<save_slot>("game.save", "save the game",
                          "Keeps the level's name, the score, the lives, the checkpoint and any "
                          "`data` of your own in a `slot`.",
                          {slot, {"data"}});
    api.action<load_slot>(
        "game.load", "load a game",
        "Opens that level afresh, with what was saved. False if the slot is empty.", {slot},
        {"ok"});
    api.action<erase_slot>("game.erase", "erase a saved game", "Empties a slot.", {slot});
    api.value<current_scene>("scene.current", "this level",
                             "The name of this level, or nil if it isn't part of a game.", {},
                             {"name"});
    api.value<scene_list>("scene.list", "all levels", "A list of the game's levels, in order.", {},
                          {"names"})
        .outputs[0]
        .type = ValueType::table;
    api.value<spawn_point>("scene.spawnPoint", "spawn point",
                           "Where the level says that a player starts.", {}, {"pos", "yaw"});
    api.value<slot_list>(
           "game.saves", "saved games",
           R"(A list of the slots in use. "auto" is written as each level after the first begins.)",
           {}, {"slots"})
        .outputs[0]
        .type = ValueType::table;
    api.value<loaded_data>("game.loaded", "what was loaded",
                           "The `data` of the saved game that this round began from, or nil.", {},
                           {"data"});
}

} // namespace romp
