#include "world/history.hpp"

#include <ranges>

namespace romp {
namespace {

void extend_each(auto& changes, auto& next) {
    for (auto& [key, change] : next) {
        if (auto* earlier = changes.find(key)) {
            earlier->after = std::move(change.after);
        } else {
            changes.set(key, change);
        }
        if (changes.at(key).before == changes.at(key).after) {
            changes.erase(key);
        }
    }
}

void drop_each_idle(auto& changes) {
    for (const auto& key : changes.ids()) {
        if (changes.at(key).before == changes.at(key).after) {
            changes.erase(key);
        }
    }
}

} // namespace

Edit Edit::inverse() const {
    const auto swapped = [](auto changes) {
        for (auto& [key, change] : changes) {
            std::swap(change.before, change.after);
        }
        return changes;
    };
    Edit back{swapped(things), swapped(joints),   swapped(scripts),
              settings,        swapped(terrains), swapped(patches)};
    if (back.settings) {
        std::swap(back.settings->before, back.settings->after);
    }
    return back;
}

void Edit::extend(Edit next) {
    extend_each(things, next.things);
    extend_each(joints, next.joints);
    extend_each(scripts, next.scripts);
    extend_each(terrains, next.terrains);
    extend_each(patches, next.patches);
    if (next.settings) {
        settings = {settings ? settings->before : next.settings->before, next.settings->after};
    }
    if (settings && settings->before == settings->after) {
        settings.reset();
    }
}

void Edit::drop_idle() {
    drop_each_idle(things);
    drop_each_idle(joints);
    drop_each_idle(scripts);
    drop_each_idle(terrains);
    drop_each_idle(patches);
    if (settings && settings->before == settings->after) {
        settings.reset();
    }
}

void Edit::save(SnapshotWriter& out) const {
    out.write(things);
    out.write(joints);
    out.write(settings);
    out.write(terrains);
    out.write(patches);
    out.write(gesture);
    if (!out.is_for_hashing()) {
        out.write(scripts);
    }
}

void Edit::load(SnapshotReader& in) {
    in.read(things);
    in.read(joints);
    in.read(settings);
    in.read(terrains);
    in.read(patches);
    in.read(gesture);
    in.read(scripts);
}

bool History::ends_with(std::uint32_t gesture) const {
    return gesture != 0 && can_undo() && !can_redo() && edits_.back().gesture == gesture;
}

Edit History::abandon(std::uint32_t gesture) {
    if (!ends_with(gesture)) {
        return {};
    }
    Edit back = edits_.back().inverse();
    forget_last();
    return back;
}

void History::forget_last() {
    edits_.resize(--done_);
    std::ranges::move(set_aside_, std::back_inserter(edits_));
    set_aside_.clear();
}

void History::record(Edit edit) {
    if (ends_with(edit.gesture)) {
        edits_.back().extend(std::move(edit));
        if (edits_.back().empty()) {
            forget_last();
        }
        return;
    }
    set_aside_.clear();
    if (edit.gesture != 0) {
        std::ranges::move(edits_ | std::views::drop(done_), std::back_inserter(set_aside_));
    }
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
