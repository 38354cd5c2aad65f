// What a game's C++ can ask of the engine, during a visit.
#include "base/os_foreign_code.hpp"
#include "base/text.hpp"
#include "game/api/topics.hpp"
#include "game/native/visit.hpp"

namespace romp::native {
namespace {

using Asking = abi::Request::Kind;

// Where things are on the stack while a request is answered.
constexpr int held_index = 2;
constexpr int first_argument = 3;

/// It is found among the script's globals, as Lua would, so that those of the prelude are too.
void push_operation(lua_State* lua, std::string_view name) {
    const Runtime& game = calling_runtime();
    Vm::push(lua, game.runs().at(game.current()).scope);
    lua_getfield(lua, -1, "globals");
    lua_remove(lua, -2);
    for (const auto part : std::views::split(name, '.')) {
        lua_pushlstring(lua, part.data(), part.size());
        if (lua_gettable(lua, -2) == LUA_TNIL) {
            luaL_error(lua, "This Romp has no %s.", lua_pushlstring(lua, name.data(), name.size()));
        }
        lua_remove(lua, -2);
    }
}

/// With what to call afterwards, an operation and its arguments on the stack.
int wait_and_go_on(lua_State* lua) {
    constexpr lua_KFunction go_on = [](lua_State* thread, int /*status*/, lua_KContext /*unused*/) {
        lua_call(thread, lua_gettop(thread) - 1, 0);
        return 0;
    };
    lua_callk(lua, lua_gettop(lua) - 2, LUA_MULTRET, 0, go_on);
    return go_on(lua, LUA_OK, 0);
}

void start_waiting(lua_State* lua, const char* operation) {
    if (Guard::current->depth >= Guard::deepest_nesting) {
        Guard::stop(lua, Offence::recursion);
    }
    push_operation(lua, operation);
    lua_insert(lua, first_argument + 1);
    lua_pushcfunction(lua, wait_and_go_on);
    lua_insert(lua, first_argument);
    // It waits in a coroutine of its own, with none of the game's frames below it.
    calling_runtime().call(calling_runtime().current(), lua, lua_gettop(lua) - first_argument);
}

void push_keys(lua_State* lua) {
    lua_newtable(lua);
    lua_Integer count = 0;
    for (lua_pushnil(lua); lua_next(lua, first_argument) != 0;) {
        lua_copy(lua, -2, -1);
        lua_rawseti(lua, first_argument + 1, ++count);
    }
}

/// Leaves the results on top of the stack.
void perform(lua_State* lua, const abi::Request& request) {
    const bool is_a_table = lua_istable(lua, first_argument);
    switch (request.kind) {
    case Asking::operation:
        // As if they had been left out.
        while (lua_gettop(lua) >= first_argument && lua_isnil(lua, -1)) {
            lua_pop(lua, 1);
        }
        push_operation(lua, request.operation);
        lua_insert(lua, first_argument);
        [[fallthrough]];
    case Asking::call:
        return lua_call(lua, lua_gettop(lua) - first_argument, request.wanted);
    case Asking::operation_that_waits:
        return start_waiting(lua, request.operation);
    case Asking::new_table:
        return lua_newtable(lua);
    case Asking::get:
        return is_a_table ? void(lua_gettable(lua, first_argument)) : lua_pushnil(lua);
    case Asking::set:
        lua_settable(lua, first_argument);
        return lua_pushnil(lua);
    case Asking::length:
        return lua_pushinteger(lua, is_a_table ? luaL_len(lua, first_argument) : 0);
    case Asking::keys:
        return is_a_table ? push_keys(lua) : lua_pushnil(lua);
    case Asking::hold:
        return;
    }
}

int answer(lua_State* lua) {
    const auto& request = *static_cast<const abi::Request*>(lua_touserdata(lua, 1));
    Guard::charge(lua, bind::value_cost);
    for (const abi::Cell& argument : std::span(request.arguments, request.count)) {
        push_cell(lua, argument, held_index);
    }
    perform(lua, request);
    luaL_checkstack(lua, LUA_MINSTACK, "too many values");
    int index = lua_gettop(lua) - request.wanted;
    for (abi::Cell& result : std::span(request.results, request.wanted)) {
        result = cell_at(lua, ++index, held_index);
    }
    return 0;
}

void ask(const abi::Request& request) {
    Visit& visit = *Visit::current;
    if (visit.status != LUA_OK) {
        return;
    }
    const os::OwnCode own_code;
    visit.site = request.site.file != nullptr ? request.site : visit.site;
    lua_pushcfunction(visit.lua, answer);
    abi::Request asked = request;
    lua_pushlightuserdata(visit.lua, &asked);
    lua_pushvalue(visit.lua, visit.held);
    visit.status = lua_pcall(visit.lua, 2, 0, 0);
}

/// The game is still owed a struct, whose changes are lost.
void* refuse_component(const abi::Layout& layout, std::string_view fault) {
    Visit& visit = *Visit::current;
    if (visit.status == LUA_OK) {
        const NeverRefused never_refused;
        Marshal<std::string>::push(visit.lua,
                                   fmt::format("The state {} {}.", in_quotes(layout.name), fault));
        visit.status = LUA_ERRRUN;
    }
    return calling_runtime().native.scrap(layout.size);
}

NativeState::Kind& kind_for(const abi::Layout& layout) {
    NativeState& state = calling_runtime().native;
    if (NativeState::Kind* kind = state.find(layout.name)) {
        return *kind;
    }
    Bytes mask(layout.size, std::byte{0xff});
    layout.tidy(mask.data());
    return state.register_kind(layout.name, std::move(mask));
}

/// `is_new` is set if it has yet to be constructed.
void* reach(const abi::Layout& layout, ThingId thing, abi::Access access, bool& is_new) {
    const os::OwnCode own_code;
    Runtime& game = calling_runtime();
    NativeState::Kind& kind = kind_for(layout);
    const auto found = kind.held.find(thing);
    if (kind.mask.size() != layout.size) {
        is_new = true;
        return refuse_component(layout, "has the same name as another");
    }
    if (access == abi::Access::remove) {
        game.native.remove(kind, thing);
        return nullptr;
    }
    if (found != kind.held.end() || access == abi::Access::find) {
        return found != kind.held.end() ? found->second.data() : nullptr;
    }
    is_new = true;
    // Nothing would ever take it away from a thing that has gone.
    if (thing != ThingId::none && game.systems.things.find(thing) == nullptr) {
        return game.native.scrap(layout.size);
    }
    void* added = game.native.add(kind, thing);
    return added != nullptr
               ? added
               : refuse_component(layout, fmt::format("would go past the limit of {} MB in all",
                                                      NativeState::most_bytes >> 20));
}

void* component(const abi::Layout& layout, std::uint32_t thing, abi::Access access) {
    bool is_new = false;
    void* bytes = reach(layout, ThingId{thing}, access, is_new);
    if (is_new) {
        layout.construct(bytes);
    }
    return bytes;
}

std::uint32_t next_holder(const abi::Layout& layout, std::uint32_t after) {
    const os::OwnCode own_code;
    const auto& held = kind_for(layout).held;
    const auto next = held.upper_bound(ThingId{after});
    return next != held.end() ? std::to_underlying(next->first) : 0;
}

} // namespace

const abi::Host& host() {
    static constexpr abi::Host functions{ask, component, next_holder};
    return functions;
}

} // namespace romp::native
