// Hooks, timers, waiting and `require`: when a script's code runs.
#include "base/text.hpp"
#include "game/api/events.hpp"
#include "game/api/topics.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

constexpr int most_hook_results = 3;

LuaRef keep(LuaValue value) {
    lua_pushvalue(value.lua, value.index);
    return Vm::keep(value.lua);
}

void add_hook(Runtime& game, std::string_view event, Words name, LuaFunction handler) {
    const RunId run = game.current();
    const Hooks::Name whole{run, checked_name(event, "event"), checked_name(name.text, "name")};
    const std::size_t count = game.hooks.count(run);
    if (count >= runtime_limits.hooks || game.hooks.size() >= runtime_limits.hooks_or_timers) {
        Runtime::stop_caller(Offence::callbacks);
    }
    charge(count);
    game.hooks.add(whole, is_about_a_thing(event) ? game.me() : ThingId::none, keep(handler));
    game.rehook(run);
}

void remove_hook(Runtime& game, std::string_view event, Words name) {
    game.hooks.remove(
        {game.current(), checked_name(event, "event"), checked_name(name.text, "name")});
    game.rehook(game.current());
}

/// Gives how many results it has pushed.
int call_hooks(lua_State* lua, std::string_view event, int arguments) {
    Runtime& game = calling_runtime();
    const ScriptRun& caller = game.runs().at(game.current());
    for (const Hooks::Listener listener : game.hooks.listeners(event, ThingId::none)) {
        const LuaRef function = game.hooks.function_of(listener);
        if (caller.has_ended() || Guard::current->instructions_left < 0) {
            break;
        }
        if (function == LuaRef::none) {
            continue;
        }
        Vm::push(lua, function);
        for (int index = 2; index <= arguments + 1; ++index) {
            lua_pushvalue(lua, index);
        }
        const int results = game.call(listener.run, lua, arguments, most_hook_results);
        if (results > 0 && !lua_isnil(lua, -results)) {
            return results;
        }
        lua_pop(lua, results);
    }
    return 0;
}

int run_hooks(lua_State* lua) {
    const std::string_view event = Marshal<std::string_view>::read(lua, 1);
    const int arguments = lua_gettop(lua) - 1;
    if (Guard::current->depth >= Guard::deepest_nesting) {
        Guard::stop(lua, Offence::recursion);
    }
    Guard::charge(lua, bind::action_cost + arguments);
    luaL_checkstack(lua, arguments + LUA_MINSTACK, "too many values");
    const int results = call_hooks(lua, event, arguments);
    // A handler may have had this very script stopped.
    if (calling_runtime().runs().at(calling_runtime().current()).has_ended()) {
        Guard::stop(lua, Offence::recursion);
    }
    Guard::charge(lua, 0);
    return results;
}

int hook_table(lua_State* lua) {
    const NeverRefused never_refused;
    lua_newtable(lua);
    for (const auto& [name, hook] : calling_runtime().hooks.of(calling_runtime().current())) {
        luaL_getsubtable(lua, -1, name.event.c_str());
        Vm::push(lua, hook.function);
        lua_setfield(lua, -2, name.name.c_str());
        lua_pop(lua, 1);
        charge(bind::value_cost);
    }
    return 1;
}

void add_timer(Runtime& game, Timer timer, double seconds, LuaFunction function) {
    timer.run = game.current();
    const std::size_t count = game.timers.count(timer.run);
    if (count >= runtime_limits.timers ||
        game.timers.all().size() >= runtime_limits.hooks_or_timers) {
        Runtime::stop_caller(Offence::callbacks);
    }
    charge(timer.name ? 5 * count : 0);
    timer.period = std::clamp(seconds, 0.0, 1e12) * ticks_per_second;
    timer.callee = keep(function);
    game.timers.add(std::move(timer), game.now());
}

void simple_timer(Runtime& game, double delay, LuaFunction function) {
    add_timer(game, {}, delay, function);
}

void create_timer(Runtime& game, Words name, double delay, std::optional<std::int64_t> reps,
                  LuaFunction function) {
    add_timer(game,
              {.name = checked_name(name.text, "name"),
               .times_left = std::max<std::int64_t>(reps.value_or(1), 0)},
              delay, function);
}

Timers::Id timer_named(Runtime& game, Words name) {
    charge(5 * game.timers.count(game.current()));
    return game.timers.named(game.current(), name.text);
}

void remove_timer(Runtime& game, Words name) {
    game.timers.remove(timer_named(game, name));
}

bool timer_exists(Runtime& game, Words name) {
    return timer_named(game, name) != Timers::Id::none;
}

int wait(lua_State* lua) {
    return Vm::wait(
        lua, std::clamp(Marshal<std::optional<double>>::read(lua, 1).value_or(0), 0.0, 1e12));
}

/// Pushes what the prelude's `require` takes, or else a message.
bool push_module(lua_State* lua, std::string_view given) {
    const NeverRefused never_refused;
    Runtime& game = calling_runtime();
    const std::optional<std::string> name = module_name(given);
    const ScriptRun& run = game.runs().at(game.current());
    std::vector<std::string>& required = game.sources.find(run.source)->required;
    if (name && !std::ranges::contains(required, *name) &&
        required.size() < runtime_limits.modules) {
        required.push_back(*name);
    }
    const ScriptSource* module =
        name ? game.sources.find(ScriptKey{ScriptKey::Owner::module, *name}) : nullptr;
    if (module == nullptr || module->good.maker == LuaRef::none) {
        const char* why = !name    ? "can't be required: only the game's own scripts can"
                          : module ? "has a mistake in it, so it can't be required"
                                   : "isn't one of this game's scripts";
        Marshal<std::string>::push(lua, fmt::format("{} {}.", in_quotes(given), why));
        return false;
    }
    Vm::push_from_prelude(lua, "require");
    Vm::push(lua, run.scope);
    Marshal<std::string>::push(lua, *name);
    Vm::push(lua, module->good.maker);
    return true;
}

int require(lua_State* lua) {
    Guard::charge(lua, bind::action_cost);
    if (!push_module(lua, Marshal<std::string_view>::read(lua, 1))) {
        return luaL_error(lua, "%s", lua_tostring(lua, -1));
    }
    lua_callk(lua, 3, 1, 0,
              [](lua_State* /*lua*/, int /*status*/, lua_KContext /*unused*/) { return 1; });
    return 1;
}

} // namespace

void register_flow(Registry& api) {
    using enum ValueType;
    const Pin event{"event", "\"Party\""};
    const Pin name{"name", "\"beat\""};
    const Pin delay{.name = "delay", .sample = "1", .step = 0.5};
    const auto repeats = [&] { api.at_reload(AtReload::repeat); };
    api.topic("Flow");
    api.raw({"wait",
             "wait",
             "Waits for some `seconds`, or one tick, while the game and this script's other hooks "
             "go on.",
             {{.name = "seconds", .sample = "1", .step = 0.5, .type = number, .optional = true}}},
            wait);
    api.action<add_hook>("hook.Add", "when",
                         "Calls `fn` at each `event`. It takes the place of this script's hook "
                         "with the same event and `name`.",
                         {event, name, {"fn"}});
    repeats();
    api.action<remove_hook>("hook.Remove", "stop listening",
                            "Takes away one of this script's hooks.", {event, name});
    repeats();
    api.raw({"hook.Run",
             "announce",
             "Calls every script's hooks for an `event` of your own, in the order they were added. "
             "One that "
             "returns something stops the rest, and up to 3 of its values come back.",
             {{.name = "event", .sample = event.sample, .type = text},
              {.name = "values", .optional = true, .repeats = true}},
             {{"answer"}}},
            run_hooks);
    api.raw({"hook.GetTable",
             "my hooks",
             "This script's hooks, by event and then by name.",
             {},
             {{.name = "hooks", .type = table}},
             Operation::Kind::value},
            hook_table);
    api.action<simple_timer>("timer.Simple", "after", "Calls `fn` once, after `delay` seconds.",
                             {delay, {"fn"}});
    repeats();
    api.action<create_timer>(
        "timer.Create", "every",
        "Calls `fn` every `delay` seconds, `reps` times: once for nil, and for ever for 0. It "
        "takes the place of this script's timer with that `name`.",
        {name, delay, {"reps", "0"}, {"fn"}});
    repeats();
    api.action<remove_timer>("timer.Remove", "stop a timer", "Stops one of this script's timers.",
                             {name});
    repeats();
    api.value<timer_exists>("timer.Exists", "timer is running",
                            "Whether this script has a timer with that `name`.", {name}, {"yes"});
    api.raw(
        {"require",
         "use a script",
         "Runs another of the game's scripts, once for this script, and gives what it returned.",
         {{.name = "name", .sample = "\"helpers\"", .type = text}},
         {{"module"}}},
        require);
}

} // namespace romp
