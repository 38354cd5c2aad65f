// How each C++ type of the gameplay API crosses to and from Lua. Reading refuses whatever the
// engine must never see, such as a NaN, with an error that names the parameter.
#pragma once

#include "base/ids.hpp"
#include "base/math.hpp"
#include "script/api.hpp"

#include <lua.hpp>

#include <optional>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

namespace romp {

/// An argument of any type, left where it is on the stack.
struct LuaValue {
    lua_State* lua = nullptr;
    int index = 0;
};
struct LuaFunction : LuaValue {};
struct LuaTable : LuaValue {};

/// Any value, as `tostring` shows it.
struct Words {
    std::string_view text;
};

/// A number that reads as "3" and not "3.0" when it is whole.
struct Count {
    double value = 0;
};

/// Whether it was made by `Vec`.
bool is_vector(lua_State* lua, int index);

/// Raises "`push` of play.ragdoll must be …, and this is …" for the operation being called.
[[noreturn]] void refuse_argument(lua_State* lua, int index, const char* wanted);

/// `read` may raise a Lua error, so what it gives needs no destructor. `push` gives a count.
template <class T>
struct Marshal;

template <>
struct Marshal<bool> {
    static constexpr ValueType type = ValueType::flag;
    static bool read(lua_State* lua, int index) { return lua_toboolean(lua, index) != 0; }
    static int push(lua_State* lua, bool value) { return lua_pushboolean(lua, value ? 1 : 0), 1; }
};

template <std::floating_point Number>
struct Marshal<Number> {
    static constexpr ValueType type = ValueType::number;

    static Number read(lua_State* lua, int index) {
        int is_number = 0;
        const double value = lua_tonumberx(lua, index, &is_number);
        if (is_number == 0 || !(std::abs(value) <= std::numeric_limits<Number>::max())) {
            refuse_argument(lua, index, "a number");
        }
        return static_cast<Number>(value);
    }
    static int push(lua_State* lua, Number value) { return lua_pushnumber(lua, value), 1; }
};

template <std::signed_integral Whole>
struct Marshal<Whole> {
    static constexpr ValueType type = ValueType::whole;

    static Whole read(lua_State* lua, int index) {
        int is_whole = 0;
        const lua_Integer value = lua_tointegerx(lua, index, &is_whole);
        if (is_whole == 0 || !std::in_range<Whole>(value)) {
            refuse_argument(lua, index, "a whole number");
        }
        return static_cast<Whole>(value);
    }
    static int push(lua_State* lua, Whole value) { return lua_pushinteger(lua, value), 1; }
};

/// For an id that counts up from 1. Its `none` is nil, and a number that can't be one is stale.
template <class Id, ValueType Type>
struct MarshalId {
    static constexpr ValueType type = Type;

    static Id read(lua_State* lua, int index) {
        int is_whole = 0;
        const lua_Integer value = lua_tointegerx(lua, index, &is_whole);
        if (is_whole == 0) {
            refuse_argument(lua, index, Type == ValueType::thing ? "a thing" : "a joint");
        }
        return std::in_range<std::underlying_type_t<Id>>(value) ? static_cast<Id>(value) : Id::none;
    }
    static int push(lua_State* lua, Id id) {
        id == Id::none ? lua_pushnil(lua) : lua_pushinteger(lua, std::to_underlying(id));
        return 1;
    }
};

template <>
struct Marshal<ThingId> : MarshalId<ThingId, ValueType::thing> {};

template <>
struct Marshal<std::string_view> {
    static constexpr ValueType type = ValueType::text;

    static std::string_view read(lua_State* lua, int index) {
        std::size_t length = 0;
        const char* text = lua_tolstring(lua, index, &length);
        if (text == nullptr) {
            refuse_argument(lua, index, "some text");
        }
        return {text, length};
    }
    static int push(lua_State* lua, std::string_view text) {
        return lua_pushlstring(lua, text.data(), text.size()), 1;
    }
};

template <>
struct Marshal<std::string> {
    static constexpr ValueType type = ValueType::text;
    static constexpr auto push = Marshal<std::string_view>::push;
};

template <>
struct Marshal<Words> {
    static constexpr ValueType type = ValueType::any;
    static Words read(lua_State* lua, int index);
};

template <>
struct Marshal<Count> {
    static constexpr ValueType type = ValueType::number;

    static int push(lua_State* lua, Count count) {
        const bool is_whole =
            count.value == std::floor(count.value) && std::abs(count.value) < 1e15;
        is_whole ? lua_pushinteger(lua, static_cast<lua_Integer>(count.value))
                 : lua_pushnumber(lua, count.value);
        return 1;
    }
};

template <>
struct Marshal<Vec3> {
    /// Far beyond any level, and small enough that products of them stay finite.
    static constexpr double largest = 1e6;
    static constexpr ValueType type = ValueType::vector;
    static Vec3 read(lua_State* lua, int index);
    static int push(lua_State* lua, Vec3 value);
};

int push_things(lua_State* lua, std::span<const ThingId> things);

template <class Allocator>
struct Marshal<std::vector<ThingId, Allocator>> {
    static constexpr ValueType type = ValueType::things;
    static int push(lua_State* lua, std::span<const ThingId> things) {
        return push_things(lua, things);
    }
};

template <>
struct Marshal<LuaValue> {
    static constexpr ValueType type = ValueType::any;
    static LuaValue read(lua_State* lua, int index) { return {lua, index}; }
};

template <>
struct Marshal<LuaFunction> {
    static constexpr ValueType type = ValueType::function;
    static LuaFunction read(lua_State* lua, int index);
};

template <>
struct Marshal<LuaTable> {
    static constexpr ValueType type = ValueType::table;
    static LuaTable read(lua_State* lua, int index);
};

template <class T>
struct Marshal<std::optional<T>> {
    static constexpr ValueType type = Marshal<T>::type;
    static constexpr bool optional = true;

    static std::optional<T> read(lua_State* lua, int index) {
        return lua_isnoneornil(lua, index) ? std::nullopt
                                           : std::optional(Marshal<T>::read(lua, index));
    }
    static int push(lua_State* lua, const std::optional<T>& value) {
        return value ? Marshal<T>::push(lua, *value) : (lua_pushnil(lua), 1);
    }
};

/// Several results.
template <class... Each>
struct Marshal<std::tuple<Each...>> {
    static int push(lua_State* lua, const std::tuple<Each...>& values) {
        std::apply([lua](const Each&... each) { (Marshal<Each>::push(lua, each), ...); }, values);
        return sizeof...(Each);
    }
};

} // namespace romp
