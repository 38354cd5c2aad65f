#include "game/scripts/delivery.hpp"

#include "game/api/events.hpp"
#include "script/vm/glimpse.hpp"

namespace romp {
namespace {

constexpr int most_contacts = 32;

/// A toy that is in pieces, ash or a puddle no longer does what its block says. What it had put off
/// till later still happens, so that it can mend itself.
bool is_out_of_order(const Runtime& runtime, RunId id) {
    const ScriptRun& run = runtime.runs().at(id);
    const Thing* thing = runtime.systems.things.find(run.me);
    return run.source.owner == ScriptKey::Owner::block && thing != nullptr && thing->is_ruined();
}

/// Of those who listen for an event, the ones who are told of it.
PooledList<Hooks::Listener> audience(const Runtime& runtime, std::string_view name,
                                     ThingId subject) {
    PooledList<Hooks::Listener> listeners = runtime.hooks.listeners(name, subject);
    if (name != "Broke" && name != "CaughtFire" && name != "BurntOut" && name != "Melted") {
        std::erase_if(listeners,
                      [&](Hooks::Listener each) { return is_out_of_order(runtime, each.run); });
    }
    return listeners;
}

/// `push_arguments` gives their count. A handler that returns something keeps the event from the
/// rest.
void call_each(Runtime& runtime, std::span<const Hooks::Listener> listeners,
               const auto& push_arguments) {
    lua_State* lua = runtime.vm.stack();
    for (const Hooks::Listener listener : listeners) {
        const LuaRef function = runtime.hooks.function_of(listener);
        if (function == LuaRef::none || runtime.is_doomed(runtime.runs().at(listener.run).me)) {
            continue;
        }
        Vm::push(lua, function);
        const int results = runtime.call(listener.run, lua, push_arguments(lua), 1);
        const bool answered = results > 0 && !lua_isnil(lua, -1);
        lua_pop(lua, results);
        if (answered) {
            return;
        }
    }
}

/// A zone stands for the thing whose recipe made it.
ThingId subject_of(const Runtime& runtime, const Event& event) {
    const Thing* thing = runtime.systems.things.find(event.thing);
    const Belongings::Maker* maker =
        thing != nullptr && thing->is_zone() ? runtime.belongings.maker_of(event.thing) : nullptr;
    const ScriptRun* run = maker != nullptr ? runtime.runs().find(maker->run) : nullptr;
    return run != nullptr ? run->me : event.thing;
}

/// Whoever did it, or else whoever walked into it.
PlayerId player_behind(const Players& players, const Event& event) {
    for (const PlayerId player :
         {event.player, players.walking_as(event.other), players.walking_as(event.thing)}) {
        if (player != PlayerId::none) {
            return player;
        }
    }
    return PlayerId::none;
}

void deliver_as(Runtime& runtime, std::string_view name, const Event& event) {
    const OnBehalf theirs(runtime.systems.journal, player_behind(runtime.systems.players, event));
    PooledList<Hooks::Listener> listeners = audience(runtime, name, subject_of(runtime, event));
    const auto push_table = [&](lua_State* lua) {
        return push_event(lua, name, runtime.systems, event);
    };
    if (event.kind == Event::Kind::hit || event.kind == Event::Kind::used) {
        const auto is_tools = [&](Hooks::Listener listener) {
            const ScriptRun& run = runtime.runs().at(listener.run);
            return run.source.owner == ScriptKey::Owner::block && run.me == ThingId::none;
        };
        std::erase_if(listeners, [&](Hooks::Listener listener) {
            return is_tools(listener) && runtime.runs().at(listener.run).source.name != event.text;
        });
    }
    if (event.kind != Event::Kind::used) {
        return call_each(runtime, listeners, push_table);
    }
    // What a tool does to the lawn is an edit, and what scripts did before is not.
    runtime.tidy_up();
    runtime.systems.begin_gesture();
    runtime.in_gesture = runtime.systems.editor.in_gesture();
    call_each(runtime, listeners, push_table);
    runtime.tidy_up();
    runtime.in_gesture = false;
    runtime.systems.end_gesture();
}

RunId run_for_console(Runtime& runtime, const ScriptKey& key) {
    RunId spare = RunId::none;
    for (const auto& [id, run] : runtime.runs()) {
        const bool is_it =
            key.owner == ScriptKey::Owner::thing ? run.me == key.thing : run.source == key;
        if (is_it && !run.has_ended()) {
            return id;
        }
        spare = run.source == console_key() && !run.has_ended() ? id : spare;
    }
    return spare != RunId::none ? spare : runtime.new_run(console_key(), ThingId::none);
}

} // namespace

void deliver(Runtime& runtime, std::span<const Event> events) {
    // A touch is told a tick late. If an edit has taken the other thing away since, it is not told.
    const auto is_news = [&](const Event& event) {
        return event.kind != Event::Kind::touched || event.other == ThingId::none ||
               runtime.systems.things.find(event.other) != nullptr;
    };
    int contacts = 0;
    for (const Event& event :
         PooledList<Event>(std::from_range, events | std::views::filter(is_news))) {
        if (const std::string_view name = public_name(event.kind); !name.empty()) {
            deliver_as(runtime, name, event);
        }
        // Each of the two things has a touch, and together they have one contact.
        if (event.kind == Event::Kind::touched && event.thing > event.other &&
            contacts++ < most_contacts) {
            deliver_as(runtime, "Contact", event);
        }
    }
}

void announce_tick(Runtime& runtime) {
    constexpr double seconds = 1.0 / ticks_per_second;
    call_each(runtime, audience(runtime, "Tick", ThingId::none), [&](lua_State* lua) {
        return Marshal<std::tuple<double, Tick>>::push(lua, {seconds, runtime.now()});
    });
    call_each(runtime, audience(runtime, "Think", ThingId::none),
              [&](lua_State* lua) { return Marshal<double>::push(lua, seconds); });
}

void announce_shutdown(Runtime& runtime, RunId only) {
    PooledList<Hooks::Listener> listeners = runtime.hooks.listeners("Shutdown", ThingId::none);
    std::erase_if(listeners,
                  [&](Hooks::Listener each) { return only != RunId::none && each.run != only; });
    call_each(runtime, listeners, [](lua_State* /*lua*/) { return 0; });
}

void fire_timers(Runtime& runtime) {
    for (const Timers::Id id : runtime.timers.due(runtime.now())) {
        const std::optional<Timer> timer = runtime.timers.fire(id, runtime.now());
        if (timer && timer->is_waiting) {
            runtime.resume(timer->run);
        } else if (timer && timer->name && is_out_of_order(runtime, timer->run)) {
            lua_pop(runtime.vm.stack(), 1);
        } else if (timer) {
            runtime.call(timer->run, runtime.vm.stack(), 0);
        }
    }
}

void try_line(Runtime& runtime, const command::Try& tried) {
    constexpr int most_results = 8;
    constexpr std::size_t longest = 200;
    const auto answer = [&](std::string text, bool is_error) {
        runtime.console.add({runtime.now(), std::move(text), is_error});
    };
    answer("> " + tried.line.substr(0, Console::longest_line), false);

    lua_State* lua = runtime.vm.stack();
    const Result<> compiled =
        runtime.vm.compile(lua, "return " + tried.line, "console").or_else([&](const Error&) {
            return runtime.vm.compile(lua, tried.line, "console");
        });
    if (!compiled) {
        return answer(compiled.error().sentence, true);
    }
    const RunId run = run_for_console(runtime, tried.key);
    Vm::push_from_prelude(lua, "console_globals");
    Vm::push(lua, runtime.runs().at(run).scope);
    lua_call(lua, 1, 1);
    lua_setupvalue(lua, -2, 1);

    const Vm::Outcome outcome = runtime.attempt(run, lua, 0, most_results);
    std::string results;
    for (int index = -outcome.results; index < 0; ++index) {
        results += (results.empty() ? "" : ", ") + glimpse(lua, index, longest);
    }
    lua_pop(lua, outcome.results);
    if (!outcome.error.sentence.empty() || !results.empty()) {
        answer(results + outcome.error.sentence, !outcome.error.sentence.empty());
    }
}

} // namespace romp
