// What the operations on terrain share.
#pragma once

#include "game/api/topics.hpp"
#include "game/land/land.hpp"

namespace romp {

/// Counts it against the running script. False if the level has no room for it.
bool reshape_ground(Runtime& game, const Reshaping& reshaping);

} // namespace romp
