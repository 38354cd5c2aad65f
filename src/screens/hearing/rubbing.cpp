#include "screens/hearing/rubbing.hpp"

#include "base/sort_stably.hpp"
#include "game/hearing/linings.hpp"
#include "game/systems.hpp"

namespace romp {
namespace {

constexpr struct {
    float reach = 30;
    std::size_t most_tried = 12;
    std::size_t most_things = 4;
    float slowest = 0.15f; ///< Metres a second.
    float half_level_speed = 2;
    float fastest_bounce = 0.6f;
    float gap = 0.04f;
    float crate_size = 0.8f;
} rubbing_tuning;

struct Mobile {
    BodyId body = BodyId::none;
    float prominence = 0;
};

PooledList<Mobile> mobiles_near(const Systems& systems, Vec3 ears) {
    const Physics& physics = systems.physics;
    PooledList<Mobile> mobiles;
    if (physics.awake_count() == 0) {
        return mobiles;
    }
    for (const BodyId body :
         physics.bodies_within({ears - rubbing_tuning.reach, ears + rubbing_tuning.reach})) {
        if (!physics.traits(body).is_loose() || physics.is_asleep(body)) {
            continue;
        }
        const float speed = glm::length(flat(physics.velocity(body).linear));
        const Thing* thing = speed > rubbing_tuning.slowest
                                 ? systems.things.find(physics.traits(body).owner)
                                 : nullptr;
        if (thing != nullptr && !thing->block->is_creature()) {
            mobiles.push_back(
                {body, speed / (1 + glm::distance(physics.pose(body).position, ears))});
        }
    }
    sort_stably(mobiles, std::greater(), &Mobile::prominence);
    return mobiles;
}

Vec3 velocity_at(const Physics& physics, BodyId body, Vec3 point) {
    const Velocity velocity = physics.velocity(body);
    return velocity.linear + glm::cross(velocity.angular, point - physics.centre_of_mass(body));
}

/// False if it is in the air, or only riding.
bool add_rubbing(const Systems& systems, BodyId body, PooledList<Rubbing>& found) {
    const Physics& physics = systems.physics;
    const ThingId id = physics.traits(body).owner;
    const Vec3 middle = physics.centre_of_mass(body);
    const Bounds bounds = physics.bounds(body);
    const float height = middle.y - bounds.low.y;
    const auto floor = physics.cast_ray({middle, -y_axis}, 1.5f * height + rubbing_tuning.gap, id);
    // On a slope, the nearest of the floor isn't straight below.
    const float clearance = floor ? floor->distance * floor->normal.y : 0;
    if (!floor || clearance > height + rubbing_tuning.gap) {
        return false;
    }
    const Vec3 contact = middle - floor->normal * clearance;
    const Vec3 floors_own = velocity_at(physics, floor->body, contact);
    const Vec3 travel = physics.velocity(body).linear - floors_own;
    if (std::abs(glm::dot(travel, floor->normal)) > rubbing_tuning.fastest_bounce) {
        return false;
    }
    const float speed = glm::length(travel);
    const float slip =
        std::min(glm::length(velocity_at(physics, body, contact) - floors_own), speed);
    const Thing* under = systems.things.find(floor->owner);
    const float hardness =
        1 - absorption_of(under != nullptr ? under->substance() : Substance::dirt).y;
    const float size = glm::length(bounds.size()) / std::numbers::sqrt3_v<float>;
    const std::size_t before = found.size();
    for (const auto& [cue, part] : {std::pair{Cue::scrape, slip}, {Cue::roll, speed - slip}}) {
        if (part > rubbing_tuning.slowest) {
            const float level = part / (part + rubbing_tuning.half_level_speed);
            const float bulk = std::clamp(size / rubbing_tuning.crate_size, 0.15f, 3.0f);
            found.push_back({id,
                             {.cue = cue,
                              .position = contact,
                              .loudness = level * hardness * std::sqrt(bulk),
                              .substance = systems.things.at(id).substance(),
                              .pitch = (0.75f + 0.5f * level) * std::pow(bulk, -0.3f)}});
        }
    }
    return found.size() > before;
}

} // namespace

PooledList<Rubbing> find_rubbing(const Systems& systems, const Listener& listener) {
    PooledList<Rubbing> found;
    std::size_t things = 0;
    for (const Mobile& mobile :
         mobiles_near(systems, listener.position) | std::views::take(rubbing_tuning.most_tried)) {
        if (things < rubbing_tuning.most_things && add_rubbing(systems, mobile.body, found)) {
            ++things;
        }
    }
    return found;
}

} // namespace romp
