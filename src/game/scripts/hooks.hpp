// Which function of which run answers each event, in the order that they were added.
#pragma once

#include "base/pool.hpp"
#include "game/scripts/script_run.hpp"

namespace romp {

class Hooks {
public:
    struct Name {
        RunId run = RunId::none;
        std::string event;
        std::string name;

        auto operator<=>(const Name&) const = default;

        void fields(this auto& self, auto&& field) {
            field("run", self.run);
            field("event", self.event);
            field("name", self.name);
        }
    };

    struct Hook {
        /// It hears only events about this thing. With none, it hears them all.
        ThingId about = ThingId::none;
        std::uint64_t order = 0;
        LuaRef function = LuaRef::none;

        void fields(this auto& self, auto&& field) {
            field("about", self.about);
            field("order", self.order);
            field("function", self.function);
        }
    };

    /// Stays good while the handlers before it add and remove others.
    struct Listener {
        std::uint64_t order = 0;
        RunId run = RunId::none;
    };

    explicit Hooks(const Vm& vm) : vm_(vm) {}

    /// One with a name that is in use keeps its place in the order.
    void add(const Name& name, ThingId about, LuaRef function);
    void remove(const Name& name);
    void remove_all(RunId run);

    std::size_t size() const { return hooks_.size(); }
    std::size_t count(RunId run) const { return std::ranges::distance(of(run)); }
    using Range = std::ranges::subrange<std::map<Name, Hook>::const_iterator>;
    Range of(RunId run) const;
    /// Whether any listens for just this thing, or with none, for all.
    bool has(std::string_view event, ThingId about) const;
    /// Those for the thing and those for all.
    PooledList<Listener> listeners(std::string_view event, ThingId about) const;
    /// None if it has been removed since.
    LuaRef function_of(Listener listener) const;

    void save(SnapshotWriter& out) const;
    void load(SnapshotReader& in);

private:
    using Entry = std::pair<const Name, Hook>;
    using Topic = std::tuple<std::string_view, ThingId, std::uint64_t>;

    static Topic topic_of(const Entry& entry) {
        return {entry.first.event, entry.second.about, entry.second.order};
    }
    void index(const Entry& entry);

    const Vm& vm_;
    std::map<Name, Hook> hooks_;
    std::uint64_t last_order_ = 0;
    /// Those two as they were last saved. Empty once they have changed.
    mutable Bytes saved_;
    // These two are made from `hooks_`, and point into it.
    std::map<Topic, RunId> by_topic_;
    std::map<std::uint64_t, const Hook*> by_order_;
};

} // namespace romp
