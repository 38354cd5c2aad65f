// Everything that is in the world right now, whether the level placed it or play made it.
#pragma once

#include "physics/physics.hpp"
#include "world/blocks.hpp"
#include "world/events.hpp"
#include "world/level.hpp"
#include "world/system.hpp"

namespace romp {

struct Thing {
    /// How it arrived. Its `block` and `asset` hold for as long as it lasts.
    Placement origin;
    Tick born = 0;
    /// None while another system stands in for it, as a ragdoll does.
    BodyId body = BodyId::none;
    /// Found again from `origin` after a load.
    const Block* block = nullptr;

    void fields(this auto& self, auto&& field) {
        field("origin", self.origin);
        field("born", self.born);
        field("body", self.body);
    }
};

struct ThingsState {
    Table<ThingId, Thing> things;
    std::uint32_t last_id = 0;

    void fields(this auto& self, auto&& field) {
        field("things", self.things);
        field("last_id", self.last_id);
    }
};

class Things final : public SystemWith<ThingsState> {
public:
    Things(const Blocks& blocks, Physics& physics, Journal& journal);

    /// From now on `system` adopts and forgets things. The last to ask is the first to forget.
    void tell(System& system) { told_.push_back(&system); }

    const Table<ThingId, Thing>& all() const { return state_.things; }
    const Thing* find(ThingId id) const { return state_.things.find(id); }
    const Thing& at(ThingId id) const { return state_.things.at(id); }
    /// Throws if the block isn't known.
    const Block& block_for(const Placement& placement) const;
    /// The id that the next new thing will get.
    ThingId next_id() const { return ThingId{state_.last_id + 1}; }
    /// Whether this many more things fit. Raises `no_room` if not.
    bool has_room_for(std::size_t count);

    /// The block must be known, and the id not in use.
    void add(ThingId id, const Placement& placement, const Velocity& velocity = {});
    /// Does nothing for a stale id.
    void remove(ThingId id);

    void give_body(ThingId id, const Pose& pose, const Velocity& velocity = {});
    void take_body(ThingId id);

    void load(SnapshotReader& in) override;

private:
    const Blocks& blocks_;
    Physics& physics_;
    Journal& journal_;
    std::vector<System*> told_;
};

} // namespace romp
