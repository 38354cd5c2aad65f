// Functions to call later, and calls that are waiting to go on.
#pragma once

#include "game/scripts/script_run.hpp"

namespace romp {

struct Timer {
    RunId run = RunId::none;
    std::optional<std::string> name;
    LuaRef callee = LuaRef::none;
    bool is_waiting = false;     ///< `callee` is a thread, and not a function.
    double period = 0;           ///< In ticks,
    double due = 0;              ///< as is this.
    std::int64_t times_left = 1; ///< 0 for ever.

    void fields(this auto& self, auto&& field) {
        field("run", self.run);
        field("name", self.name);
        field("callee", self.callee);
        field("is_waiting", self.is_waiting);
        field("period", self.period);
        field("due", self.due);
        field("times_left", self.times_left);
    }
};

class Timers {
public:
    /// Counts up, so it also orders those that are due together.
    enum class Id : std::uint64_t { none = 0 };

    explicit Timers(const Vm& vm) : vm_(vm) {}

    /// It is first due one period from `now`. It takes the place of one with its name.
    void add(Timer timer, Tick now);
    Id named(RunId run, std::string_view name) const;
    void remove(Id id);
    void remove_all(RunId run);

    const Table<Id, Timer>& all() const { return timers_; }
    std::size_t count(RunId run) const;
    /// Earliest first.
    PooledList<Id> due(Tick now) const;
    /// Pushes its callee, and counts the firing. Nothing if it has been removed since.
    std::optional<Timer> fire(Id id, Tick now);

    void save(SnapshotWriter& out) const;
    void load(SnapshotReader& in);

private:
    const Vm& vm_;
    Table<Id, Timer> timers_;
    std::uint64_t last_id_ = 0;
    /// Made from `timers_`.
    PooledMap<RunId, PooledList<Id>> by_run_;
};

} // namespace romp
