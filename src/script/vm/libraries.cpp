#include "script/vm/libraries.hpp"

#include "script/vm/guard.hpp"
#include "script/vm/slots.hpp"

#include <string_view>

namespace romp {
namespace {

constexpr lua_Integer scanned_bytes_per_instruction = 4;

/// Runs the library function that this one replaced, which is its upvalue.
int original(lua_State* lua) {
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

// Catching errors.

int finish_pcall(lua_State* lua, int status, lua_KContext /*unused*/) {
    Guard::check_caught(lua, status);
    lua_pushboolean(lua, status == LUA_OK || status == LUA_YIELD ? 1 : 0);
    lua_replace(lua, 1);
    return lua_gettop(lua);
}

int pcall(lua_State* lua) {
    luaL_checkany(lua, 1);
    lua_pushnil(lua);
    lua_insert(lua, 1);
    return finish_pcall(lua, lua_pcallk(lua, lua_gettop(lua) - 2, LUA_MULTRET, 0, 0, finish_pcall),
                        0);
}

int resume(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTHREAD);
    lua_State* thread = lua_tothread(lua, 1);
    // It counts its own instructions, and may never run enough of them to be asked.
    Guard::charge(lua, Guard::instructions_between_checks / 5);
    const int results = original(lua);
    Guard::check_caught(lua, lua_status(thread));
    return results;
}

int create(lua_State* lua) {
    Guard::charge(lua, Guard::instructions_between_checks);
    return original(lua);
}

int close(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTHREAD);
    lua_State* thread = lua_tothread(lua, 1);
    luaL_argcheck(lua, thread != lua, 1, "cannot close a running coroutine");
    if (ThreadMarks::of(thread).stopped) {
        lua_pushboolean(lua, 0);
        return 1;
    }
    const int results = original(lua);
    // Closing hides what kind of error a `__close` met.
    Guard::check_caught(lua, lua_toboolean(lua, -results) != 0 ? LUA_OK : LUA_ERRMEM);
    return results;
}

int running(lua_State* lua) {
    ThreadMarks::of(lua).exposed = true;
    return original(lua);
}

// Tables.

int setmetatable(lua_State* lua) {
    if (lua_istable(lua, 2)) {
        lua_pushliteral(lua, "__gc");
        if (lua_rawget(lua, 2) != LUA_TNIL) {
            return luaL_error(lua, "A script can't use __gc, because nothing could limit it.");
        }
        lua_pop(lua, 1);
    }
    return original(lua);
}

int rawset(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    push_slot(lua, Slot::read_only);
    lua_pushvalue(lua, 1);
    if (lua_rawget(lua, -2) != LUA_TNIL) {
        return luaL_error(lua, "The library's own tables can't be changed.");
    }
    lua_pop(lua, 2);
    return original(lua);
}

void charge_range(lua_State* lua, lua_Integer first, lua_Integer last) {
    if (first < last) {
        const lua_Unsigned span =
            static_cast<lua_Unsigned>(last) - static_cast<lua_Unsigned>(first);
        Guard::charge(lua, static_cast<lua_Integer>(std::min<lua_Unsigned>(span, LUA_MAXINTEGER)));
    }
}

/// The length is asked for once, since `__len` may say something else the next time.
int insert(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    const auto end = luaL_intop(+, luaL_len(lua, 1), 1);
    if (lua_gettop(lua) != 2 && lua_gettop(lua) != 3) {
        return luaL_error(lua, "wrong number of arguments to 'insert'");
    }
    const lua_Integer place = lua_gettop(lua) == 3 ? luaL_checkinteger(lua, 2) : end;
    luaL_argcheck(lua, place == end || (place >= 1 && place < end), 2, "position out of bounds");
    charge_range(lua, place, end);
    for (lua_Integer at = end; at > place; --at) {
        lua_geti(lua, 1, at - 1);
        lua_seti(lua, 1, at);
    }
    lua_seti(lua, 1, place);
    return 0;
}

int remove(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    const lua_Integer last = luaL_len(lua, 1);
    lua_Integer at = luaL_optinteger(lua, 2, last);
    luaL_argcheck(lua, at == last || (at >= 1 && at - 1 <= last), 2, "position out of bounds");
    charge_range(lua, at, last);
    lua_geti(lua, 1, at);
    for (; at < last; ++at) {
        lua_geti(lua, 1, at + 1);
        lua_seti(lua, 1, at);
    }
    lua_pushnil(lua);
    lua_seti(lua, 1, at);
    return 1;
}

/// For a function whose arguments at `First` and after it are a range that defaults to the list.
template <int First>
int over_range(lua_State* lua) {
    lua_settop(lua, First + 1);
    if (lua_isnil(lua, First + 1)) {
        luaL_checktype(lua, 1, LUA_TTABLE);
        lua_pushinteger(lua, luaL_len(lua, 1));
        lua_replace(lua, First + 1);
    }
    charge_range(lua, luaL_optinteger(lua, First, 1), luaL_checkinteger(lua, First + 1));
    return original(lua);
}

int move(lua_State* lua) {
    charge_range(lua, luaL_checkinteger(lua, 2), luaL_checkinteger(lua, 3));
    return original(lua);
}

// Text.

/// For a function that may read through all its strings without making a new one.
int over_text(lua_State* lua) {
    for (int index = 1; index <= lua_gettop(lua); ++index) {
        if (lua_type(lua, index) == LUA_TSTRING) {
            Guard::charge(lua, static_cast<lua_Integer>(lua_rawlen(lua, index)) /
                                   scanned_bytes_per_instruction);
        }
    }
    return original(lua);
}

/// For one that gives a value for each byte it is asked about.
int over_results(lua_State* lua) {
    const int results = original(lua);
    Guard::charge(lua, results);
    return results;
}

int rep(lua_State* lua) {
    luaL_checkinteger(lua, 2);
    std::size_t length = 0;
    std::size_t separator = 0;
    luaL_checklstring(lua, 1, &length);
    luaL_optlstring(lua, 3, "", &separator);
    if (length + separator == 0) {
        lua_pushliteral(lua, "");
        return 1;
    }
    return original(lua);
}

bool has_address(lua_State* lua, int index) {
    return lua_type(lua, index) >= LUA_TTABLE || lua_islightuserdata(lua, index);
}

int format(lua_State* lua) {
    std::size_t length = 0;
    const char* start = luaL_checklstring(lua, 1, &length);
    const std::string_view text(start, length);
    int argument = 1;
    for (std::size_t at = text.find('%'); at < length; at = text.find('%', at + 1)) {
        at = text.find_first_not_of("-+ #.0123456789", at + 1);
        if (at >= length) {
            break;
        }
        argument += text[at] == '%' ? 0 : 1;
        if (text[at] == 'p') {
            return luaL_error(lua, "%%p would show an address, which differs from run to run.");
        }
        if (text[at] == 's' && argument <= lua_gettop(lua) && has_address(lua, argument)) {
            push_as_text(lua, argument);
            lua_replace(lua, argument);
        }
    }
    return original(lua);
}

int tostring(lua_State* lua) {
    luaL_checkany(lua, 1);
    push_as_text(lua, 1);
    return 1;
}

struct Library {
    const char* name; ///< Null for the globals themselves.
    lua_CFunction open;
    /// With spaces between, and on either side.
    std::string_view allowed;
    const luaL_Reg* replaced;
};

constexpr luaL_Reg base_replaced[]{{"pcall", pcall},        {"setmetatable", setmetatable},
                                   {"rawset", rawset},      {"tostring", tostring},
                                   {"tonumber", over_text}, {}};
constexpr luaL_Reg coroutine_replaced[]{
    {"create", create}, {"resume", resume}, {"close", close}, {"running", running}, {}};
constexpr luaL_Reg table_replaced[]{
    {"insert", insert},        {"remove", remove}, {"concat", over_range<3>},
    {"unpack", over_range<2>}, {"move", move},     {}};
constexpr luaL_Reg string_replaced[]{{"format", format},
                                     {"rep", rep},
                                     {"byte", over_results},
                                     {"pack", over_text},
                                     {"packsize", over_text},
                                     {"unpack", over_results},
                                     {}};
constexpr luaL_Reg utf8_replaced[]{
    {"len", over_text}, {"offset", over_text}, {"codepoint", over_results}, {}};
constexpr luaL_Reg none_replaced[]{{}};

// The prelude adds xpcall, coroutine.wrap and table.sort, and the registry math.random and print.
constexpr Library libraries[]{
    {nullptr, luaopen_base,
     " _VERSION assert error getmetatable ipairs next pairs rawequal rawget rawlen select type ",
     base_replaced},
    {"coroutine", luaopen_coroutine, " isyieldable status yield ", coroutine_replaced},
    {"table", luaopen_table, " create pack ", table_replaced},
    {"string", luaopen_string, " char len lower reverse sub upper ", string_replaced},
    {"utf8", luaopen_utf8, " char charpattern codes ", utf8_replaced},
    {"math", luaopen_math,
     " abs acos asin atan ceil cos deg exp floor fmod frexp huge ldexp log max maxinteger min"
     " mininteger modf pi rad sin sqrt tan tointeger type ult ",
     none_replaced}};

/// Fills the table on top of the stack.
void copy_library(lua_State* lua, const Library& library) {
    lua_pushcfunction(lua, library.open);
    lua_call(lua, 0, 1);
    const auto copy = [lua](const char* name, lua_CFunction replacement) {
        lua_getfield(lua, -1, name);
        // Even one that is kept becomes a closure, whose address is the same in every run.
        if (lua_iscfunction(lua, -1) != 0) {
            lua_pushcclosure(lua, replacement != nullptr ? replacement : lua_tocfunction(lua, -1),
                             1);
        }
        lua_setfield(lua, -3, name);
    };
    for (const auto word : std::views::split(library.allowed, ' ')) {
        if (!word.empty()) {
            copy(std::string(std::string_view(word)).c_str(), nullptr);
        }
    }
    for (const luaL_Reg* each = library.replaced; each->name != nullptr; ++each) {
        copy(each->name, each->func);
    }
    lua_pop(lua, 1);
}

} // namespace

void push_allowed_libraries(lua_State* lua) {
    for (const Slot slot : {Slot::numbering, Slot::read_only}) {
        lua_newtable(lua);
        lua_newtable(lua);
        lua_pushliteral(lua, "k");
        lua_setfield(lua, -2, "__mode");
        lua_setmetatable(lua, -2);
        set_slot(lua, slot);
    }
    lua_newtable(lua);
    for (const Library& library : libraries) {
        if (library.name == nullptr) {
            copy_library(lua, library);
            continue;
        }
        lua_newtable(lua);
        copy_library(lua, library);
        lua_setfield(lua, -2, library.name);
    }
    lua_getfield(lua, -1, "string");
    lua_pushnil(lua);
    luaL_setfuncs(lua, pattern_functions, 1);
    lua_pop(lua, 1);
}

void push_as_text(lua_State* lua, int index) {
    index = lua_absindex(lua, index);
    if (!has_address(lua, index)) {
        luaL_tolstring(lua, index, nullptr);
        return;
    }
    if (luaL_callmeta(lua, index, "__tostring") != 0) {
        if (lua_isstring(lua, -1) == 0) {
            luaL_error(lua, "'__tostring' must return a string");
        }
        return;
    }
    push_slot(lua, Slot::numbering);
    lua_pushvalue(lua, index);
    if (lua_rawget(lua, -2) == LUA_TNIL) {
        // The last number given is kept under 0.
        lua_rawgeti(lua, -2, 0);
        lua_pushinteger(lua, lua_tointeger(lua, -1) + 1);
        lua_replace(lua, -3);
        lua_pop(lua, 1);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, 0);
        lua_pushvalue(lua, index);
        lua_pushvalue(lua, -2);
        lua_rawset(lua, -4);
    }
    lua_pushfstring(lua, "%s: %I", luaL_typename(lua, index), lua_tointeger(lua, -1));
    lua_replace(lua, -3);
    lua_pop(lua, 1);
}

} // namespace romp
