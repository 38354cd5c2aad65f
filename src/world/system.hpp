// One part of the simulation. The world ticks its systems in a fixed order, and its snapshot and
// its hash are made of nothing but what they save.
#pragma once

#include "base/ids.hpp"
#include "base/snapshot.hpp"

namespace romp {

class System {
public:
    System() = default;
    virtual ~System() = default;
    System(const System&) = delete;
    System& operator=(const System&) = delete;

    virtual void tick() {}
    /// A thing has just arrived.
    virtual void adopt(ThingId /*thing*/) {}
    /// A thing's block may have been defined anew.
    virtual void review(ThingId /*thing*/) {}
    /// A thing is about to go.
    virtual void forget(ThingId /*thing*/) {}
    /// The world is starting again from its level. Every thing has gone at once, unannounced.
    virtual void start_afresh() {}

    virtual void save(SnapshotWriter& out) const = 0;
    virtual void load(SnapshotReader& in) = 0;
};

/// A system that keeps all that changes in `state_`, and so joins the snapshot with no more code.
template <class State>
class SystemWith : public System {
public:
    void start_afresh() override { state_ = State{}; }
    void save(SnapshotWriter& out) const override { out.write(state_); }
    void load(SnapshotReader& in) override { in.read(state_); }

protected:
    State state_{};
};

} // namespace romp
