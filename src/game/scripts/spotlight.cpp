#include "game/scripts/spotlight.hpp"

#include "script/vm/glimpse.hpp"
#include "script/vm/plain_words.hpp"

namespace romp {
namespace {

constexpr int looks_per_tick = 300;
constexpr int most_fields = 12;
constexpr std::size_t most_variables = 500;

} // namespace

void Spotlight::watch(std::optional<ScriptKey> key) {
    if (key != key_) {
        key_ = std::move(key);
        version_ = 0;
        clear();
    }
}

bool Spotlight::is_on(const ScriptRun& run) const {
    return key_ &&
           (key_->owner == ScriptKey::Owner::thing ? run.me == key_->thing : run.source == *key_);
}

void Spotlight::follow(const ScriptRun& run, const std::string& text) {
    if (run.version != version_) {
        version_ = run.version;
        title_ = run.source.title();
        recipe_ = run.source == *key_ ? Recipe{} : Recipe::of(text);
        clear();
    }
}

bool Spotlight::may_look() {
    if (std::exchange(looked_at_, journal_.now()) != journal_.now()) {
        looks_left_ = looks_per_tick;
    }
    looks_left_ = std::max(looks_left_ - 1, 0);
    return looks_left_ > 0;
}

void Spotlight::after(lua_State* lua, int operation, int arguments, int results) {
    if (!may_look()) {
        return;
    }
    const Error where = whereabouts(lua);
    if (where.source != title_) {
        return;
    }
    Activity::Call call;
    for (int index = 1; index <= std::min(arguments, most_fields); ++index) {
        call.arguments.push_back(glimpse(lua, index));
    }
    for (int index = -results; index < 0; ++index) {
        call.results.push_back(glimpse(lua, index));
    }
    const std::string& name = Guard::current->bindings[operation].name;
    activity_.calls[{recipe_.line_for(where.place.line), name}] = std::move(call);
}

void Spotlight::at_line(lua_State* lua, lua_Debug& frame) {
    lua_getinfo(lua, "S", &frame);
    if (frame.source + 1 != title_) {
        return;
    }
    const int line = recipe_.line_for(frame.currentline);
    activity_.lines[line] = journal_.now();
    if (!may_look()) {
        return;
    }
    lua_getinfo(lua, "f", &frame);
    for (int index = 1; const char* name = lua_getupvalue(lua, -1, index); ++index) {
        note(lua, name);
    }
    lua_pop(lua, 1);
    for (int index = 1; const char* name = lua_getlocal(lua, &frame, index); ++index) {
        note(lua, name);
    }
    activity_.variables_before[line] = activity_.variables;
}

void Spotlight::look_at_scope(lua_State* lua, LuaRef scope) {
    if (!may_look() || lua_checkstack(lua, 10) == 0) {
        return;
    }
    Vm::push(lua, scope);
    for (const std::string_view part : {"globals", "getters"}) {
        lua_getfield(lua, -1, std::string(part).c_str());
        lua_pushnil(lua);
        for (std::size_t seen = 0; lua_next(lua, -2) != 0; ++seen) {
            if (part == "getters") {
                lua_getupvalue(lua, -1, 1);
                lua_replace(lua, -2);
            }
            note(lua, lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : "");
            if (seen == most_variables) {
                lua_pop(lua, 1);
                break;
            }
        }
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
}

void Spotlight::note(lua_State* lua, std::string_view name) {
    const auto set = [&](std::string whole_name) {
        if (activity_.variables.size() < most_variables ||
            activity_.variables.contains(whole_name)) {
            activity_.variables[std::move(whole_name)] = glimpse(lua, -1);
        }
    };
    // Lua's own, and the engine's.
    if (!name.empty() && !name.starts_with('(') && !name.starts_with('_')) {
        set(std::string(name));
        if (lua_istable(lua, -1)) {
            lua_pushnil(lua);
            for (int seen = 0; lua_next(lua, -2) != 0; ++seen) {
                if (lua_type(lua, -2) == LUA_TSTRING && lua_rawlen(lua, -2) < 64) {
                    set(std::string(name) + '.' + lua_tostring(lua, -2));
                }
                lua_pop(lua, seen == most_fields ? 2 : 1);
                if (seen == most_fields) {
                    break;
                }
            }
        }
    }
    lua_pop(lua, 1);
}

} // namespace romp
