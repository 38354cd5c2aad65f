#include "script/vm/marshal.hpp"

#include "script/vm/libraries.hpp"
#include "script/vm/slots.hpp"

namespace romp {
namespace {

constexpr std::array axes{"x", "y", "z"};

} // namespace

bool is_vector(lua_State* lua, int index) {
    if (lua_getmetatable(lua, index) == 0) {
        return false;
    }
    push_slot(lua, Slot::vector);
    const bool same = lua_rawequal(lua, -1, -2) != 0;
    lua_pop(lua, 2);
    return same;
}

Words Marshal<Words>::read(lua_State* lua, int index) {
    if (lua_isnone(lua, index)) {
        return {"nil"};
    }
    push_as_text(lua, index);
    lua_replace(lua, index);
    return {Marshal<std::string_view>::read(lua, index)};
}

Vec3 Marshal<Vec3>::read(lua_State* lua, int index) {
    if (!lua_istable(lua, index)) {
        refuse_argument(lua, index, "a Vec");
    }
    Vec3 value;
    for (int axis = 0; axis < 3; ++axis) {
        const bool is_number = lua_getfield(lua, index, axes[axis]) == LUA_TNUMBER;
        const double number = lua_tonumber(lua, -1);
        lua_pop(lua, 1);
        if (!is_number) {
            refuse_argument(lua, index, "a Vec");
        }
        if (!(std::abs(number) <= largest)) {
            refuse_argument(lua, index, "a Vec of ordinary numbers, up to a million");
        }
        value[axis] = static_cast<float>(number);
    }
    return value;
}

int Marshal<Vec3>::push(lua_State* lua, Vec3 value) {
    lua_createtable(lua, 0, 3);
    for (int axis = 0; axis < 3; ++axis) {
        lua_pushnumber(lua, value[axis]);
        lua_setfield(lua, -2, axes[axis]);
    }
    push_slot(lua, Slot::vector);
    lua_setmetatable(lua, -2);
    return 1;
}

int push_things(lua_State* lua, std::span<const ThingId> things) {
    lua_createtable(lua, static_cast<int>(things.size()), 0);
    lua_Integer count = 0;
    for (const ThingId thing : things) {
        Marshal<ThingId>::push(lua, thing);
        lua_rawseti(lua, -2, ++count);
    }
    return 1;
}

LuaFunction Marshal<LuaFunction>::read(lua_State* lua, int index) {
    if (!lua_isfunction(lua, index)) {
        refuse_argument(lua, index, "a function");
    }
    return {{lua, index}};
}

LuaTable Marshal<LuaTable>::read(lua_State* lua, int index) {
    if (!lua_istable(lua, index)) {
        refuse_argument(lua, index, "a table");
    }
    return {{lua, index}};
}

} // namespace romp
