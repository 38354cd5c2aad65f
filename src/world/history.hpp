// Edits to a level, each with its inverse, and a cursor that undo and redo move along them.
#pragma once

#include "world/level.hpp"

#include <deque>

namespace romp {

/// One thing before and after. Nothing on one side means it was added or removed.
struct Change {
    ThingId thing = ThingId::none;
    std::optional<Placement> before;
    std::optional<Placement> after;

    void fields(this auto& self, auto&& field) {
        field("thing", self.thing);
        field("before", self.before);
        field("after", self.after);
    }
};

/// One step of undo.
using Edit = std::vector<Change>;

class History {
public:
    static constexpr std::size_t most_steps = 10'000;

    /// Drops whatever could have been redone.
    void record(Edit edit);

    bool can_undo() const { return done_ > 0; }
    bool can_redo() const { return done_ < edits_.size(); }

    /// Each gives the edit to apply, which is empty when there is no step to take.
    Edit undo();
    Edit redo();

    void fields(this auto& self, auto&& field) {
        field("edits", self.edits_);
        field("done", self.done_);
    }

private:
    std::deque<Edit> edits_;
    std::size_t done_ = 0;
};

} // namespace romp
