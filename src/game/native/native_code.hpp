// A game's C++ runs as one more script. Its functions are Lua closures that call into its module,
// and it calls the same bindings as Lua, so it has a script's hooks, limits, errors and snapshots.
#pragma once

#include "base/error.hpp"
#include "world/commands.hpp"

#include <filesystem>

struct lua_State;

namespace romp {

/// No file can have this name.
inline ScriptKey native_key() {
    return {.name = "/c++"};
}

/// The command that gives a world this module's code.
Result<command::LoadFile> load_native_code(const std::filesystem::path& module);

/// Pushes what a compiled script has: a function that makes the function for one run.
void push_native_maker(lua_State* lua, NativeEntry entry);

} // namespace romp
