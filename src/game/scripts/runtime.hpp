// The running scripts of one world: their Lua, all that they keep, and the one way to call them.
// Every method needs a `Vm::Turn`.
#pragma once

#include "base/random.hpp"
#include "game/native/native_state.hpp"
#include "game/scripts/belongings.hpp"
#include "game/scripts/console.hpp"
#include "game/scripts/hooks.hpp"
#include "game/scripts/sources.hpp"
#include "game/scripts/spotlight.hpp"
#include "game/scripts/store.hpp"
#include "game/scripts/timers.hpp"
#include "game/systems.hpp"

#include <functional>

namespace romp {

struct RuntimeLimits {
    // For all the runs of one source together, in one tick.
    std::int64_t instructions = 3 * Guard::most_instructions;
    int events = 10'000;
    // For one run.
    std::size_t hooks = 1000;
    std::size_t timers = 2000;
    std::size_t modules = 1000;
    /// For all runs together, of each.
    std::size_t hooks_or_timers = 200'000;
    std::size_t longest_name = 200;
};

inline constexpr RuntimeLimits runtime_limits;

class Runtime {
public:
    explicit Runtime(Systems& world_systems);
    Runtime(const Runtime&) = delete;
    Runtime& operator=(const Runtime&) = delete;

    Systems& systems;
    Vm vm;
    Sources sources{vm};
    Hooks hooks{vm};
    Timers timers{vm};
    Belongings belongings;
    Store store;
    NativeState native;
    Random random;
    double score = 0;
    Console console;
    Spotlight spotlight{systems.journal};

    // These last less than a tick.
    /// Sees the calls of the run that is starting up.
    std::pair<RunId, CallObserver*> start_up{};
    /// The next thing that is made takes the place and the id of this one.
    ThingId made_before = ThingId::none;
    /// What is made now becomes part of the level, and isn't the script's.
    bool in_gesture = false;
    /// The lines that were printed in this tick.
    std::vector<std::string> printed;

    void begin_tick();
    Tick now() const { return systems.journal.now(); }
    auto& runs(this auto& self) { return self.runs_; }
    /// None unless the thing has a script running.
    RunId run_of(ThingId thing) const;
    /// With its scope, but not yet started.
    RunId new_run(const ScriptKey& source, ThingId me);
    /// It becomes the one that `run_of` gives.
    void seat(RunId id);

    /// Pops a function and its arguments from `lua`, and calls it as part of a run. If it waits it
    /// is carried on later, and if it fails it is blamed. Gives how many results it left.
    int call(RunId id, lua_State* lua, int arguments, int most_results = 0);
    /// The same, but a failure is only given back.
    Vm::Outcome attempt(RunId id, lua_State* lua, int arguments, int most_results);
    /// Pops a thread that is waiting, and carries it on.
    void resume(RunId id);

    /// Takes away its hooks, timers and zones. What else it made stays.
    void end(RunId id);
    /// Takes away everything that it made too.
    void unload(RunId id);
    /// Removes what is doomed, forgets the runs that have ended, and listens for what hooks need.
    void tidy_up();

    // For operations, on behalf of the run that is calling.
    RunId current() const { return current_; }
    ThingId me() const { return runs_.at(current_).me; }
    /// `spawn` is given the id to use, or none for a new one. It isn't called past the limit.
    ThingId make(const std::function<ThingId(ThingId)>& spawn);
    JointId own(JointId id);
    /// It goes once the scripts have run. False if it already will.
    bool doom(ThingId thing);
    bool is_doomed(ThingId thing) const { return doomed_.contains(thing); }
    void raise(const Event& event);
    /// Call when its hooks have changed.
    void rehook(RunId id) { rehooked_.insert(runs_.at(id).me); }
    /// Throws the `Failure` that stops it, whatever catches that.
    [[noreturn]] static void stop_caller(Offence offence);

    void save(SnapshotWriter& out) const;
    void load(SnapshotReader& in);

private:
    Vm::Outcome enter(RunId id, lua_State* lua, const auto& how);
    void settle(RunId id, const Vm::Outcome& outcome);
    void find_the_hoarder(RunId id, const Error& error);
    void stop(const ScriptKey& key, Error error);
    ScriptSource::Spending& spending(RunId id);
    Belongings::Maker maker(RunId id) const;
    std::uint64_t hash_values() const;

    Table<RunId, ScriptRun> runs_;
    std::uint32_t last_run_ = 0;
    /// Made from `runs_`.
    PooledMap<ThingId, RunId> seats_;
    /// A rollback game hashes twice a second.
    mutable Bytes room_for_hashing_;

    Stopwatch stopwatch_;
    RunId current_ = RunId::none;
    std::vector<RunId> ended_;
    std::set<ThingId> doomed_;
    std::set<ThingId> rehooked_;
};

} // namespace romp
