#include "script/vm/vm.hpp"

#include "script/vm/libraries.hpp"
#include "script/vm/plain_words.hpp"
#include "script/vm/slots.hpp"

namespace romp {

namespace embedded {
std::span<const std::pair<std::string_view, std::string_view>> prelude_files();
}

namespace {

/// Any number will do, so long as every run has the same: it decides the order of `pairs`.
constexpr unsigned string_seed = 0x526f6d70;

/// Adds the functions to the table of globals that is on top of the stack.
void add_bindings(lua_State* lua, std::span<const Binding> bindings) {
    for (const auto& [index, binding] : std::views::enumerate(bindings)) {
        if (binding.function == nullptr) {
            continue;
        }
        const std::size_t dot = binding.name.find('.');
        if (dot == std::string::npos) {
            lua_pushvalue(lua, -1);
        } else {
            luaL_getsubtable(lua, -1, binding.name.substr(0, dot).c_str());
        }
        lua_pushinteger(lua, index);
        lua_pushcclosure(lua, binding.function, 1);
        lua_setfield(lua, -2, binding.name.c_str() + (dot + 1));
        lua_pop(lua, 1);
    }
}

/// What `wait` yields, to tell it from a script's own `coroutine.yield`.
void push_waiting_mark(lua_State* lua) {
    lua_pushlightuserdata(lua, nullptr);
}

/// Pops the table of globals.
void run_prelude(lua_State* lua) {
    lua_newtable(lua);
    push_slot(lua, Slot::read_only);
    lua_setfield(lua, -2, "read_only");
    push_waiting_mark(lua);
    lua_setfield(lua, -2, "waiting");
    for (const auto& [name, text] : embedded::prelude_files()) {
        int status = luaL_loadbufferx(lua, text.data(), text.size(), prelude_chunk, "t");
        if (status == LUA_OK) {
            lua_pushvalue(lua, -3);
            lua_pushvalue(lua, -3);
            status = lua_pcall(lua, 2, 0, 0);
        }
        if (status != LUA_OK) {
            throw std::logic_error(std::string(name) + ": " + lua_tostring(lua, -1));
        }
    }
    lua_getfield(lua, -1, "vector");
    set_slot(lua, Slot::vector);
    set_slot(lua, Slot::prelude);
    lua_pop(lua, 1);
}

lua_State* push_idle_thread(lua_State* lua) {
    if (push_slot(lua, Slot::spare_thread) != LUA_TTHREAD) {
        lua_pop(lua, 1);
        return lua_newthread(lua);
    }
    lua_pushboolean(lua, 0);
    set_slot(lua, Slot::spare_thread);
    return lua_tothread(lua, -1);
}

} // namespace

Vm::Turn::Turn(const Vm& vm)
    : heap_(vm.heap_), engine_{.host = vm.host_},
      interrupted_(std::exchange(Guard::current, &engine_)) {}

Vm::Vm(std::span<const Binding> bindings, void* host) : bindings_(bindings), host_(host) {
    const Turn turn(*this);
    lua_ = lua_newstate(Guard::allocate, nullptr, string_seed);
    ThreadMarks::of(lua_) = {};
    push_allowed_libraries(lua_);
    add_bindings(lua_, bindings);
    run_prelude(lua_);
}

Result<> Vm::compile(lua_State* lua, std::string_view text, const std::string& title) const {
    const NeverRefused never_refused;
    if (luaL_loadbufferx(lua, text.data(), text.size(), ("=" + title).c_str(), "t") == LUA_OK) {
        return {};
    }
    Error error = explain_compile_error(lua_tostring(lua, -1), title);
    lua_pop(lua, 1);
    return fail(std::move(error));
}

void Vm::push_from_prelude(lua_State* lua, const char* name) {
    push_slot(lua, Slot::prelude);
    lua_getfield(lua, -1, name);
    lua_remove(lua, -2);
}

Vm::Outcome Vm::call(lua_State* lua, int arguments, const Caller& caller, int most_results) const {
    const NeverRefused never_refused;
    lua_State* thread = push_idle_thread(lua);
    lua_rotate(lua, -(arguments + 2), 1);
    if (lua_checkstack(thread, arguments + LUA_MINSTACK) == 0) {
        lua_pop(lua, arguments + 2);
        return {.kind = Outcome::Kind::failed, .error = {"There are too many values to pass on."}};
    }
    lua_xmove(lua, thread, arguments + 1);
    return run(lua, arguments, caller, most_results);
}

Vm::Outcome Vm::resume(const Caller& caller) const {
    // A script that kept its own coroutine may have finished it already.
    if (lua_status(lua_tothread(lua_, -1)) != LUA_YIELD) {
        lua_pop(lua_, 1);
        return {};
    }
    return run(lua_, 0, caller, 0);
}

Vm::Outcome Vm::run(lua_State* lua, int arguments, const Caller& caller, int most_results) const {
    lua_State* thread = lua_tothread(lua, -1);
    Guard* outer = Guard::current;
    Guard guard{host_, caller.observer, caller.payer, outer->depth + 1, bindings_.data()};
    Guard::current = &guard;
    Guard::watch(thread, caller.observer != nullptr && caller.observer->wants_lines());
    int count = 0;
    const int status = lua_resume(thread, lua, arguments, &count);
    Guard::current = outer;

    Outcome outcome{.instructions = Guard::most_instructions - guard.instructions_left +
                                    Guard::instructions_between_checks};
    if (status == LUA_YIELD) {
        const bool waits = count == 1 && lua_islightuserdata(thread, -1);
        lua_pop(thread, count);
        if (waits) {
            outcome.kind = Outcome::Kind::waiting;
            outcome.thread = keep(lua);
            outcome.seconds = guard.wait_seconds;
            return outcome;
        }
    } else if (status == LUA_OK) {
        outcome.results = std::min(count, most_results);
        lua_settop(thread, outcome.results);
        lua_xmove(thread, lua, outcome.results);
        if (!ThreadMarks::of(thread).exposed) {
            lua_pushvalue(lua, -outcome.results - 1);
            set_slot(lua, Slot::spare_thread);
        }
    } else {
        const bool out_of_memory = status == LUA_ERRMEM && guard.refused > 0;
        outcome.offence =
            guard.offence == Offence::none && out_of_memory ? Offence::memory : guard.offence;
        outcome.kind =
            outcome.offence == Offence::none ? Outcome::Kind::failed : Outcome::Kind::stopped;
        outcome.error = explain_failure(thread, outcome.offence, bindings_);
    }
    lua_remove(lua, -outcome.results - 1);
    return outcome;
}

int Vm::wait(lua_State* lua, double seconds) {
    if (lua_isyieldable(lua) == 0) {
        return luaL_error(lua, "wait can't be used here, inside a library function.");
    }
    Guard::current->wait_seconds = seconds;
    push_waiting_mark(lua);
    return lua_yield(lua, 1);
}

LuaRef Vm::keep(lua_State* lua) {
    return LuaRef{std::max(luaL_ref(lua, LUA_REGISTRYINDEX), 0)};
}

void Vm::push(lua_State* lua, LuaRef ref) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, std::to_underlying(ref));
}

void Vm::release(LuaRef ref) const {
    if (ref != LuaRef::none) {
        luaL_unref(lua_, LUA_REGISTRYINDEX, std::to_underlying(ref));
    }
}

void Vm::collect_garbage() const {
    lua_gc(lua_, LUA_GCCOLLECT);
}

} // namespace romp
