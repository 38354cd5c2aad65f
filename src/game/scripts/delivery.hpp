// Calls the scripts' hooks and timers, and the lines that are tried in the console.
#pragma once

#include "game/scripts/runtime.hpp"
#include "world/commands.hpp"

namespace romp {

/// A recipe hears only what is about its own thing, and a tool only its own hits and uses.
void deliver(Runtime& runtime, std::span<const Event> events);
void announce_tick(Runtime& runtime);
/// To one run, or with none, to all.
void announce_shutdown(Runtime& runtime, RunId only = RunId::none);
void fire_timers(Runtime& runtime);
void try_line(Runtime& runtime, const command::Try& tried);

} // namespace romp
