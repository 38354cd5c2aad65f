#include "script/vm/glimpse.hpp"

#include "base/text.hpp"
#include "script/vm/marshal.hpp"

#include <fmt/format.h>

namespace romp {

std::string glimpse(lua_State* lua, int index, std::size_t longest) {
    index = lua_absindex(lua, index);
    const auto number = [](double value) {
        return fmt::format("{}", std::round(value * 1000) / 1000 + 0.0);
    };
    switch (lua_type(lua, index)) {
    case LUA_TBOOLEAN:
        return lua_toboolean(lua, index) != 0 ? "true" : "false";
    case LUA_TNUMBER:
        return lua_isinteger(lua, index) != 0 ? std::to_string(lua_tointeger(lua, index))
                                              : number(lua_tonumber(lua, index));
    case LUA_TSTRING:
        return in_quotes(Marshal<std::string_view>::read(lua, index).substr(0, 4 * longest),
                         longest);
    case LUA_TTABLE:
        break;
    default:
        return lua_isnoneornil(lua, index) ? "nil" : luaL_typename(lua, index);
    }
    if (lua_checkstack(lua, 3) == 0 || !is_vector(lua, index)) {
        const lua_Unsigned length = lua_rawlen(lua, index);
        return length > 0 ? fmt::format("list of {}", length) : "table";
    }
    std::string text;
    for (const char* axis : {"x", "y", "z"}) {
        lua_pushstring(lua, axis);
        lua_rawget(lua, index);
        text += (text.empty() ? "(" : ", ") + number(lua_tonumber(lua, -1));
        lua_pop(lua, 1);
    }
    return text + ")";
}

} // namespace romp
