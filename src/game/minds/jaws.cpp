#include "game/minds/jaws.hpp"

#include "game/mover.hpp"

namespace romp::minds {
namespace {

constexpr struct {
    float biggest = 0.75f;
    float bite = 0.35f; ///< The share of its radius that is inside the mouth.
    /// It is drawn to the mouth no faster than this, so that it doesn't jump there.
    float scooping_speed = 5;
} jaws_tuning;

bool is_in_jaws(const Surroundings& world, ThingId id) {
    const Thing* thing = world.things.find(id);
    return thing != nullptr && thing->handling == Thing::Handling::fetched;
}

} // namespace

bool can_carry(const Surroundings& world, ThingId thing) {
    const Thing* found = world.things.find(thing);
    if (found == nullptr || !found->loose || found->block->is_creature() ||
        found->handling != Thing::Handling::none || !world.joints.of(thing).empty() ||
        !world.things.family().children_of(thing).empty()) {
        return false;
    }
    const Vec3 size = bounds_of(found->shape()).size();
    return std::max({size.x, size.y, size.z}) <= jaws_tuning.biggest;
}

bool keep_hold(const Surroundings& world, const Figure& carrier, ThingId thing) {
    if (!is_in_jaws(world, thing)) {
        return false;
    }
    const Rig& rig = *world.creatures.find(carrier.id)->rig;
    const Rig::Bone& head = rig.bones[rig.head];
    const Vec3 mouth =
        rig.upright
            ? carrier.position + carrier.forward * carrier.half_length + y_axis * rig.hip_height
            : world.creatures.poses(carrier.id)[rig.head] * (head.tip - head.joint);
    const BodyId body = world.things.at(thing).body;
    const Bounds shape = bounds_of(world.physics.shape(body));
    const float radius = std::min(shape.size().x, shape.size().z) / 2;
    Vec3 middle =
        mouth + carrier.forward * ((1 - jaws_tuning.bite) * radius) - y_axis * (0.3f * radius);
    middle.y = std::max(middle.y, carrier.position.y + shape.size().y / 2);

    const Vec3 now = world.physics.pose(body) * shape.centre();
    const Vec3 next = now + carrier.velocity * tick_seconds +
                      limit_length(middle - now, jaws_tuning.scooping_speed * tick_seconds);
    const Quat rotation =
        blend(world.physics.pose(body).rotation, turn_by_yaw(yaw_of(carrier.forward)), 0.2f);
    world.physics.guide(body, {next - rotation * shape.centre(), rotation});
    return true;
}

void let_go(const Surroundings& world, Mind& mind) {
    if (mind.order && mind.order->errand == Order::Errand::carrying) {
        mind.order->errand = Order::Errand::fetching;
        if (is_in_jaws(world, mind.order->target)) {
            world.things.set_handling(mind.order->target, Thing::Handling::none);
        }
    }
}

} // namespace romp::minds
