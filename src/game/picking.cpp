#include "game/picking.hpp"

#include "game/water/waters.hpp"

namespace romp {
namespace {

constexpr float reach = 1000;

/// The nearest limb of someone who has no ragdoll for the physics to find.
std::optional<Touch> cast_at_limbs(const World& world, const Ray& ray, ThingId id) {
    const Creature* creature = world.creatures().find(id);
    if (creature == nullptr || creature->ragdoll) {
        return std::nullopt;
    }
    const Vec3 middle = world.physics().centre_of_mass(world.things().at(id).body);
    if (glm::length(glm::cross(middle - ray.origin, ray.direction)) >
        creature->rig->height + 2 * creature->rig->wheelbase) {
        return std::nullopt;
    }
    std::optional<Touch> nearest;
    const BonePoses poses = world.creatures().poses(id);
    for (std::size_t bone = 0; bone < poses.size(); ++bone) {
        if (const auto touch =
                world.physics().cast_ray_at(creature->rig->bones[bone].shape, poses[bone], ray,
                                            nearest ? nearest->distance : reach)) {
            nearest = touch;
            nearest->owner = id;
        }
    }
    return nearest;
}

std::optional<Touch> cast_at_creatures(const World& world, const Ray& ray, const Ignored& ignored) {
    std::optional<Touch> nearest;
    for (const auto& [id, creature] : world.creatures().all()) {
        const std::optional<Touch> limb = cast_at_limbs(world, ray, id);
        if (limb && (!nearest || limb->distance < nearest->distance) &&
            !std::ranges::binary_search(ignored.things, id)) {
            nearest = limb;
        }
    }
    return nearest;
}

} // namespace

std::optional<Pick> pick(const World& world, const Ray& ray, float slack) {
    return pick(world, ray, {}, slack);
}

std::optional<Pick> pick(const World& world, const Ray& ray, std::span<const ThingId> ignored,
                         float slack) {
    const Physics& physics = world.physics();
    Ignored passed(ignored);
    passed.triggers = false;
    std::optional<Touch> hit = physics.cast_ray(ray, reach, passed);
    // In Build nobody's arms leave their sides, so there is no need to try everyone.
    if (const std::optional<Touch> limb =
            world.editor().is_building()
                ? cast_at_limbs(world, ray, hit ? hit->owner : ThingId::none)
                : cast_at_creatures(world, ray, passed)) {
        // The body that stands in for someone on their feet is bigger than they are.
        if (!hit || limb->distance < hit->distance || hit->owner == limb->owner) {
            hit = limb;
        }
    }
    if (slack > 0 && (!hit || hit->owner == ThingId::none)) {
        // The slack comes in a few sizes, so that the physics can use its shapes again.
        const float radius = std::ceil(std::min(slack, 1.0f) * 20) / 20;
        const auto near = physics.cast_shape({Solid::sphere({}, radius)}, {ray.origin},
                                             ray.direction * (hit ? hit->distance : reach), passed);
        if (near && near->owner != ThingId::none) {
            hit = near;
        }
    }
    // Things can be picked through water, but in Play its bed can't.
    if ((!hit || hit->owner == ThingId::none) && !world.editor().is_building()) {
        if (const auto water = world.systems().waters->cast_at(ray, hit ? hit->distance : reach)) {
            return Pick{ThingId::none, *water, y_axis};
        }
    }
    return hit.transform(
        [](const Touch& touch) { return Pick{touch.owner, touch.point, touch.normal}; });
}

} // namespace romp
