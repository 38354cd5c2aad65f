// The places in Lua's registry that the engine keeps for itself.
#pragma once

#include <lua.hpp>

namespace romp {

/// Negative, so that they can't clash with the references that Lua hands out.
enum class Slot : int {
    prelude = -1,      ///< What the files of prelude/ offer the engine.
    vector = -2,       ///< The metatable of `Vec`.
    spare_thread = -3, ///< A coroutine whose call has finished.
    numbering = -4,    ///< What `tostring` shows in place of an address.
    read_only = -5,    ///< The set of library tables.
};

inline int push_slot(lua_State* lua, Slot slot) {
    return lua_rawgeti(lua, LUA_REGISTRYINDEX, static_cast<int>(slot));
}

/// Pops the value.
inline void set_slot(lua_State* lua, Slot slot) {
    lua_rawseti(lua, LUA_REGISTRYINDEX, static_cast<int>(slot));
}

/// The chunk name of the engine's own Lua, which is never to blame for an error.
inline constexpr const char* prelude_chunk = "=romp";

} // namespace romp
