#include "game/picking.hpp"

namespace romp {
namespace {

constexpr float reach = 400;
/// No part of someone on their feet is farther than this from their middle.
constexpr float person_radius = 1.6f;

/// The nearest limb of anyone who has no ragdoll for the physics to find.
std::optional<Touch> cast_at_limbs(const World& world, const Ray& ray) {
    std::optional<Touch> nearest;
    for (const auto& [id, person] : world.people().all()) {
        if (person.ragdoll) {
            continue;
        }
        const Vec3 middle = world.physics().centre_of_mass(world.things().at(id).body);
        if (glm::length(glm::cross(middle - ray.origin, ray.direction)) > person_radius) {
            continue;
        }
        const BonePoses poses = world.people().poses(id);
        for (int bone = 0; bone < humanoid::bone_count; ++bone) {
            if (const auto touch = world.physics().cast_ray_at(
                    world.people().rig(person).bones[bone].shape, poses[bone], ray,
                    nearest ? nearest->distance : reach)) {
                nearest = touch;
                nearest->owner = id;
            }
        }
    }
    return nearest;
}

} // namespace

std::optional<Pick> pick(const World& world, const Ray& ray, float slack) {
    const Physics& physics = world.physics();
    std::optional<Touch> hit = physics.cast_ray(ray, reach, Ignored::only_the_unseen());
    if (const std::optional<Touch> limb = cast_at_limbs(world, ray)) {
        // The body that stands in for someone on their feet is bigger than they are.
        if (!hit || limb->distance < hit->distance || hit->owner == limb->owner) {
            hit = limb;
        }
    }
    if (slack > 0 && (!hit || hit->owner == ThingId::none)) {
        // The slack comes in a few sizes, so that the physics can use its shapes again.
        const float radius = std::ceil(std::min(slack, 1.0f) * 20) / 20;
        const auto near = physics.cast_shape({Solid::sphere({}, radius)}, {ray.origin},
                                             ray.direction * (hit ? hit->distance : reach),
                                             Ignored::only_the_unseen());
        if (near && near->owner != ThingId::none) {
            hit = near;
        }
    }
    return hit.transform(
        [](const Touch& touch) { return Pick{touch.owner, touch.point, touch.normal}; });
}

} // namespace romp
