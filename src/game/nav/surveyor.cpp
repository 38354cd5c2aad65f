#include "game/nav/surveyor.hpp"

#include "world/embodiment.hpp"

namespace romp::nav {
namespace {

constexpr struct {
    /// A loose thing that is lower or faster than this is left to be kicked aside or dodged.
    float lowest_obstacle = 0.25f;
    float fastest_obstacle = 0.3f;
    /// An obstacle that has only trembled is where it was.
    float places_a_metre = 16;
    /// What is swept along an arc is a little slimmer than the walker, and clear of the ground.
    float slimness = 0.8f;
    float lift = 0.15f;
    // Work is counted in steps of a search.
    int site_work = 4;
    int baking_work = 900;
    std::size_t effort_a_unit_of_work = 24;
} survey_tuning;

bool meet(const Bounds& first, const Bounds& second) {
    return glm::all(
        glm::lessThanEqual(glm::max(first.low, second.low), glm::min(first.high, second.high)));
}

/// Adding 0 makes the two zeros the same.
std::uint64_t hash_at(const Pose& pose, std::uint64_t seed, std::optional<float> coarseness = {}) {
    const Quat& turn = pose.rotation;
    std::array numbers{pose.position.x, pose.position.y, pose.position.z, turn.x,
                       turn.y,          turn.z,          turn.w};
    for (float& number : numbers) {
        number = (coarseness ? std::round(number * *coarseness) : number) + 0.0f;
    }
    return hash_of(std::as_bytes(std::span(numbers)), seed);
}

/// Of a terrain's chunk, only the heights near the box count, so that a brush spoils few tiles.
std::uint64_t hash_of_shape(const Physics& physics, BodyId body, const Bounds& near) {
    const Solid& field = physics.shape(body).front();
    if (field.kind != Solid::Kind::field) {
        return physics.shape_hash(body);
    }
    const auto side = static_cast<int>(std::sqrt(field.heights.size()));
    const auto corner_at = [&](Vec3 point, float rounding) {
        const Vec3 cells = (point - physics.pose(body) * field.pose.position) / field.half_size;
        return glm::clamp(glm::ivec2(glm::floor(Vec2(cells.x, cells.z) + rounding)), 0, side - 1);
    };
    const glm::ivec2 first = corner_at(near.low, 0);
    const glm::ivec2 last = corner_at(near.high, 1);
    std::uint64_t hash = hash_at({field.half_size}, 0);
    for (int row = first.y; row <= last.y; ++row) {
        const std::span<const float> heights = field.heights;
        hash = hash_of(std::as_bytes(heights.subspan(row * side + first.x, last.x - first.x + 1)),
                       hash);
    }
    return hash;
}

} // namespace

// In Build every body is fixed and solid, so it is the thing that says what it would be in Play.
Surveyor::Role Surveyor::role_of(BodyId body) const {
    const BodyTraits& traits = physics_.traits(body);
    const Thing* thing = things_.find(traits.owner);
    if (thing == nullptr) {
        return Role::ground;
    }
    const bool is_intangible = thing->is_marker() || is_trigger(thing->origin, *thing->block) ||
                               thing->origin.body.collision == Body::Collision::none;
    if (is_intangible || thing->block->is_creature() ||
        thing->handling == Thing::Handling::carried ||
        thing->handling == Thing::Handling::fetched) {
        return Role::none;
    }
    if (!thing->loose && !traits.is_loose()) {
        return Role::ground;
    }
    const bool is_in_the_way =
        glm::length(physics_.velocity(body).linear) < survey_tuning.fastest_obstacle &&
        physics_.bounds(body).size().y >= survey_tuning.lowest_obstacle;
    return is_in_the_way ? Role::obstacle : Role::none;
}

Site Surveyor::site_of(const Grid& grid, Square tile) const {
    const Bounds reach = grid.reach_of(tile);
    Site site{.tile = tile, .work = survey_tuning.site_work};
    if (!marks_.volumes.empty()) {
        std::vector<Volume>& volumes = site.volumes.emplace();
        site.fingerprint = 1;
        for (const auto& [id, mark] : marks_.volumes) {
            ++site.work;
            if (const Volume volume = volume_of(id); meet(volume.bounds(), reach)) {
                volumes.push_back(volume);
                site.fingerprint += hash_at(volume.pose, hash_at({volume.size}, 0));
            }
        }
        if (volumes.empty()) {
            return site;
        }
    }
    for (const BodyId body : physics_.bodies_within(reach)) {
        ++site.work;
        if (const Role role = role_of(body); role != Role::none) {
            const bool is_ground = role == Role::ground;
            (is_ground ? site.ground : site.obstacles).push_back(body);
            site.fingerprint +=
                hash_at(physics_.pose(body),
                        hash_of_shape(physics_, body, reach) + std::to_underlying(role),
                        is_ground ? std::nullopt : std::optional(survey_tuning.places_a_metre));
        }
    }
    return site;
}

std::pair<Baked, int> Surveyor::bake(const Grid& grid, const Site& site) const {
    if (site.ground.empty()) {
        return {};
    }
    const Bounds reach = grid.reach_of(site.tile);
    Voxels voxels(grid, site.tile);
    for (const BodyId body : site.ground) {
        physics_.trace_surface(body, reach, [&](std::span<const Vec3> corners, bool is_convex) {
            voxels.add(corners, is_convex ? Voxels::Stuff::lump : Voxels::Stuff::sheet);
        });
    }
    for (const BodyId body : site.obstacles) {
        physics_.trace_surface(body, reach, [&](std::span<const Vec3> corners, bool /*is_convex*/) {
            voxels.add(corners, Voxels::Stuff::obstacle);
        });
    }
    return {nav::bake(voxels, site.volumes),
            survey_tuning.baking_work +
                static_cast<int>(voxels.effort() / survey_tuning.effort_a_unit_of_work)};
}

Volume Surveyor::volume_of(ThingId id) const {
    return {mover_.pose(id), marks_.volumes.at(id).size * things_.at(id).look.scale()};
}

Arc Surveyor::arc_of(ThingId link) const {
    const NavLink& authored = marks_.links.at(link);
    const Pose pose = mover_.pose(link);
    return {authored.kind, pose.position, pose * authored.to, authored.arc};
}

std::vector<Mouth> Surveyor::mouths() const {
    std::vector<Mouth> all;
    for (const auto& [id, link] : marks_.links) {
        const Arc arc = arc_of(id);
        all.push_back({id, arc, true, link.both_ways});
        all.push_back({id, {arc.kind, arc.to, arc.from, arc.rise}, link.both_ways, true});
    }
    std::ranges::stable_sort(all, {}, [](const Mouth& mouth) { return mouth.arc.from.x; });
    return all;
}

bool Surveyor::is_clear(const Arc& arc, Gauge gauge, ThingId link) const {
    const float top = std::max(gauge.height, 2 * survey_tuning.lift);
    const float radius = std::clamp(survey_tuning.slimness * gauge.radius, 0.02f,
                                    0.45f * (top - survey_tuning.lift));
    const Shape walker{
        Solid::capsule(y_axis * (survey_tuning.lift + radius), y_axis * (top - radius), radius)};
    const std::vector<Vec3> points = arc.outline();
    Bounds swept;
    for (const Vec3 point : points) {
        swept.add(bounds_of(walker, {point}));
    }
    std::vector<ThingId> passed{link};
    for (const BodyId body : physics_.bodies_within(swept)) {
        if (role_of(body) == Role::none) {
            passed.push_back(physics_.traits(body).owner);
        }
    }
    const Ignored ignored(passed);
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Vec3 from = points[index - 1];
        if (physics_.cast_shape(walker, {from}, points[index] - from, ignored)) {
            return false;
        }
    }
    return true;
}

} // namespace romp::nav
