#include "game/matter/ruin.hpp"

#include "game/matter/support.hpp"

namespace romp {
namespace {

/// Straight up from `pose`, until it is no longer deep inside another thing.
Pose clear_of_others(const Physics& physics, ThingId id, const Thing& thing, Pose pose) {
    constexpr float core_size = 0.7f;
    constexpr int most_steps = 30;
    const Bounds bounds = bounds_of(thing.shape());
    const Shape core{
        Solid::box(bounds.centre(), glm::max(bounds.size() * (core_size / 2), 0.02f), 0)};
    const auto is_in_the_way = [](const Touch& touch) { return touch.owner != ThingId::none; };
    for (int step = 0;
         step < most_steps && std::ranges::any_of(physics.overlaps(core, pose, id), is_in_the_way);
         ++step) {
        pose.position.y += 0.25f;
    }
    return pose;
}

} // namespace

void Ruin::befall(ThingId id, Wear wear, Remains remains) const {
    if (!things.at(id).is_ruined()) {
        loosen_what_stands_on(id, things, physics);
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
        physics.set_pose(thing.body, thing.is_fixed()
                                         ? *whole_at
                                         : clear_of_others(physics, id, thing, *whole_at));
        physics.set_velocity(thing.body, {});
        joints.rejoin(id);
        family.bind({id});
    }
}

} // namespace romp
