// `Breaking`: which of a tick's bumps are blows.
#include "base/sort_stably.hpp"
#include "game/matter/breaking.hpp"
#include "game/matter/support.hpp"

namespace romp {
namespace {

constexpr struct {
    float slowest = 1.5f;
    /// A thing of this mass strikes as hard as its speed says, as does anything fixed.
    float ball_mass = 40;
    float least_heft = 0.3f; ///< But for a piece.
    float most_heft = 1.5f;
    float rubber_heft = 0.6f;
    /// The hand moves things faster than any arm could.
    float fastest_carried = 8;
    float newborn_seconds = 2;
    float fresh_piece_seconds = 0.2f;
    std::size_t most_in_a_tick = 6;
    /// The share of its speed that a striker spends, if it only just breaks what it hits.
    float striker_spends = 0.55f;
    /// How much of the speed that it had comes back to what gives way.
    float struck_keeps = 0.7f;
} bump_tuning;

} // namespace

void Breaking::tick() {
    // By index, since a thing that comes loose may raise more.
    for (std::size_t next = 0; next < world_.journal.coming().size(); ++next) {
        const Event& event = world_.journal.coming()[next];
        if (event.kind == Event::Kind::picked_up || event.kind == Event::Kind::hit) {
            loosen_what_stands_on(event.thing, world_.things, world_.physics);
        }
    }
    struct Candidate {
        Hit hit;
        const Bump* bump;
        std::size_t side;
    };
    std::vector<Candidate> candidates;
    for (const Bump& bump : world_.dynamics.bumps()) {
        for (std::size_t side = 0; side < 2 && bump.speed > bump_tuning.slowest; ++side) {
            if (const std::optional<Hit> hit = hit_from(bump, side)) {
                candidates.push_back({*hit, &bump, side});
            }
        }
    }
    sort_stably(candidates, std::greater(),
                [](const Candidate& each) { return each.hit.severity; });

    std::vector<ThingId> done;
    for (const auto& [hit, bump, side] : candidates) {
        const std::optional<Stuffs::MakeUp> make_up = world_.stuffs.of(hit.thing);
        if (!make_up || done.size() == bump_tuning.most_in_a_tick ||
            std::ranges::contains(done, hit.thing)) {
            continue;
        }
        done.push_back(hit.thing);
        if (make_up->pattern() != Breakable::Pattern::dents && world_.debris.has_room()) {
            follow_through(*bump, side, hit.severity);
        }
        suffer(hit, *make_up);
    }
}

std::optional<Breaking::Hit> Breaking::hit_from(const Bump& bump, std::size_t side) const {
    const ThingId id = bump.things[side];
    const Thing* thing = world_.things.find(id);
    if (thing == nullptr || (thing->look.wear && std::has_single_bit(thing->look.wear->cells)) ||
        (!thing->block->breaks && !thing->origin.breakable && !thing->look.wear)) {
        return std::nullopt;
    }
    const Thing* other = world_.things.find(bump.things[1 - side]);
    if (const auto soft = other != nullptr ? other->softness() : std::nullopt;
        soft && !soft->is_cloth()) {
        return std::nullopt;
    }
    const auto is_settling_in = [&](const Thing* each) {
        return each != nullptr && !each->is_fixed() &&
               each->block->body.motion != BodyTraits::Motion::fast &&
               world_.journal.seconds_since(each->born) < bump_tuning.newborn_seconds;
    };
    const bool is_shot = other != nullptr && other->block->body.motion == BodyTraits::Motion::fast;
    if (!is_shot && std::abs(bump.normal.y) > 0.5f &&
        (is_settling_in(thing) || is_settling_in(other))) {
        return std::nullopt;
    }
    for (const ThingId each : bump.things) {
        const DebrisState::Piece* piece = world_.debris.find(each);
        if (piece != nullptr &&
            world_.journal.seconds_since(piece->since) < bump_tuning.fresh_piece_seconds) {
            return std::nullopt;
        }
    }

    float speed = bump.speed;
    float heft = 1;
    for (const Thing* each : {thing, other}) {
        if (each != nullptr && each->handling == Thing::Handling::carried) {
            speed = std::min(speed, bump_tuning.fastest_carried);
        }
    }
    if (other != nullptr && !other->is_fixed()) {
        heft = std::clamp(std::sqrt(other->mass() / bump_tuning.ball_mass),
                          other->is_piece() ? 0 : bump_tuning.least_heft, bump_tuning.most_heft);
    }
    if (other != nullptr && other->substance() == Substance::rubber) {
        heft *= bump_tuning.rubber_heft;
    }
    const std::optional<Stuffs::MakeUp> make_up = world_.stuffs.of(id);
    const float severity = make_up ? severity_of(id, *make_up, speed * heft) : 0;
    if (severity < 1) {
        return std::nullopt;
    }
    const Vec3 inward = side == 0 ? -bump.normal : bump.normal;
    const float others_speed = side == 0 ? bump.speed - bump.first_speed : bump.first_speed;
    const Vec3 others_size =
        other != nullptr ? bounds_of(other->shape()).size() : Vec3(Level::reach);
    return Hit{id,
               {.point = bump.point, .velocity = inward * speed, .by = bump.things[1 - side]},
               severity,
               progress(0, bump.speed, others_speed),
               (others_size.x + others_size.y + others_size.z) / 3};
}

void Breaking::follow_through(const Bump& bump, std::size_t side, float severity) {
    Physics& physics = world_.physics;
    const auto is_loose = [&](BodyId body) {
        return physics.has_body(body) && physics.traits(body).is_loose();
    };
    if (!is_loose(bump.bodies[1 - side])) {
        return;
    }
    for (std::size_t each = 0; each < 2; ++each) {
        if (is_loose(bump.bodies[each])) {
            const float keeps =
                each == side ? bump_tuning.struck_keeps : 1 - bump_tuning.striker_spends / severity;
            const float before = each == 0 ? bump.first_speed : bump.first_speed - bump.speed;
            Velocity velocity = physics.velocity(bump.bodies[each]);
            velocity.linear +=
                bump.normal * (keeps * (before - glm::dot(velocity.linear, bump.normal)));
            velocity.angular *= 1 - keeps;
            physics.set_velocity(bump.bodies[each], velocity);
        }
    }
}

} // namespace romp
