#include "game/native/visit.hpp"

#include "base/os_foreign_code.hpp"
#include "game/api/topics.hpp"
#include "script/vm/slots.hpp"

namespace romp::native {
namespace {

using CellKind = abi::Cell::Kind;

constexpr int most_callback_arguments = 16;

// NOLINTBEGIN(*-bitwise-pointer-cast): each comes back as the type that it went in as.
/// What is passed as light userdata isn't hashed, so a world's hash doesn't depend on addresses.
void push_unhashed(lua_State* lua, auto value) {
    lua_pushlightuserdata(lua, std::bit_cast<void*>(value));
}

template <class T>
T unhashed_upvalue(lua_State* lua, int number) {
    return std::bit_cast<T>(lua_touserdata(lua, lua_upvalueindex(number)));
}
// NOLINTEND(*-bitwise-pointer-cast)

/// Raises the message on top of the stack, as from "src/game.cpp:12".
int raise_at(lua_State* lua, abi::Site site) {
    const std::string_view file = site.file != nullptr ? site.file : "src";
    const std::size_t folder = file.rfind("/src/");
    const char* name = &file[(folder != std::string_view::npos ? folder : file.rfind('/')) + 1];
    lua_pushfstring(lua, "%s:%d: %s", name, site.line, lua_tostring(lua, -1));
    return lua_error(lua);
}

struct Invocation {
    abi::Callback callback;
    std::array<abi::Cell, most_callback_arguments> arguments;
    int count = 0;
    abi::Cell result;
};

os::Crash pay(Visit& visit, Invocation& invocation) {
    Visit* const outer = std::exchange(Visit::current, &visit);
    const os::Crash crash = os::run_foreign(
        [](void* data) {
            auto& [callback, arguments, count, result] = *static_cast<Invocation*>(data);
            callback.invoke(callback, arguments.data(), count, result);
        },
        &invocation);
    Visit::current = outer;
    if (outer == nullptr) {
        calling_runtime().native.tidy_up();
    }
    return crash;
}

int run_callback(lua_State* lua) {
    if (calling_runtime().native.has_crashed) {
        return 0;
    }
    Guard::charge(lua, bind::action_cost);
    Invocation invocation{
        {unhashed_upvalue<abi::Callback::Invoke>(lua, 1), unhashed_upvalue<abi::Code>(lua, 2),
         lua_tostring(lua, lua_upvalueindex(3)), lua_rawlen(lua, lua_upvalueindex(3))}};
    invocation.count = std::min(lua_gettop(lua), most_callback_arguments);
    lua_newtable(lua);
    Visit visit{lua,
                lua_gettop(lua),
                {unhashed_upvalue<const char*>(lua, 4),
                 static_cast<int>(unhashed_upvalue<std::intptr_t>(lua, 5))}};
    for (int index = 0; index < invocation.count; ++index) {
        invocation.arguments.at(index) = cell_at(lua, index + 1, visit.held);
    }

    const os::Crash crash = pay(visit, invocation);
    calling_runtime().native.has_crashed |= crash != os::Crash::none;
    if (crash != os::Crash::none && visit.status == LUA_OK) {
        lua_pushstring(lua, visit.site.line > 0 ? "The game's C++ crashed after this line. "
                                                : "The game's C++ crashed as it started. ");
        Marshal<std::string>::push(lua, os::cause_of(crash));
        lua_concat(lua, 2);
        return raise_at(lua, visit.site);
    }
    Guard::check_caught(lua, visit.status);
    if (visit.status != LUA_OK) {
        return raise_at(lua, visit.site);
    }
    push_cell(lua, invocation.result, visit.held);
    return 1;
}

/// Adds the value to what the game holds, which keeps it from being collected.
std::int64_t hold(lua_State* lua, int index, int held) {
    const auto number = static_cast<lua_Integer>(lua_rawlen(lua, held)) + 1;
    lua_pushvalue(lua, index);
    lua_rawseti(lua, held, number);
    return number;
}

} // namespace

void push_callback(lua_State* lua, const abi::Callback& callback) {
    push_unhashed(lua, callback.invoke);
    push_unhashed(lua, callback.code);
    lua_pushlstring(lua, static_cast<const char*>(callback.captures), callback.size);
    push_unhashed(lua, callback.site.file);
    push_unhashed(lua, std::intptr_t{callback.site.line});
    lua_pushcclosure(lua, run_callback, 5);
}

void push_cell(lua_State* lua, const abi::Cell& cell, int held) {
    luaL_checkstack(lua, LUA_MINSTACK, "too many values");
    switch (cell.kind) {
    case CellKind::flag:
        return lua_pushboolean(lua, cell.whole != 0 ? 1 : 0);
    case CellKind::whole:
        return lua_pushinteger(lua, cell.whole);
    case CellKind::number:
        // A score of 3 must read as "3", whatever type C++ had it in.
        Marshal<Count>::push(lua, {cell.x});
        return;
    case CellKind::text:
        lua_pushlstring(lua, static_cast<const char*>(cell.data), cell.whole);
        return;
    case CellKind::vector:
        Marshal<Vec3>::push(lua, {});
        for (const auto& [axis, part] : {std::pair{"x", cell.x}, {"y", cell.y}, {"z", cell.z}}) {
            lua_pushnumber(lua, part);
            lua_setfield(lua, -2, axis);
        }
        return;
    case CellKind::held:
        lua_rawgeti(lua, held, cell.whole);
        return;
    case CellKind::callback:
        return push_callback(lua, *static_cast<const abi::Callback*>(cell.data));
    default:
        return lua_pushnil(lua);
    }
}

abi::Cell cell_at(lua_State* lua, int index, int held) {
    const auto part = [&](const char* axis) {
        lua_getfield(lua, index, axis);
        const double number = lua_tonumber(lua, -1);
        lua_pop(lua, 1);
        return number;
    };
    switch (lua_type(lua, index)) {
    case LUA_TNIL:
        return {};
    case LUA_TBOOLEAN:
        return {CellKind::flag, lua_toboolean(lua, index)};
    case LUA_TNUMBER:
        return lua_isinteger(lua, index) != 0
                   ? abi::Cell{CellKind::whole, lua_tointeger(lua, index)}
                   : abi::Cell{CellKind::number, 0, lua_tonumber(lua, index)};
    case LUA_TSTRING:
        hold(lua, index, held);
        return {.kind = CellKind::text,
                .whole = static_cast<std::int64_t>(lua_rawlen(lua, index)),
                .data = lua_tostring(lua, index)};
    default:
        return is_vector(lua, index)
                   ? abi::Cell{CellKind::vector, 0, part("x"), part("y"), part("z")}
                   : abi::Cell{CellKind::held, hold(lua, index, held)};
    }
}

} // namespace romp::native
