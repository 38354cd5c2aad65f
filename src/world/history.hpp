// Edits to a level, each with its inverse, and a cursor that undo and redo move along them.
#pragma once

#include "world/level.hpp"

#include <deque>

namespace romp {

/// One entry of a level, before and after. Nothing on one side means it was added or removed.
template <class T>
struct Change {
    std::optional<T> before;
    std::optional<T> after;

    void fields(this auto& self, auto&& field) {
        field("before", self.before);
        field("after", self.after);
    }
};

/// One step of undo.
struct Edit {
    Table<ThingId, Change<Placement>> things;
    Table<JointId, Change<Joint>> joints;
    Table<ScriptKey, Change<Script>> scripts;
    std::optional<Change<Settings>> settings;
    Table<TerrainId, Change<Terrain>> terrains;
    Table<PatchKey, Change<Patch>> patches;
    std::uint32_t gesture = 0; ///< As in `command::Revise`.

    bool empty() const {
        return things.empty() && joints.empty() && scripts.empty() && !settings && !reshapes();
    }
    bool reshapes() const { return !terrains.empty() || !patches.empty(); }
    Edit inverse() const;
    /// Makes it end where `next` does.
    void extend(Edit next);
    /// Leaves out what ends as it began.
    void drop_idle();

    /// As with `ScriptSet`, the hash leaves out how scripts are spelt.
    void save(SnapshotWriter& out) const;
    void load(SnapshotReader& in);
};

class History {
public:
    static constexpr std::size_t most_steps = 10'000;

    /// Drops whatever could have been redone. It joins the last step, if they are of one gesture.
    void record(Edit edit);
    /// Forgets the last step if it is of this gesture, and gives the edit that takes it back. What
    /// could be redone before the gesture can be again.
    Edit abandon(std::uint32_t gesture);
    /// Makes a change to a script part of the last step, or does nothing if there is none.
    void amend(const ScriptKey& key, const Change<Script>& change);

    bool can_undo() const { return done_ > 0; }
    bool can_redo() const { return done_ < edits_.size(); }

    /// Each gives the edit to apply, which is empty when there is no step to take.
    Edit undo();
    Edit redo();
    /// For when others' edits have left only `applied` to do, of what one of those just gave.
    void undid(const Edit& applied) { edits_.at(done_) = applied.inverse(); }
    void redid(const Edit& applied) { edits_.at(done_ - 1) = applied; }

    void fields(this auto& self, auto&& field) {
        field("edits", self.edits_);
        field("done", self.done_);
        field("set_aside", self.set_aside_);
    }

private:
    bool ends_with(std::uint32_t gesture) const;
    void forget_last();

    std::deque<Edit> edits_;
    /// The steps that the last gesture took the place of, in case it comes to nothing.
    std::deque<Edit> set_aside_;
    std::size_t done_ = 0;
};

} // namespace romp
