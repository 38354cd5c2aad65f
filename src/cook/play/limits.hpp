// What a level may have in it, if it is to go on the console.
#pragma once

#include "cook/play/casting.hpp"

namespace romp::cook {

/// `The crate "Lift" (thing 12)`.
std::string title_of(const LevelIngredients& level, ThingId id);

std::vector<Snag> snags_of(const LevelIngredients& level, const Casting& casting);

/// For an error in a script, which says too which thing has it.
Snag blaming(const LevelIngredients& level, ThingId thing, const ScriptKey& script, Error error,
             bool is_fatal);

} // namespace romp::cook
