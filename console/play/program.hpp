// Where a game's compiled Lua meets the runtime. Everything else it does through the operations
// that C++ has too.
#pragma once

#include <romp/romp.hpp>

#include <span>

namespace romp::console {

/// Each start is a *run*, which owns the hooks, timers, tweens and memory that it makes. A recipe
/// has a run for each thing, which ends when that thing goes.
struct CompiledScript {
    Text title; ///< "coin.lua".
    /// Its top level. `me` is none, unless it is a recipe.
    void (*start)(Thing me);
};

/// The compiled Lua defines this. Cooked levels name scripts by their place in it.
std::span<const CompiledScript> compiled_scripts();

/// Shows `visit` the bytes that each hook, timer and wait has captured.
void visit_captures(void (*visit)(const void* bytes, std::size_t size));

/// A `Table` usually lasts until its callback returns. Going back to a mark ends those made since.
std::size_t scratch_mark();
void rewind_scratch(std::size_t mark);

/// Reports a mistake in the run that is under way, and returns. The game goes on. `line` may be 0.
void fault(Text sentence, int line = 0);

} // namespace romp::console
