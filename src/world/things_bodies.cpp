// `Things`: the body that each has in the physics.
#include "world/things.hpp"

namespace romp {
namespace {

BodyTraits::Presence presence_of(const Thing& thing) {
    using enum BodyTraits::Presence;
    const bool is_bodiless =
        thing.origin.body.collision == Body::Collision::none && !thing.block->is_creature();
    if (!is_bodiless && !thing.is_marker() && !is_trigger(thing.origin, *thing.block)) {
        return solid;
    }
    if (thing.with_parent) {
        return ghost;
    }
    return thing.is_zone() || thing.is_marker() ? unseen : trigger;
}

/// Whatever its block was like, what is left of it tumbles briefly and then lies still.
void make_rubble(BodyTraits& traits) {
    traits.motion = BodyTraits::Motion::loose;
    traits.drag = {0.1f, 1.2f};
    traits.bounce = std::min(traits.bounce, 0.15f);
    traits.friction = std::max(traits.friction, 0.3f);
}

/// A balloon that has burst no longer floats.
Conduct conduct_of(const Thing& thing) {
    Conduct conduct = thing.conduct;
    if (thing.is_ruined() && !thing.is_piece()) {
        conduct.gravity_factor = 1;
    }
    return conduct;
}

BodyTraits traits_of(ThingId id, const Thing& thing, bool frozen) {
    using enum BodyTraits::Motion;
    if (frozen) {
        using enum BodyTraits::Presence;
        return {.motion = fixed, .owner = id, .presence = thing.origin.hidden ? unseen : solid};
    }
    BodyTraits traits = thing.block->body;
    traits.owner = id;
    traits.mass = thing.mass();
    if (thing.feel) {
        traits.bounce = thing.feel->bounce;
        traits.friction = thing.feel->friction;
    }
    if (thing.is_ruined()) {
        make_rubble(traits);
    }
    traits.conduct = conduct_of(thing);
    traits.presence = presence_of(thing);
    soften(traits, thing.softness(), *thing.block);
    if (thing.handling == Thing::Handling::gliding) {
        traits.motion = guided;
    } else if (thing.handling == Thing::Handling::fetched) {
        traits.motion = guided;
        traits.presence = BodyTraits::Presence::trigger;
    } else if (thing.is_fixed() && thing.handling != Thing::Handling::carried) {
        traits.motion = fixed;
    } else if (!traits.is_loose()) {
        traits.motion = loose;
    }
    return traits;
}

/// A mesh is hollow and has no weight, so it is no good for a trigger or for anything loose.
Shape body_shape(const Thing& thing, const BodyTraits& traits, bool frozen) {
    using enum Body::Collision;
    const Body::Collision asked = thing.origin.body.collision;
    const bool is_mesh = frozen || ((asked == shape || asked == mesh) && !traits.is_loose() &&
                                    traits.presence == BodyTraits::Presence::solid && !traits.soft);
    return is_mesh && !thing.remains ? shape_of(thing.origin, *thing.block, mesh) : thing.shape();
}

} // namespace

float Thing::mass() const {
    if (remains) {
        return remains->mass;
    }
    return feel ? mass_of(origin, *block, feel->weight) : mass_of(origin, *block);
}

Shape Thing::shape() const {
    if (remains) {
        return remains->shape;
    }
    if (is_zone()) {
        return scaled({Solid::box({0, zone_size.y / 2, 0}, zone_size / 2.0f, 0)}, look.scale());
    }
    const Body::Collision asked = origin.body.collision;
    return shape_of(origin, *block,
                    asked == Body::Collision::mesh ? Body::Collision::shape : asked);
}

void Things::give_body(ThingId id, const Pose& pose, const Velocity& velocity) {
    Thing& thing = state_.things.at(id);
    const BodyTraits traits = traits_of(id, thing, state_.frozen);
    thing.body =
        physics_.add_body(body_shape(thing, traits, state_.frozen), traits, pose, velocity);
}

void Things::take_body(ThingId id) {
    Thing& thing = state_.things.at(id);
    if (thing.body != BodyId::none) {
        physics_.remove_body(std::exchange(thing.body, BodyId::none));
    }
}

void Things::refit(ThingId id) {
    const Thing& thing = at(id);
    const BodyTraits traits = traits_of(id, thing, state_.frozen);
    if (thing.body == BodyId::none ||
        (physics_.traits(thing.body) == traits &&
         physics_.shape(thing.body) == body_shape(thing, traits, state_.frozen))) {
        return;
    }
    const Pose pose = physics_.pose(thing.body);
    const bool was_loose = physics_.traits(thing.body).is_loose();
    const Velocity velocity = was_loose ? physics_.velocity(thing.body) : Velocity{};
    take_body(id);
    give_body(id, pose, velocity);
}

void Things::set_conduct(ThingId id, const Conduct& conduct) {
    Thing& thing = state_.things.at(id);
    thing.conduct = conduct;
    touch(id);
    if (thing.body != BodyId::none) {
        physics_.set_conduct(thing.body, conduct_of(thing));
    }
}

} // namespace romp
