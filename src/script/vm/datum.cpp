#include "script/vm/datum.hpp"

#include "base/overloaded.hpp"
#include "base/text.hpp"
#include "script/registry.hpp"
#include "script/syntax/lexer.hpp"
#include "script/vm/slots.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

constexpr std::size_t bytes_per_value = 16;

bool comes_before(const Datum::Entry& first, const Datum::Entry& second) {
    const auto rank = [](const Datum& key) {
        const std::string* text = key.text();
        return std::tuple(key.value.index(), key.number().value_or(0),
                          text != nullptr ? std::string_view(*text) : std::string_view());
    };
    return rank(first.key) < rank(second.key);
}

Datum copy(lua_State* lua, int index, int depth, std::size_t& size) {
    const int type = lua_type(lua, index);
    size += bytes_per_value + (type == LUA_TSTRING ? lua_rawlen(lua, index) : 0);
    if (depth > Datum::deepest || size > Datum::largest || lua_checkstack(lua, 4) == 0) {
        refuse("This value is too big to keep, or is a table inside itself.");
    }
    switch (type) {
    case LUA_TNONE:
    case LUA_TNIL:
        return {};
    case LUA_TBOOLEAN:
        return {lua_toboolean(lua, index) != 0};
    case LUA_TNUMBER:
        return lua_isinteger(lua, index) != 0 ? Datum{std::int64_t{lua_tointeger(lua, index)}}
                                              : Datum{lua_tonumber(lua, index)};
    case LUA_TSTRING:
        return {std::string(Marshal<std::string_view>::read(lua, index))};
    case LUA_TTABLE:
        break;
    default:
        refuse(fmt::format("A {} can't be kept: only numbers, text, true, false and tables.",
                           lua_typename(lua, type)));
    }
    Datum::Entries entries;
    for (lua_pushnil(lua); lua_next(lua, index) != 0; lua_pop(lua, 1)) {
        const int top = lua_gettop(lua);
        if (lua_isstring(lua, top - 1) == 0) {
            refuse("A table can be kept only if its keys are numbers or text.");
        }
        entries.emplace_back(copy(lua, top - 1, depth + 1, size), copy(lua, top, depth + 1, size));
    }
    std::ranges::sort(entries, comes_before);
    return {std::move(entries), is_vector(lua, index)};
}

std::string number_as_lua(double number) {
    if (!std::isfinite(number)) {
        return std::isnan(number) ? "0 / 0" : number > 0 ? "1 / 0" : "-1 / 0";
    }
    const std::string text = fmt::format("{}", number);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string text_as_lua(std::string_view text) {
    // A file would read bytes that aren't UTF-8 as some other letters.
    const bool is_plain = cut_text(text, text.size()) == text;
    std::string quoted = "\"";
    for (const char letter : text) {
        const auto code = static_cast<unsigned char>(letter);
        if (code < ' ' || (code > 127 && !is_plain)) {
            const auto digit = [code](int worth) {
                return static_cast<char>('0' + code / worth % 10);
            };
            quoted += {'\\', digit(100), digit(10), digit(1)};
        } else if (letter == '"' || letter == '\\') {
            quoted += {'\\', letter};
        } else {
            quoted += letter;
        }
    }
    return quoted + '"';
}

std::string table_as_lua(const Datum::Entries& entries, bool as_vector) {
    std::string inside;
    std::int64_t next_in_list = 1;
    for (const auto& [key, value] : entries) {
        inside += inside.empty() ? "" : ", ";
        const auto* place = std::get_if<std::int64_t>(&key.value);
        if (place != nullptr && *place == next_in_list) {
            ++next_in_list;
        } else if (!as_vector) {
            const bool plain = key.text() != nullptr && syntax::is_name(*key.text());
            inside += (plain ? *key.text() : "[" + key.as_lua() + "]") + " = ";
        }
        inside += value.as_lua();
    }
    return as_vector ? "Vec(" + inside + ")" : inside.empty() ? "{}" : "{ " + inside + " }";
}

} // namespace

Datum Datum::of(LuaValue held) {
    const int top = lua_gettop(held.lua);
    std::size_t size = 0;
    try {
        Datum datum = copy(held.lua, lua_absindex(held.lua, held.index), 0, size);
        Guard::current->instructions_left -= static_cast<std::int64_t>(size);
        return datum;
    } catch (const Failure&) {
        Guard::current->instructions_left -= static_cast<std::int64_t>(largest);
        lua_settop(held.lua, top);
        throw;
    }
}

std::optional<double> Datum::number() const {
    if (const auto* whole = std::get_if<std::int64_t>(&value)) {
        return static_cast<double>(*whole);
    }
    const auto* real = std::get_if<double>(&value);
    return real != nullptr ? std::optional(*real) : std::nullopt;
}

const Datum* Datum::find(std::string_view key) const {
    for (const Entry& entry :
         entries() != nullptr ? std::span(*entries()) : std::span<const Entry>()) {
        if (entry.key.text() != nullptr && *entry.key.text() == key) {
            return &entry.value;
        }
    }
    return nullptr;
}

void Datum::set(const std::string& key, Datum to) {
    Entries& all = entries() != nullptr ? std::get<Entries>(value) : value.emplace<Entries>();
    Entry entry{{key}, std::move(to)};
    const auto place = std::ranges::lower_bound(all, entry, comes_before);
    if (place != all.end() && !comes_before(entry, *place)) {
        *place = std::move(entry);
    } else {
        all.insert(place, std::move(entry));
    }
}

std::size_t Datum::size() const {
    std::size_t total = bytes_per_value + (text() != nullptr ? text()->size() : 0);
    if (const Entries* all = entries()) {
        for (const auto& [key, each] : *all) {
            total += key.size() + each.size();
        }
    }
    return total;
}

std::string Datum::as_lua() const {
    const auto is_number = [this](const char* key) { return find(key) && find(key)->number(); };
    return std::visit(
        Overloaded{[](Nil) -> std::string { return "nil"; },
                   [](bool flag) -> std::string { return flag ? "true" : "false"; },
                   [](std::int64_t whole) {
                       // Its digits alone would be read as a float, before the minus.
                       return whole == LUA_MININTEGER ? "math.mininteger" : std::to_string(whole);
                   },
                   [](double real) { return number_as_lua(real); },
                   [](const std::string& words) { return text_as_lua(words); },
                   [&](const Entries& all) {
                       return table_as_lua(all, is_vector && all.size() == 3 && is_number("x") &&
                                                    is_number("y") && is_number("z"));
                   }},
        value);
}

void Datum::save(SnapshotWriter& out) const {
    out.write(value);
    out.write(is_vector);
}

void Datum::load(SnapshotReader& in) {
    in.read(value);
    in.read(is_vector);
}

int Marshal<Datum>::push(lua_State* lua, const Datum& datum) {
    lua_checkstack(lua, 4);
    std::visit(
        Overloaded{[&](Datum::Nil) { lua_pushnil(lua); },
                   [&](const Datum::Entries& entries) {
                       lua_newtable(lua);
                       for (const auto& [key, value] : entries) {
                           push(lua, key);
                           push(lua, value);
                           lua_rawset(lua, -3);
                       }
                       if (datum.is_vector) {
                           push_slot(lua, Slot::vector);
                           lua_setmetatable(lua, -2);
                       }
                   },
                   [&]<class Plain>(const Plain& plain) { Marshal<Plain>::push(lua, plain); }},
        datum.value);
    return 1;
}

} // namespace romp
