// Who made each thing and joint that isn't the level's, so that spawns can be limited, and taken
// away with their script.
#pragma once

#include "game/scripts/script_run.hpp"
#include "world/joint.hpp"

namespace romp {

class Belongings {
public:
    /// What a recipe makes outlasts its thing, and still counts against the recipe.
    struct Maker {
        RunId run = RunId::none;
        LuaHeap::Payer source = 0;

        void fields(this auto& self, auto&& field) {
            field("run", self.run);
            field("source", self.source);
        }
    };

    static constexpr int most_for_a_run = 200;
    static constexpr int most_for_a_source = 2000;

    bool has_room(Maker maker) const;
    void add(ThingId thing, Maker maker);
    /// `living` lets it forget the joints that have gone.
    void add(JointId joint, Maker maker, const JointSet& living);
    void forget(ThingId thing);
    void hand_over(RunId from, Maker to);

    const Maker* maker_of(ThingId thing) const { return things_.find(thing); }
    const Maker* maker_of(JointId joint) const { return joints_.find(joint); }
    std::vector<ThingId> things_of(RunId run) const;
    /// Some may have gone.
    std::vector<JointId> joints_of(RunId run) const;

    void save(SnapshotWriter& out) const;
    void load(SnapshotReader& in);

private:
    void count(ThingId thing, Maker maker);

    Table<ThingId, Maker> things_;
    Table<JointId, Maker> joints_;
    // These two are made from `things_`.
    PooledMap<RunId, PooledSet<ThingId>> by_run_;
    PooledMap<LuaHeap::Payer, int> by_source_;
};

} // namespace romp
