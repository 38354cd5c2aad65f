// A saved game is a level, a score, lives, a checkpoint and whatever else a script adds, kept
// among the values of `store`.
#pragma once

#include "game/scripts/store.hpp"
#include "world/round.hpp"

namespace romp {

class Runtime;

/// Written as each level after the first begins, and forgotten once the last is won.
inline constexpr std::string_view automatic_slot = "auto";

/// The key of `store` that holds it.
std::string key_of_slot(std::string_view slot);
std::vector<std::string> saved_slots(const Store& store);

/// False when the store is full.
bool save_game(Runtime& runtime, std::string_view slot, Datum data = {});
/// Nothing if there is no such save.
std::optional<SceneWish> wish_to_resume(const Store& store, std::string_view slot);
/// False if there is no such save, or the game no longer has its level.
bool resume_game(Runtime& runtime, std::string_view slot);
/// With the score and the lives as they are now.
bool go_to_level(Runtime& runtime, const std::string& level);
/// Call at the start of each tick: it brings in the score, and looks after the automatic slot.
void keep_round(Runtime& runtime);

} // namespace romp
