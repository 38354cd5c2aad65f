#include "world/things.hpp"

#include "base/text.hpp"

namespace romp {

Things::Things(const Blocks& blocks, Physics& physics, Journal& journal)
    : blocks_(blocks), physics_(physics), journal_(journal) {}

bool Things::has_room_for(std::size_t count) {
    const bool fits = state_.things.size() + count <= Level::most_things &&
                      state_.last_id + count <= Level::largest_id;
    if (!fits) {
        journal_.raise({.kind = Event::Kind::no_room});
    }
    return fits;
}

void Things::add(ThingId id, const Placement& placement, const Velocity& velocity) {
    state_.things.set(
        id, {.origin = placement, .born = journal_.now(), .block = &block_for(placement)});
    state_.last_id = std::max(state_.last_id, std::to_underlying(id));
    give_body(id, placement.pose(), velocity);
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

void Things::give_body(ThingId id, const Pose& pose, const Velocity& velocity) {
    Thing& thing = state_.things.at(id);
    BodyTraits traits = thing.block->body;
    traits.owner = id;
    thing.body = physics_.add_body(thing.block->shape, traits, pose, velocity);
}

void Things::take_body(ThingId id) {
    Thing& thing = state_.things.at(id);
    if (thing.body != BodyId::none) {
        physics_.remove_body(std::exchange(thing.body, BodyId::none));
    }
}

void Things::load(SnapshotReader& in) {
    SystemWith::load(in);
    for (auto& [id, thing] : state_.things) {
        thing.block = &block_for(thing.origin);
    }
}

const Block& Things::block_for(const Placement& placement) const {
    const Block* block = blocks_.find(placement.block, placement.asset);
    if (block == nullptr) {
        throw Failure({.sentence = "There is no block called " + in_quotes(placement.block) + ".",
                       .source = "world"});
    }
    return *block;
}

} // namespace romp
