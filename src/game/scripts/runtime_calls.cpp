// `Runtime`: calls into scripts, and what is done about those that wait, fail or pass a limit.
#include "game/scripts/runtime.hpp"
#include "script/registry.hpp"
#include "script/vm/plain_words.hpp"

namespace romp {

ScriptSource::Spending& Runtime::spending(RunId id) {
    ScriptSource::Spending& spent = sources.find(runs_.at(id).source)->spent;
    if (spent.tick != now()) {
        spent = {now()};
    }
    return spent;
}

Vm::Outcome Runtime::enter(RunId id, lua_State* lua, const auto& how) {
    const ScriptRun& run = runs_.at(id);
    const ScriptSource& source = *sources.find(run.source);
    const bool is_watched = spotlight.is_on(run);
    if (is_watched) {
        spotlight.follow(run, source.text);
    }
    CallObserver* watcher = is_watched ? &spotlight : nullptr;
    const RunId interrupted = std::exchange(current_, id);
    Vm::Outcome outcome = how({source.payer, start_up.first == id ? start_up.second : watcher});
    current_ = interrupted;

    Guard::current->instructions_left -= outcome.instructions;
    ScriptSource::Spending& spent = spending(id);
    spent.instructions += outcome.instructions;
    spent.seconds += stopwatch_.lap();
    const bool overspent = spent.instructions > runtime_limits.instructions ||
                           Guard::is_too_slow(spent.seconds, spent.instructions);
    if (outcome.kind == Vm::Outcome::Kind::waiting) {
        const bool has_room = timers.count(id) < runtime_limits.timers &&
                              timers.all().size() < runtime_limits.hooks_or_timers;
        if (has_room && !run.has_ended()) {
            timers.add({.run = id,
                        .callee = outcome.thread,
                        .is_waiting = true,
                        .period = outcome.seconds * ticks_per_second},
                       now());
        } else {
            vm.release(outcome.thread);
            outcome.offence = Offence::callbacks;
        }
    }
    if (outcome.offence == Offence::none && overspent) {
        outcome.offence = Offence::busy;
    }
    if (outcome.offence != Offence::none && outcome.kind != Vm::Outcome::Kind::stopped) {
        outcome.kind = Vm::Outcome::Kind::stopped;
        outcome.error.sentence = explain(outcome.offence);
    }
    if (is_watched && !run.has_ended()) {
        const NeverRefused never_refused;
        spotlight.look_at_scope(lua, run.scope);
    }
    return outcome;
}

Vm::Outcome Runtime::attempt(RunId id, lua_State* lua, int arguments, int most_results) {
    return enter(id, lua, [&](const Vm::Caller& caller) {
        return vm.call(lua, arguments, caller, most_results);
    });
}

int Runtime::call(RunId id, lua_State* lua, int arguments, int most_results) {
    const NeverRefused never_refused;
    const Vm::Outcome outcome = attempt(id, lua, arguments, most_results);
    settle(id, outcome);
    return outcome.results;
}

void Runtime::resume(RunId id) {
    settle(id, enter(id, vm.stack(), [&](const Vm::Caller& caller) { return vm.resume(caller); }));
}

void Runtime::settle(RunId id, const Vm::Outcome& outcome) {
    ScriptRun& run = runs_.at(id);
    if (outcome.error.sentence.empty() || run.has_ended()) {
        return;
    }
    run.whole = run.whole && start_up.first != id;
    if (outcome.offence == Offence::none || run.on_trial) {
        sources.blame(run.source, outcome.error);
        if (run.on_trial) {
            unload(id);
        }
    } else if (outcome.offence == Offence::memory) {
        find_the_hoarder(id, outcome.error);
    } else {
        stop(run.source, outcome.error);
    }
}

void Runtime::find_the_hoarder(RunId id, const Error& error) {
    const auto is_still_full = [this] {
        vm.collect_garbage();
        return LuaHeap::bytes_in_use() > LuaHeap::limit / 2;
    };
    // The script that was refused may only have been the next to ask.
    ScriptKey hoarder = runs_.at(id).source;
    if (is_still_full()) {
        const LuaHeap::Payer payer = LuaHeap::biggest_payer();
        for (const auto& [key, source] : sources.all()) {
            hoarder = source.payer == payer ? key : hoarder;
        }
    }
    stop(hoarder, hoarder == runs_.at(id).source ? error : Error{error.sentence});
    if (is_still_full()) {
        Vm::push_from_prelude(vm.stack(), "empty_shared");
        lua_call(vm.stack(), 0, 0);
    }
}

void Runtime::stop(const ScriptKey& key, Error error) {
    sources.find(key)->stopped = true;
    sources.blame(key, std::move(error));
    for (const auto& [id, run] : runs_) {
        if (run.source == key) {
            unload(id);
        }
    }
}

void Runtime::stop_caller(Offence offence) {
    Guard::current->offence = offence;
    Guard::current->instructions_left = -1;
    refuse(explain(offence));
}

} // namespace romp
