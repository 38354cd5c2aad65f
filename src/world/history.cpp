#include "world/history.hpp"

namespace romp {

void History::record(Edit edit) {
    edits_.resize(done_);
    edits_.push_back(std::move(edit));
    if (edits_.size() > most_steps) {
        edits_.pop_front();
    }
    done_ = edits_.size();
}

Edit History::undo() {
    if (!can_undo()) {
        return {};
    }
    Edit inverse = edits_[--done_];
    for (Change& change : inverse) {
        std::swap(change.before, change.after);
    }
    return inverse;
}

Edit History::redo() {
    return can_redo() ? edits_[done_++] : Edit{};
}

} // namespace romp
