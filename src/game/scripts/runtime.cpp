// `Runtime`: runs, what they make, and the snapshot. runtime_calls.cpp has the calls into them.
#include "game/scripts/runtime.hpp"

#include "game/api/gameplay_registry.hpp"
#include "game/hearing/acoustics.hpp"

namespace romp {

Runtime::Runtime(Systems& world_systems)
    : systems(world_systems), vm(gameplay_registry().bindings(), this) {}

void Runtime::begin_tick() {
    sources.clear_news();
    printed.clear();
    stopwatch_ = {};
    stopwatch_.lap();
}

RunId Runtime::run_of(ThingId thing) const {
    const auto found = seats_.find(thing);
    return found == seats_.end() ? RunId::none : found->second;
}

RunId Runtime::new_run(const ScriptKey& source, ThingId me) {
    lua_State* lua = vm.stack();
    Vm::push_from_prelude(lua, "new_scope");
    Marshal<ThingId>::push(lua, me);
    lua_call(lua, 1, 1);
    const RunId id{++last_run_};
    runs_.set(id, {{source}, sources.find(source)->good.number, me, Vm::keep(lua)});
    return id;
}

void Runtime::seat(RunId id) {
    if (const ScriptRun& run = runs_.at(id); run.me != ThingId::none && !run.has_ended()) {
        seats_[run.me] = id;
    }
}

void Runtime::end(RunId id) {
    ScriptRun& run = runs_.at(id);
    if (run.has_ended()) {
        return;
    }
    hooks.remove_all(id);
    timers.remove_all(id);
    systems.panels.close_those_of(id);
    systems.interface.forget_those_of(id);
    systems.buttons.forget_those_of(id);
    systems.tweens.hand_over(id, RunId::none);
    systems.show.end(id);
    systems.acoustics->end(id);
    rehook(id);
    vm.release(std::exchange(run.scope, LuaRef::none));
    for (const ThingId thing : belongings.things_of(id)) {
        if (systems.things.at(thing).is_zone()) {
            doom(thing);
        }
    }
    if (run_of(run.me) == id) {
        seats_.erase(run.me);
    }
    ended_.push_back(id);
}

void Runtime::unload(RunId id) {
    end(id);
    systems.show.remove_marks_of(id);
    doomed_.insert_range(belongings.things_of(id));
    for (const JointId joint : belongings.joints_of(id)) {
        systems.joints.remove(joint);
    }
}

void Runtime::tidy_up() {
    // Ending a run dooms its zones.
    while (!doomed_.empty()) {
        const ThingId thing = doomed_.extract(doomed_.begin()).value();
        if (const RunId run = run_of(thing); run != RunId::none) {
            end(run);
        }
        systems.remove(thing);
    }
    for (const RunId id : std::exchange(ended_, {})) {
        runs_.erase(id);
    }
    for (const ThingId thing : std::exchange(rehooked_, {})) {
        const bool listens = hooks.has("Touched", thing) || hooks.has("Contact", thing);
        if (thing == ThingId::none) {
            systems.listen_for_all_touches(listens);
        } else {
            systems.listen_for_touches(thing, listens);
        }
    }
}

Belongings::Maker Runtime::maker(RunId id) const {
    return {id, sources.find(runs_.at(id).source)->payer};
}

ThingId Runtime::make(const std::function<ThingId(ThingId)>& spawn) {
    Belongings::Maker owner = maker(current_);
    const Belongings::Maker* earlier = belongings.maker_of(made_before);
    const ThingId again = earlier != nullptr ? made_before : ThingId::none;
    made_before = ThingId::none;
    if (earlier != nullptr) {
        owner = *earlier;
        systems.remove(again);
    } else if (!belongings.has_room(owner) ||
               (in_gesture && ++spending(current_).made > Belongings::most_for_a_run)) {
        return ThingId::none;
    }
    const ThingId id = spawn(again);
    if (id != ThingId::none && (!in_gesture || systems.things.at(id).is_zone())) {
        belongings.add(id, owner);
    }
    return id;
}

JointId Runtime::own(JointId id) {
    if (id != JointId::none && !in_gesture) {
        belongings.add(id, maker(current_), systems.joints.all());
    }
    return id;
}

bool Runtime::doom(ThingId thing) {
    return systems.things.find(thing) != nullptr && doomed_.insert(thing).second;
}

void Runtime::raise(const Event& event) {
    if (++spending(current_).events > runtime_limits.events) {
        stop_caller(Offence::events);
    }
    systems.journal.raise(event);
}

void Runtime::save(SnapshotWriter& out) const {
    out.write(sources);
    out.write(runs_);
    out.write(last_run_);
    out.write(hooks);
    out.write(timers);
    out.write(belongings);
    out.write(store);
    out.write(native);
    out.write(random);
    out.write(score);
    if (out.is_for_hashing()) {
        out.write(hash_values());
    } else {
        LuaHeap::save(out);
    }
}

void Runtime::load(SnapshotReader& in) {
    in.read(sources);
    in.read(runs_);
    in.read(last_run_);
    in.read(hooks);
    in.read(timers);
    in.read(belongings);
    in.read(store);
    in.read(native);
    in.read(random);
    in.read(score);
    LuaHeap::load(in);
    seats_.clear();
    for (const RunId id : runs_.ids()) {
        seat(id);
    }
    console.forget_from(now());
    spotlight.clear();
    printed.clear();
}

std::uint64_t Runtime::hash_values() const {
    // Walking uses Lua's memory, and asking for the hash must change nothing.
    SnapshotWriter untouched(SnapshotWriter::Purpose::restoring, std::move(room_for_hashing_));
    LuaHeap::save(untouched);

    lua_State* lua = vm.stack();
    lua_gc(lua, LUA_GCSTOP);
    lua_newtable(lua);
    lua_Integer count = 0;
    const auto add = [&](LuaRef ref, const char* part = nullptr) {
        Vm::push(lua, ref);
        if (part != nullptr) {
            lua_getfield(lua, -1, part);
            lua_replace(lua, -2);
        }
        lua_rawseti(lua, -2, ++count);
    };
    Vm::push_from_prelude(lua, "shared");
    lua_rawseti(lua, -2, ++count);
    for (const auto& [id, run] : runs_) {
        for (const char* part : {"globals", "getters", "modules"}) {
            add(run.scope, part);
        }
        for (const auto& [name, hook] : hooks.of(id)) {
            add(hook.function);
        }
    }
    for (const auto& [id, timer] : timers.all()) {
        add(timer.callee);
    }
    const std::uint64_t hash = vm.hash_values();

    SnapshotReader back(untouched.bytes());
    LuaHeap::load(back);
    room_for_hashing_ = LuaHeap::room_to_keep(std::move(untouched).bytes());
    return hash;
}

} // namespace romp
