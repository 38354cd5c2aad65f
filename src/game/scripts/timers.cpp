#include "game/scripts/timers.hpp"

#include "base/sort_stably.hpp"

namespace romp {
namespace {

/// A tenth of a second isn't exactly six ticks, in binary.
constexpr double rounding = 1e-4;

} // namespace

void Timers::add(Timer timer, Tick now) {
    if (timer.name) {
        remove(named(timer.run, *timer.name));
    }
    timer.due = static_cast<double>(now) + std::max(timer.period, 2 * rounding);
    const Id id{++last_id_};
    by_run_[timer.run].push_back(id);
    timers_.set(id, std::move(timer));
}

Timers::Id Timers::named(RunId run, std::string_view name) const {
    if (const auto own = by_run_.find(run); own != by_run_.end()) {
        for (const Id id : own->second) {
            if (timers_.at(id).name == name) {
                return id;
            }
        }
    }
    return Id::none;
}

void Timers::remove(Id id) {
    if (const Timer* timer = timers_.find(id)) {
        vm_.release(timer->callee);
        std::erase(by_run_.at(timer->run), id);
        timers_.erase(id);
    }
}

void Timers::remove_all(RunId run) {
    if (const auto own = by_run_.extract(run)) {
        for (const Id id : own.mapped()) {
            vm_.release(timers_.at(id).callee);
            timers_.erase(id);
        }
    }
}

std::size_t Timers::count(RunId run) const {
    const auto own = by_run_.find(run);
    return own == by_run_.end() ? 0 : own->second.size();
}

PooledList<Timers::Id> Timers::due(Tick now) const {
    PooledList<Id> ids;
    for (const auto& [id, timer] : timers_) {
        if (timer.due <= static_cast<double>(now) + rounding) {
            ids.push_back(id);
        }
    }
    sort_stably(ids, {}, [this](Id id) { return timers_.at(id).due; });
    return ids;
}

std::optional<Timer> Timers::fire(Id id, Tick now) {
    Timer* timer = timers_.find(id);
    if (timer == nullptr) {
        return {};
    }
    Vm::push(vm_.stack(), timer->callee);
    Timer fired = *timer;
    if (timer->times_left == 1) {
        remove(id);
    } else {
        timer->times_left = std::max<std::int64_t>(timer->times_left - 1, 0);
        timer->due = std::max(timer->due + timer->period, static_cast<double>(now));
    }
    return fired;
}

void Timers::save(SnapshotWriter& out) const {
    out.write(last_id_);
    out.write(timers_);
}

void Timers::load(SnapshotReader& in) {
    in.read(last_id_);
    in.read(timers_);
    by_run_.clear();
    for (const auto& [id, timer] : timers_) {
        by_run_[timer.run].push_back(id);
    }
}

} // namespace romp
