#include "game/matter/ruin.hpp"

namespace romp {

void Ruin::befall(ThingId id, Wear wear, Remains remains) const {
    if (!things.at(id).is_ruined()) {
        mover.stop_gliding(id);
        family.let_go(id);
        joints.part_from(id);
    }
    things.set_wear(id, std::move(wear));
    things.set_remains(id, std::move(remains));
}

void Ruin::undo(ThingId id) const {
    const Thing& thing = things.at(id);
    const std::optional<Pose> whole_at =
        thing.is_ruined() && thing.remains ? std::optional(thing.remains->whole_at) : std::nullopt;
    things.set_wear(id, {});
    things.set_remains(id, std::nullopt);
    if (whole_at) {
        physics.set_pose(thing.body, *whole_at);
        physics.set_velocity(thing.body, {});
        joints.rejoin(id);
        family.bind({id});
    }
}

} // namespace romp
