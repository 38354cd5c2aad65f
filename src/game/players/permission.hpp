// Whether a player may do what they ask: they need the right to, and someone else mustn't have got
// to the thing first.
#pragma once

#include "world/commands.hpp"

namespace romp {

struct Systems;

/// The least that it takes, whatever the world is doing.
Right right_needed(const Command& command);
/// For someone who lacks that right.
std::string refusal_of(Right needed);

/// For the journal's actor. If they may not, they are told why. If they may, it notes their claim.
bool permit(Systems& world, const Command& command);

} // namespace romp
