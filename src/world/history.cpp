#include "world/history.hpp"

namespace romp {

Edit Edit::inverse() const {
    const auto swapped = [](auto changes) {
        for (auto& [key, change] : changes) {
            std::swap(change.before, change.after);
        }
        return changes;
    };
    return {swapped(things), swapped(joints), swapped(scripts)};
}

void Edit::save(SnapshotWriter& out) const {
    out.write(things);
    out.write(joints);
    if (!out.is_for_hashing()) {
        out.write(scripts);
    }
}

void Edit::load(SnapshotReader& in) {
    in.read(things);
    in.read(joints);
    in.read(scripts);
}

void History::record(Edit edit) {
    edits_.resize(done_);
    edits_.push_back(std::move(edit));
    if (edits_.size() > most_steps) {
        edits_.pop_front();
    }
    done_ = edits_.size();
}

void History::amend(const ScriptKey& key, const Change<Script>& change) {
    if (!can_undo()) {
        return;
    }
    auto& scripts = edits_[done_ - 1].scripts;
    if (Change<Script>* earlier = scripts.find(key)) {
        earlier->after = change.after;
    } else {
        scripts.set(key, change);
    }
}

Edit History::undo() {
    return can_undo() ? edits_[--done_].inverse() : Edit{};
}

Edit History::redo() {
    return can_redo() ? edits_[done_++] : Edit{};
}

} // namespace romp
