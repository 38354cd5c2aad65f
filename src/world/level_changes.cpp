#include "world/level_changes.hpp"

namespace romp {
namespace {

template <class Id, class T>
void note_difference(Table<Id, std::optional<T>>& changes, const Table<Id, T>& from,
                     const Table<Id, T>& to, const Id& id) {
    const T* before = from.find(id);
    const T* after = to.find(id);
    if (after == nullptr ? before != nullptr : before == nullptr || *before != *after) {
        changes.set(id, after != nullptr ? std::optional(*after) : std::nullopt);
    }
}

template <class Id, class T>
void note_differences(Table<Id, std::optional<T>>& changes, const Table<Id, T>& from,
                      const Table<Id, T>& to) {
    for (const auto& [id, entry] : to) {
        note_difference(changes, from, to, id);
    }
    for (const auto& [id, entry] : from) {
        if (!to.contains(id)) {
            changes.set(id, std::nullopt);
        }
    }
}

} // namespace

LevelChanges LevelChanges::between(const Level& from, const Level& to,
                                   const PooledSet<ThingId>* only) {
    LevelChanges changes{.land = difference(from.land, to.land)};
    if (only == nullptr) {
        note_differences(changes.things, from.things, to.things);
    } else {
        for (const ThingId id : *only) {
            note_difference(changes.things, from.things, to.things, id);
        }
    }
    note_differences(changes.joints, from.joints, to.joints);
    note_differences(changes.scripts, from.scripts, to.scripts);
    if (from.settings != to.settings) {
        changes.settings = to.settings;
    }
    if (from.unknown != to.unknown) {
        changes.unknown = to.unknown;
    }
    return changes;
}

void LevelChanges::apply_to(Level& level) const {
    for (const auto& [id, placement] : things) {
        level.things.put(id, placement);
    }
    for (const auto& [id, joint] : joints) {
        level.joints.put(id, joint);
    }
    for (const auto& [key, script] : scripts) {
        level.scripts.put(key, script);
    }
    reshape(level.land, land);
    if (settings) {
        level.settings = *settings;
    }
    if (unknown) {
        level.unknown = *unknown;
    }
}

} // namespace romp
