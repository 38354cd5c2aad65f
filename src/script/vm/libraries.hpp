// The parts of Lua's own libraries that scripts get. Whatever could catch an offence, run long
// without being counted, or show an address is replaced.
#pragma once

#include <lua.hpp>

namespace romp {

/// Pushes a new table of globals.
void push_allowed_libraries(lua_State* lua);

/// Pushes what `tostring` gives: "table: 3" for the third table shown, and never an address.
void push_as_text(lua_State* lua, int index);

/// find, match, gmatch and gsub.
extern const luaL_Reg pattern_functions[];

} // namespace romp
