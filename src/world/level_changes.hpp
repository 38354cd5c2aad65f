// What turns one level into another. It is how a copy of a level is kept in step with the real one.
#pragma once

#include "terrain/reshaping.hpp"
#include "world/level.hpp"

namespace romp {

/// Nothing removes an entry.
struct LevelChanges {
    Table<ThingId, std::optional<Placement>> things;
    Table<JointId, std::optional<Joint>> joints;
    Table<ScriptKey, std::optional<Script>> scripts;
    std::optional<Settings> settings;
    Reshaping land;
    std::optional<Unknown> unknown;

    /// If it is known that no other things differ, `only` saves comparing them all.
    static LevelChanges between(const Level& from, const Level& to,
                                const PooledSet<ThingId>* only = nullptr);

    bool empty() const {
        return things.empty() && joints.empty() && scripts.empty() && !settings && land.empty() &&
               !unknown;
    }
    void apply_to(Level& level) const;

    void fields(this auto& self, auto&& field) {
        field("things", self.things);
        field("joints", self.joints);
        field("scripts", self.scripts);
        field("settings", self.settings);
        field("land", self.land);
        field("unknown", self.unknown);
    }
};

} // namespace romp
