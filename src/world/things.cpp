#include "world/things.hpp"

#include "base/text.hpp"

namespace romp {
namespace {

float size_of(const Placement& placement, const Block& block) {
    return block.kind == Block::Kind::person ? 1 : placement.size.value_or(block.size);
}

void dress(Thing& thing) {
    thing.look.size = size_of(thing.origin, *thing.block);
    thing.look.paint = thing.origin.paint ? thing.origin.paint : thing.block->paint;
}

BodyTraits traits_of(ThingId id, const Thing& thing) {
    BodyTraits traits = thing.block->body;
    traits.owner = id;
    traits.mass = thing.mass();
    traits.conduct = thing.conduct;
    if (thing.block->trigger && thing.block->kind != Block::Kind::person) {
        using enum BodyTraits::Presence;
        traits.presence = thing.is_zone() ? unseen : trigger;
    }
    if (thing.handling == Thing::Handling::gliding) {
        traits.motion = BodyTraits::Motion::guided;
    } else if (thing.handling == Thing::Handling::carried && thing.is_fixed()) {
        traits.motion = BodyTraits::Motion::loose;
    }
    return traits;
}

} // namespace

Shape Thing::shape() const {
    return scaled(is_zone() ? Shape{Solid::box({0, zone_size.y / 2, 0}, zone_size / 2.0f, 0)}
                            : block->shape,
                  look.size);
}

float Thing::mass() const {
    const float grown = look.size / size_of({}, *block);
    return block->body.mass * grown * grown * grown;
}

Things::Things(const Blocks& blocks, Physics& physics, Journal& journal)
    : blocks_(blocks), physics_(physics), journal_(journal),
      zone_{.id = std::string(zone_id),
            .label = "Zone",
            .shape = {Solid::box({0, 0.5f, 0}, Vec3(0.5f))},
            .body = {.motion = BodyTraits::Motion::fixed},
            .trigger = true} {}

const Block& Things::block_for(const Placement& placement) const {
    const Block* block =
        placement.block == zone_id ? &zone_ : blocks_.find(placement.block, placement.asset);
    if (block == nullptr) {
        throw Failure({.sentence = "There is no block called " + in_quotes(placement.block) + ".",
                       .source = "world"});
    }
    return *block;
}

bool Things::can_make(const Placement& placement) const {
    const Block* block = blocks_.find(placement.block, placement.asset);
    return block != nullptr && block->kind != Block::Kind::tool && !block->shape.empty() &&
           block->id != zone_id;
}

void Things::reserve(ThingId id) {
    state_.last_id = std::max(state_.last_id, std::to_underlying(id));
}

bool Things::has_room_for(std::size_t count) {
    const bool fits = state_.things.size() + count <= Level::most_things &&
                      state_.last_id + count <= Level::largest_id;
    if (!fits) {
        journal_.raise({.kind = Event::Kind::no_room});
    }
    return fits;
}

void Things::add(ThingId id, const Placement& placement, const Velocity& velocity) {
    arrive(id, {.origin = placement}, velocity);
}

void Things::add_zone(ThingId id, Vec3 bottom_centre, Vec3 size) {
    arrive(id, {.origin = {.block = zone_.id, .position = bottom_centre}, .zone_size = size}, {});
}

void Things::arrive(ThingId id, Thing thing, const Velocity& velocity) {
    thing.born = journal_.now();
    thing.block = &block_for(thing.origin);
    dress(thing);
    reserve(id);
    give_body(id, state_.things.set(id, std::move(thing)).origin.pose(), velocity);
    for (System* system : told_) {
        system->adopt(id);
    }
}

void Things::remove(ThingId id) {
    if (!state_.things.contains(id)) {
        return;
    }
    for (System* system : told_ | std::views::reverse) {
        system->forget(id);
    }
    take_body(id);
    state_.things.erase(id);
    journal_.raise({.kind = Event::Kind::removed, .thing = id});
}

void Things::redefine() {
    for (const ThingId id : state_.things.ids()) {
        Thing& thing = state_.things.at(id);
        if (thing.is_zone()) {
            continue;
        }
        if (!can_make(thing.origin)) {
            remove(id);
            continue;
        }
        thing.block = &block_for(thing.origin);
        dress(thing);
        for (System* system : told_ | std::views::reverse) {
            system->review(id);
        }
        refit(id);
    }
}

void Things::give_body(ThingId id, const Pose& pose, const Velocity& velocity) {
    Thing& thing = state_.things.at(id);
    thing.body = physics_.add_body(thing.shape(), traits_of(id, thing), pose, velocity);
}

void Things::take_body(ThingId id) {
    Thing& thing = state_.things.at(id);
    if (thing.body != BodyId::none) {
        physics_.remove_body(std::exchange(thing.body, BodyId::none));
    }
}

void Things::refit(ThingId id) {
    const Thing& thing = at(id);
    if (thing.body == BodyId::none || (physics_.traits(thing.body) == traits_of(id, thing) &&
                                       physics_.shape(thing.body) == thing.shape())) {
        return;
    }
    const Pose pose = physics_.pose(thing.body);
    const bool was_loose = physics_.traits(thing.body).is_loose();
    const Velocity velocity = was_loose ? physics_.velocity(thing.body) : Velocity{};
    take_body(id);
    give_body(id, pose, velocity);
}

void Things::restyle(ThingId id, std::optional<Vec3> paint, std::optional<float> size) {
    Thing& thing = state_.things.at(id);
    thing.origin.paint = paint;
    thing.origin.size = size;
    dress(thing);
    refit(id);
}

void Things::set_light(ThingId id, Vec3 colour, float strength) {
    Thing::Look& look = state_.things.at(id).look;
    look.light_colour = colour;
    look.light_strength = strength;
}

void Things::animate(ThingId id, std::string_view animation) {
    Thing::Look& look = state_.things.at(id).look;
    look.animation = animation;
    look.animation_began = journal_.now();
}

void Things::set_conduct(ThingId id, const Conduct& conduct) {
    Thing& thing = state_.things.at(id);
    thing.conduct = conduct;
    if (thing.body != BodyId::none) {
        physics_.set_conduct(thing.body, conduct);
    }
}

void Things::set_handling(ThingId id, Thing::Handling handling) {
    state_.things.at(id).handling = handling;
    refit(id);
}

void Things::load(SnapshotReader& in) {
    SystemWith::load(in);
    for (auto& [id, thing] : state_.things) {
        thing.block = &block_for(thing.origin);
    }
}

} // namespace romp
