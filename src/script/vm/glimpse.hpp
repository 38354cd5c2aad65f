// A few words for any Lua value, to show on a wire or in the console.
#pragma once

#include <lua.hpp>

#include <string>

namespace romp {

/// It runs none of the value's metamethods.
std::string glimpse(lua_State* lua, int index, std::size_t longest = 40);

} // namespace romp
