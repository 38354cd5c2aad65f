#include "world/things.hpp"

#include "base/text.hpp"

namespace romp {
namespace {

void switch_on(Thing::Look& look, const std::optional<Lamp>& lamp) {
    const Thing::Look unlit;
    look.light_colour = lamp ? lamp->colour : unlit.light_colour;
    look.light_strength = lamp ? lamp->strength : unlit.light_strength;
    look.light_reach = lamp ? lamp->reach : unlit.light_reach;
    look.light_cone = lamp ? lamp->cone : unlit.light_cone;
    look.light_shadows = lamp ? lamp->shadows : unlit.light_shadows;
}

} // namespace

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
    if (!allotted_ || allotted_->holds(std::to_underlying(id))) {
        state_.last_id = std::max(state_.last_id, std::to_underlying(id));
    }
}

void Things::allot(Allotment::Range ids) {
    allotted_ = ids;
    state_.last_id = std::max(ids.first, 1u) - 1;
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

void Things::mirror(ThingId id, Thing thing, const Pose& pose) {
    dress(thing);
    Thing* old = state_.things.find(id);
    if (old != nullptr) {
        family_.remove(id, old->origin.parent);
    }
    family_.add(id, thing.origin.parent);
    touch(id);
    thing.body = old != nullptr ? old->body : BodyId::none;
    const bool is_piece = state_.things.set(id, std::move(thing)).is_piece();
    if (old != nullptr) {
        return review(id);
    }
    give_body(id, pose);
    for (System* system : is_piece ? std::span<System*>() : std::span(told_)) {
        system->adopt(id);
    }
}

ThingId Things::add_piece(ThingId of, Wear wear, Remains remains, const Velocity& velocity,
                          bool bursts) {
    const Thing& whole = at(of);
    const ThingId id = next_id();
    Thing piece{.origin = whole.origin,
                .born = whole.born,
                .block = whole.block,
                .look = whole.look,
                .conduct = {.layer = whole.conduct.layer, .bursts = bursts},
                .loose = true,
                .feel = whole.feel,
                .remains = std::move(remains)};
    piece.origin.name.clear();
    piece.origin.parent = ThingId::none;
    switch_on(piece.look, std::nullopt);
    wear.is_piece = true;
    piece.look.wear = std::move(wear);
    reserve(id);
    touch(id);
    state_.things.set(id, std::move(piece));
    give_body(id, physics_.pose(whole.body), velocity);
    return id;
}

void Things::arrive(ThingId id, Thing thing, const Velocity& velocity) {
    thing.born = journal_.now();
    thing.conduct.layer = static_cast<std::uint8_t>(thing.origin.body.layer);
    switch_on(thing.look, thing.origin.light);
    dress(thing);
    reserve(id);
    family_.add(id, thing.origin.parent);
    touch(id);
    const Pose pose = pose_of(thing.origin, *thing.block);
    state_.things.set(id, std::move(thing));
    give_body(id, pose, velocity);
    for (System* system : told_) {
        system->adopt(id);
    }
}

void Things::dress(Thing& thing) {
    const Placement& origin = thing.origin;
    const Block& block = block_for(origin);
    physics_.learn(block.triangles);
    thing.block = &block;
    thing.awaits_asset = block.asset != origin.asset;
    thing.loose =
        thing.remains ? thing.remains->loose : is_loose(origin, block, state_.loose_props);
    // Its cracks and dents were measured at the size that it had.
    if (!thing.remains) {
        thing.look.size = size_of(origin, block);
        thing.look.stretch = stretch_of(origin, block);
    }
    thing.look.paint = origin.paint ? origin.paint : block.paint;
    thing.look.surface = origin.surface;
    thing.look.jiggle = origin.jiggle;
    thing.look.blockout = model_for(thing);
}

ModelRef Things::model_for(const Thing& thing) {
    constexpr std::size_t tolerated = 256;
    if (thing.block->make != Block::Make::blockout) {
        return nullptr;
    }
    if (blockout_models_.size() > 2 * models_in_use_ + tolerated) {
        std::erase_if(blockout_models_,
                      [](const auto& each) { return each.second.use_count() == 1; });
        models_in_use_ = blockout_models_.size();
    }
    const Blockout blockout = thing.origin.blockout.value_or(Blockout{});
    SnapshotWriter description;
    description.write(blockout);
    ModelRef& model = blockout_models_[hash_of(description.bytes())];
    if (!model) {
        model = model_of(blockout);
    }
    return model;
}

void Things::remove(ThingId id) {
    if (!state_.things.contains(id)) {
        return;
    }
    for (System* system : told_ | std::views::reverse) {
        system->forget(id);
    }
    take_body(id);
    family_.remove(id, at(id).origin.parent);
    family_.estrange(id, false);
    touch(id);
    if (!at(id).is_piece()) {
        journal_.raise({.kind = Event::Kind::removed, .thing = id});
    }
    state_.things.erase(id);
}

void Things::redefine() {
    for (const ThingId id : state_.things.ids()) {
        if (can_make(at(id).origin)) {
            review(id);
        } else if (!at(id).is_zone()) {
            remove(id);
        }
    }
}

void Things::review(ThingId id) {
    dress(state_.things.at(id));
    touch(id);
    if (!at(id).is_piece()) {
        for (System* system : told_ | std::views::reverse) {
            system->review(id);
        }
    }
    refit(id);
}

void Things::set_loose_props(bool loose) {
    if (std::exchange(state_.loose_props, loose) != loose && !state_.frozen) {
        redefine();
    }
}

std::vector<ThingId> Things::take_up_assets() {
    std::vector<ThingId> ids;
    for (const auto& [id, thing] : state_.things) {
        if (thing.awaits_asset && block_for(thing.origin).asset == thing.origin.asset) {
            ids.push_back(id);
            review(id);
            if (thing.origin.pivot && thing.body != BodyId::none) {
                physics_.set_pose(thing.body, pose_of(thing.origin, *thing.block));
            }
        }
    }
    return ids;
}

void Things::revise(ThingId id, const Placement& placement) {
    Thing& thing = state_.things.at(id);
    if (placement.parent != thing.origin.parent) {
        family_.remove(id, thing.origin.parent);
        family_.add(id, placement.parent);
    }
    if (placement.light != thing.origin.light) {
        switch_on(thing.look, placement.light);
    }
    if (placement.body.layer != thing.origin.body.layer) {
        thing.conduct.layer = static_cast<std::uint8_t>(placement.body.layer);
    }
    thing.origin = placement;
    review(id);
    if (state_.frozen) {
        physics_.set_pose(thing.body, pose_of(placement, *thing.block));
    }
}

void Things::set_with_parent(ThingId id, bool with_parent) {
    state_.things.at(id).with_parent = with_parent;
    touch(id);
    refit(id);
}

void Things::restyle(ThingId id, std::optional<Vec3> paint, std::optional<float> size) {
    Thing& thing = state_.things.at(id);
    thing.origin.paint = paint;
    thing.origin.size = size;
    dress(thing);
    touch(id);
    refit(id);
}

void Things::set_light(ThingId id, Vec3 colour, float strength) {
    Thing::Look& look = state_.things.at(id).look;
    look.light_colour = colour;
    look.light_strength = strength;
    touch(id);
}

void Things::animate(ThingId id, std::string_view animation) {
    Thing::Look& look = state_.things.at(id).look;
    look.animation = animation;
    look.animation_began = journal_.now();
    touch(id);
}

void Things::set_clips(ThingId id, std::vector<Playback> clips) {
    state_.things.at(id).look.clips = std::move(clips);
    touch(id);
}

void Things::set_jiggle(ThingId id, std::optional<Jiggle> jiggle) {
    Thing& thing = state_.things.at(id);
    thing.origin.jiggle = jiggle;
    thing.look.jiggle = std::move(jiggle);
    touch(id);
}

void Things::shake(ThingId id) {
    ++state_.things.at(id).look.shakes;
    touch(id);
}

void Things::set_handling(ThingId id, Thing::Handling handling) {
    state_.things.at(id).handling = handling;
    touch(id);
    refit(id);
}

void Things::set_feel(ThingId id, const std::optional<Feel>& feel) {
    Thing& thing = state_.things.at(id);
    if (thing.feel == feel) {
        return;
    }
    thing.feel = feel;
    thing.look.remade.reset();
    if (feel && feel->substance != thing.block->substance) {
        thing.look.remade = feel->substance;
    }
    touch(id);
    refit(id);
}

void Things::set_wear(ThingId id, Wear wear) {
    Thing::Look& look = state_.things.at(id).look;
    look.wear = wear == Wear{} ? std::nullopt : std::optional(std::move(wear));
    family_.estrange(id, at(id).is_ruined() && !at(id).is_piece());
    touch(id);
}

void Things::set_remains(ThingId id, std::optional<Remains> remains) {
    Thing& thing = state_.things.at(id);
    thing.remains = std::move(remains);
    dress(thing);
    touch(id);
    refit(id);
}

void Things::tick() {
    if (std::exchange(has_late_assets_, false)) {
        take_up_assets();
    }
}

void Things::start_afresh() {
    touched_.append_range(state_.things.ids());
    state_ = {.last_id = state_.last_id};
    family_.clear();
}

void Things::load(SnapshotReader& in) {
    SystemWith::load(in);
    family_.clear();
    touched_.clear();
    for (auto& [id, thing] : state_.things) {
        thing.block = &block_for(thing.origin);
        thing.look.blockout = model_for(thing);
        physics_.learn(thing.block->triangles);
        family_.add(id, thing.origin.parent);
        family_.estrange(id, thing.is_ruined() && !thing.is_piece());
        has_late_assets_ |= thing.awaits_asset && thing.block->asset == thing.origin.asset;
    }
}

} // namespace romp
