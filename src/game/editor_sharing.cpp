// `Editor`: several players' steps of undo, and keeping a copy of a level in step with the real
// one.
#include "game/editor.hpp"
#include "game/land/land.hpp"
#include "world/level_changes.hpp"

namespace romp {
namespace {

template <class Id, class T>
std::optional<T> entry_of(const Table<Id, T>& entries, const Id& id) {
    const T* entry = entries.find(id);
    return entry != nullptr ? std::optional(*entry) : std::nullopt;
}

/// The outcomes of those changes that would start from what is there now.
template <class Id, class T>
Table<Id, std::optional<T>> undisturbed(const Table<Id, Change<T>>& changes,
                                        const Table<Id, T>& entries) {
    Table<Id, std::optional<T>> outcomes;
    for (const auto& [id, change] : changes) {
        if (entry_of(entries, id) == change.before) {
            outcomes.set(id, change.after);
        }
    }
    return outcomes;
}

template <class Id, class T>
Table<Id, Change<T>> changes_to(const Table<Id, T>& entries,
                                const Table<Id, std::optional<T>>& outcomes) {
    Table<Id, Change<T>> changes;
    for (const auto& [id, outcome] : outcomes) {
        changes.set(id, {entry_of(entries, id), outcome});
    }
    return changes;
}

Edit edit_making(const Level& level, const LevelChanges& changes) {
    return {changes_to(level.things, changes.things),
            changes_to(level.joints, changes.joints),
            changes_to(level.scripts, changes.scripts),
            changes.settings.transform(
                [&](const Settings& after) { return Change<Settings>{level.settings, after}; }),
            changes_to(level.land.terrains, changes.land.terrains),
            changes_to(level.land.patches, changes.land.patches)};
}

} // namespace

History& Editor::history() {
    const PlayerId player = std::max(journal_.actor(), PlayerId::first);
    if (History* own = state_.histories.find(player)) {
        return *own;
    }
    state_.is_shared |= player != PlayerId::first;
    return state_.histories.set(player, {});
}

Editor::Steps Editor::steps(PlayerId player) const {
    if (const Steps* told = mirrored_steps_.find(player)) {
        return *told;
    }
    const History* own = state_.histories.find(player);
    return own != nullptr ? Steps{own->can_undo(), own->can_redo()} : Steps{};
}

bool Editor::may_edit() const {
    return !std::ranges::contains(state_.onlookers, journal_.actor());
}

void Editor::let_edit(PlayerId player, bool may) {
    std::erase(state_.onlookers, player);
    if (!may) {
        state_.onlookers.push_back(player);
    }
}

Edit Editor::retrace(Edit step) {
    if (state_.is_shared) {
        command::Revise revise = still_true(step);
        // The step has the things that rode on the ground already.
        const LevelChanges land{.land =
                                    spelt_out(state_.level.land, std::exchange(revise.land, {}))};
        step = accepts(revise) ? edit_for(revise) : Edit{};
        if (can_reshape(state_.level.land, land.land)) {
            step.extend(edit_making(state_.level, land));
        }
        step.drop_idle();
    }
    apply(step);
    return step;
}

command::Revise Editor::still_true(const Edit& step) const {
    const Level& level = state_.level;
    command::Revise revise{.things = undisturbed(step.things, level.things),
                           .joints = undisturbed(step.joints, level.joints),
                           .scripts = undisturbed(step.scripts, level.scripts),
                           .land = {undisturbed(step.terrains, level.land.terrains),
                                    undisturbed(step.patches, level.land.patches)}};
    if (step.settings && step.settings->before == level.settings) {
        revise.settings = step.settings->after;
    }
    // What comes back may have leant on something that another player has taken away.
    const auto is_gone = [&](ThingId id) {
        return id != ThingId::none && after(revise, id) == nullptr;
    };
    for (auto& [id, placement] : revise.things) {
        if (placement && is_gone(placement->parent)) {
            placement->parent = ThingId::none;
        }
    }
    for (const JointId id : revise.joints.ids()) {
        const std::optional<Joint>& joint = revise.joints.at(id);
        if (joint && std::ranges::any_of(joint->ends, is_gone, &JointEnd::thing)) {
            revise.joints.erase(id);
        }
    }
    // A block that came in with a pasted thing stays while anyone else's thing is made of it.
    const auto is_still_needed = [&](const ScriptKey& key) {
        const auto goes_with_it = [&](const auto& entry) {
            const Change<Placement>& change = entry.second;
            return change.before && !change.after && change.before->block == key.name;
        };
        const auto stays = [&](const auto& entry) {
            return entry.second.block == key.name && !is_gone(entry.first);
        };
        return key.owner == ScriptKey::Owner::block &&
               std::ranges::any_of(step.things, goes_with_it) &&
               std::ranges::any_of(level.things, stays);
    };
    for (const ScriptKey& key : revise.scripts.ids()) {
        if (revise.scripts.at(key) ? is_gone(key.thing) : is_still_needed(key)) {
            revise.scripts.erase(key);
        }
    }
    return revise;
}

void Editor::catch_up(const LevelChanges& changes) {
    apply(edit_making(state_.level, changes));
    state_.level.unknown = changes.unknown.value_or(state_.level.unknown);
}

void Editor::mirror(const LevelChanges& changes) {
    const Settings running = state_.running;
    write(edit_making(state_.level, changes));
    change_settings(running);
    // A script's thing may be one that has yet to arrive.
    for (const auto& [key, script] : changes.scripts) {
        state_.level.scripts.put(key, script);
    }
    state_.level.unknown = changes.unknown.value_or(state_.level.unknown);
}

void Editor::mirror(const Settings& running, std::uint32_t starts) {
    state_.running = running;
    things_.set_loose_props(running.grounds.loose_props);
    state_.starts = starts;
}

} // namespace romp
