#include "game/matter/support.hpp"

namespace romp {
namespace {

/// How near a thing's underside must be to what it stands on.
constexpr float standing_gap = 0.06f;

bool may_come_loose(const Thing& thing) {
    return thing.is_fixed() && !thing.is_scenery() && thing.handling == Thing::Handling::none &&
           thing.origin.parent == ThingId::none && !thing.block->is_creature();
}

/// The solid bodies whose tops meet the underside of `body`.
PooledList<BodyId> bodies_under(BodyId body, const Physics& physics) {
    const Bounds bounds = physics.bounds(body);
    const Vec3 gap = y_axis * standing_gap;
    PooledList<BodyId> under = physics.bodies_within(
        {bounds.low - gap, Vec3(bounds.high.x, bounds.low.y, bounds.high.z) + gap});
    std::erase_if(under, [&](BodyId other) {
        return physics.bounds(other).high.y > bounds.low.y + standing_gap;
    });
    return under;
}

bool stands_only_on(BodyId body, BodyId support, const Physics& physics) {
    const Bounds bounds = physics.bounds(body);
    if (bounds.low.y < physics.ground_height(bounds.centre()) + standing_gap) {
        return false;
    }
    const PooledList<BodyId> under = bodies_under(body, physics);
    return std::ranges::contains(under, support) && std::ranges::all_of(under, [&](BodyId other) {
               return other == support || physics.traits(other).is_loose();
           });
}

void loosen(ThingId id, Things& things) {
    const Thing& thing = things.at(id);
    if (std::optional<Remains> remains = thing.remains) {
        remains->loose = true;
        return things.set_remains(id, std::move(remains));
    }
    Placement placement = thing.origin;
    placement.body.motion = Body::Motion::loose;
    things.revise(id, placement);
}

} // namespace

void loosen_what_stands_on(ThingId id, Things& things, const Physics& physics) {
    for (std::vector supports{id}; !supports.empty();) {
        const Thing* support = things.find(supports.back());
        supports.pop_back();
        if (support == nullptr || support->body == BodyId::none) {
            continue;
        }
        const BodyId below = support->body;
        const Bounds bounds = physics.bounds(below);
        const Vec3 gap = y_axis * standing_gap;
        for (const BodyId body : physics.bodies_within(
                 {Vec3(bounds.low.x, bounds.high.y, bounds.low.z) - gap, bounds.high + gap})) {
            const ThingId above = physics.traits(body).owner;
            if (const Thing* thing = things.find(above); thing != nullptr &&
                                                         may_come_loose(*thing) &&
                                                         stands_only_on(body, below, physics)) {
                loosen(above, things);
                supports.push_back(above);
            }
        }
    }
}

} // namespace romp
