// string.find, match, gmatch and gsub, over `Matcher`.
#include "script/vm/guard.hpp"
#include "script/vm/libraries.hpp"
#include "script/vm/matcher.hpp"

namespace romp {
namespace {

std::string_view text_at(lua_State* lua, int index) {
    std::size_t length = 0;
    const char* text = luaL_checklstring(lua, index, &length);
    return {text, length};
}

/// An offset, from a position that counts from 1, or from the end when it is negative.
std::size_t start_at(lua_State* lua, int index, std::size_t length) {
    const lua_Integer position = luaL_optinteger(lua, index, 1);
    const lua_Integer from_one =
        position < 0 ? position + static_cast<lua_Integer>(length) + 1 : position;
    return static_cast<std::size_t>(std::max<lua_Integer>(from_one, 1) - 1);
}

int push_range(lua_State* lua, std::size_t start, std::size_t end) {
    lua_pushinteger(lua, static_cast<lua_Integer>(start) + 1);
    lua_pushinteger(lua, static_cast<lua_Integer>(end));
    return 2;
}

int find_plain(lua_State* lua, std::string_view subject, std::string_view wanted, std::size_t at) {
    for (; at + wanted.size() <= subject.size(); ++at) {
        const std::size_t from = at;
        at = std::min(subject.find(wanted.substr(0, 1), at), subject.size());
        Guard::charge(lua, static_cast<std::int64_t>(1 + (at - from + wanted.size()) / 32));
        if (subject.substr(at).starts_with(wanted)) {
            return push_range(lua, at, at + wanted.size());
        }
    }
    luaL_pushfail(lua);
    return 1;
}

template <bool WithRange>
int search(lua_State* lua) {
    const std::string_view subject = text_at(lua, 1);
    const std::string_view pattern = text_at(lua, 2);
    std::size_t at = start_at(lua, 3, subject.size());
    Guard::charge(lua, static_cast<std::int64_t>(pattern.size()));
    if (WithRange && (lua_toboolean(lua, 4) != 0 ||
                      pattern.find_first_of("^$*+?.([%-") == std::string_view::npos)) {
        return find_plain(lua, subject, pattern, at);
    }
    const bool anchored = pattern.starts_with('^');
    Matcher matcher(lua, subject, pattern.substr(anchored ? 1 : 0));
    for (const std::size_t last = std::min(anchored ? at : subject.size(), subject.size());
         at <= last; ++at) {
        if (const auto end = matcher.match_at(at)) {
            const int range = WithRange ? push_range(lua, at, *end) : 0;
            return range +
                   (WithRange && matcher.capture_count() == 0 ? 0 : matcher.push_captures());
        }
    }
    luaL_pushfail(lua);
    return 1;
}

/// Its upvalues are the subject, the pattern, where to look next and where the last match ended.
int next_match(lua_State* lua) {
    const std::string_view subject = text_at(lua, lua_upvalueindex(1));
    Matcher matcher(lua, subject, text_at(lua, lua_upvalueindex(2)));
    const lua_Integer last_end = lua_tointeger(lua, lua_upvalueindex(4));
    for (std::size_t at = lua_tointeger(lua, lua_upvalueindex(3)); at <= subject.size(); ++at) {
        if (const auto end = matcher.match_at(at); end && std::cmp_not_equal(*end, last_end)) {
            lua_pushinteger(lua, static_cast<lua_Integer>(*end));
            lua_copy(lua, -1, lua_upvalueindex(3));
            lua_replace(lua, lua_upvalueindex(4));
            return matcher.push_captures();
        }
    }
    return 0;
}

int gmatch(lua_State* lua) {
    const std::size_t start = start_at(lua, 3, text_at(lua, 1).size());
    text_at(lua, 2);
    lua_settop(lua, 2);
    lua_pushinteger(lua, static_cast<lua_Integer>(start));
    lua_pushinteger(lua, -1);
    lua_pushcclosure(lua, next_match, 4);
    return 1;
}

void add(luaL_Buffer& out, std::string_view text) {
    luaL_addlstring(&out, text.data(), text.size());
}

void add_template(lua_State* lua, luaL_Buffer& out, const Matcher& matcher,
                  std::string_view whole) {
    std::string_view rest = text_at(lua, 3);
    Guard::charge(lua, static_cast<std::int64_t>(rest.size()));
    for (std::size_t at = 0; (at = rest.find('%')) < rest.size(); rest.remove_prefix(at + 2)) {
        add(out, rest.substr(0, at));
        const char mark = at + 1 < rest.size() ? rest[at + 1] : '\0';
        if (mark == '%' || mark == '0') {
            add(out, mark == '%' ? "%" : whole);
        } else if (mark >= '1' && mark <= '9') {
            matcher.push_capture(mark - '1');
            luaL_addvalue(&out);
        } else {
            luaL_error(lua, "invalid use of '%%' in replacement string");
        }
    }
    add(out, rest);
}

void add_replacement(lua_State* lua, luaL_Buffer& out, const Matcher& matcher,
                     std::string_view whole) {
    if (lua_isstring(lua, 3) != 0) {
        add_template(lua, out, matcher, whole);
        return;
    }
    if (lua_istable(lua, 3)) {
        matcher.push_capture(0);
        lua_gettable(lua, 3);
    } else {
        lua_pushvalue(lua, 3);
        lua_call(lua, matcher.push_captures(), 1);
    }
    if (lua_toboolean(lua, -1) == 0) {
        lua_pop(lua, 1);
        add(out, whole);
    } else if (lua_isstring(lua, -1) != 0) {
        luaL_addvalue(&out);
    } else {
        luaL_error(lua, "invalid replacement value (a %s)", luaL_typename(lua, -1));
    }
}

int gsub(lua_State* lua) {
    const std::string_view subject = text_at(lua, 1);
    const std::string_view pattern = text_at(lua, 2);
    luaL_argexpected(lua, lua_isstring(lua, 3) || lua_istable(lua, 3) || lua_isfunction(lua, 3), 3,
                     "string/function/table");
    const lua_Integer most = luaL_optinteger(lua, 4, LUA_MAXINTEGER);
    const bool anchored = pattern.starts_with('^');
    Matcher matcher(lua, subject, pattern.substr(anchored ? 1 : 0));
    luaL_Buffer out;
    luaL_buffinit(lua, &out);
    lua_Integer count = 0;
    std::size_t copied = 0;
    for (std::size_t at = 0; at <= subject.size() && count < most;) {
        // An empty match straight after another doesn't count.
        if (const auto end = matcher.match_at(at); end && (count == 0 || *end != copied)) {
            add(out, subject.substr(copied, at - copied));
            add_replacement(lua, out, matcher, subject.substr(at, *end - at));
            at = copied = *end;
            ++count;
        } else {
            ++at;
        }
        if (anchored) {
            break;
        }
    }
    add(out, subject.substr(copied));
    luaL_pushresult(&out);
    lua_pushinteger(lua, count);
    return 2;
}

} // namespace

const luaL_Reg pattern_functions[]{
    {"find", search<true>}, {"match", search<false>}, {"gmatch", gmatch}, {"gsub", gsub}, {}};

} // namespace romp
