// One script running for the level, for a tool or for one thing, as plain data. Lua's side of it
// is reached through `LuaRef`s.
#pragma once

#include "script/vm/datum.hpp"
#include "script/vm/vm.hpp"
#include "world/script.hpp"

namespace romp {

/// A reload starts a new run, with a new id.
enum class RunId : std::uint32_t { none = 0 };

/// In the snapshot but not the hash, because it depends on what a script is called or how it is
/// laid out, and not on what it does.
template <class T>
struct Unhashed : T {
    void save(SnapshotWriter& out) const {
        if (!out.is_for_hashing()) {
            out.write(static_cast<const T&>(*this));
        }
    }
    void load(SnapshotReader& in) { in.read(static_cast<T&>(*this)); }
    void fields() = delete;
};

/// Something that start-up did to the world, which a reload need not do again.
struct Deed {
    int operation = 0;
    std::uint64_t arguments = 0; ///< A hash of them.
    PooledList<ThingId> subjects;
    PooledList<Datum> results;
    std::uint64_t line = 0; ///< A hash of the text of the line that did it.

    void fields(this auto& self, auto&& field) {
        field("operation", self.operation);
        field("arguments", self.arguments);
        field("subjects", self.subjects);
        field("results", self.results);
        field("line", self.line);
    }
};

struct ScriptRun {
    Unhashed<ScriptKey> source;
    std::uint32_t version = 0;
    ThingId me = ThingId::none;
    LuaRef scope = LuaRef::none; ///< None once it has ended.
    /// Its start-up met no error.
    bool whole = true;
    /// It is starting up beside the run that it will replace, if all goes well.
    bool on_trial = false;
    Unhashed<PooledList<Deed>> deeds;

    bool has_ended() const { return scope == LuaRef::none; }

    void fields(this auto& self, auto&& field) {
        field("source", self.source);
        field("version", self.version);
        field("me", self.me);
        field("scope", self.scope);
        field("whole", self.whole);
        field("deeds", self.deeds);
    }
};

} // namespace romp
