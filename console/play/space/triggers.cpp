#include "play/space/triggers.hpp"

#include "play/world.hpp"

namespace romp::console {
namespace {

/// A thing enters once it is this far in, and leaves once it is this far out.
constexpr Number trigger_margin = 0.02;

bool is_within(const Actor& trigger, const Actor& visitor, Number margin) {
    const Number half = visitor.height() / 2;
    const Vec centre = visitor.position + Vec{0, half, 0};
    const Vec size{visitor.kind->radius + margin, half + margin, visitor.kind->radius + margin};
    if (trigger.kind == nullptr) {
        return meet(trigger.box, {centre - size, centre + size});
    }
    const Cylinder body{unturned(centre - trigger.position, trigger.facing), size.x, size.y};
    return std::ranges::any_of(world().level[trigger.kind->lumps], [&](const format::Lump& lump) {
        return overlaps(world().level.planes_of(lump), body);
    });
}

void announce_visit(Name event, const Actor& trigger, const Actor& visitor) {
    // A zone stands for the thing whose recipe made it.
    const bool stands_in = trigger.kind == nullptr && trigger.parent;
    world().scripts.raise({.name = event,
                           .subject = stands_in ? trigger.parent : trigger.id,
                           .thing = trigger.id,
                           .other = visitor.id});
}

} // namespace

void Triggers::tick() {
    visits_.remove_if([](const Visit& visit) {
        const bool has_left = (visit.trigger->has_moved || visit.visitor->has_moved) &&
                              !is_within(*visit.trigger, *visit.visitor, trigger_margin);
        if (has_left) {
            announce_visit(name_of("Left"), *visit.trigger, *visit.visitor);
        }
        return has_left;
    });
    for (const Actor* mover : world().actors.all()) {
        if (!mover->has_moved || (mover->traits & (Kind::loose | Kind::trigger)) == 0) {
            continue;
        }
        const bool is_trigger = mover->is(Kind::trigger);
        const Kind::Trait wanted = is_trigger ? Kind::loose : Kind::trigger;
        for (const Actor* other : world().actors.all()) {
            if (other->is(wanted) && meet(mover->box, other->box) && other != mover) {
                look_for_arrival(is_trigger ? *mover : *other, is_trigger ? *other : *mover);
            }
        }
    }
}

void Triggers::look_for_arrival(const Actor& trigger, const Actor& visitor) {
    const auto is_this = [&](const Visit& visit) {
        return visit.trigger == &trigger && visit.visitor == &visitor;
    };
    if (visits_.find(is_this) == nullptr && is_within(trigger, visitor, -trigger_margin) &&
        visits_.add({&trigger, &visitor}) != nullptr) {
        announce_visit(name_of("Entered"), trigger, visitor);
    }
}

void Triggers::forget(const Actor& actor) {
    visits_.remove_if([&](const Visit& visit) {
        if (visit.visitor == &actor) {
            announce_visit(name_of("Left"), *visit.trigger, actor);
        }
        return visit.trigger == &actor || visit.visitor == &actor;
    });
}

} // namespace romp::console
