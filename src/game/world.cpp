#include "game/world.hpp"

#include "base/overloaded.hpp"

namespace romp {

World::World(const Blocks& blocks, Level level, const PhysicsOptions& options)
    : physics_(options), things_(blocks, physics_, journal_), editor_(blocks, things_, journal_),
      thrower_(blocks, things_, journal_) {
    // The hand lets go of a ragdoll before the ragdoll is taken apart.
    things_.tell(people_);
    things_.tell(hand_);
    things_.tell(thrower_);
    editor_.open(std::move(level));
}

void World::tick(std::span<const Command> commands) {
    for (const Command& command : commands) {
        if (is_valid(command)) {
            obey(command);
        }
    }
    for (System* system : systems_) {
        system->tick();
    }
    journal_.end_tick();
}

void World::obey(const Command& command) {
    std::visit(Overloaded{
                   [this](const command::LookFrom& look) { people_.look_toward(look.eye); },
                   [this](const command::Place& place) {
                       if (const ThingId id = editor_.place(place); people_.find(id) != nullptr) {
                           people_.wave(id);
                       }
                   },
                   [this](const command::Tap& tapped) { tap(tapped); },
                   [this](const command::Grab& grab) { hand_.grab(grab); },
                   [this](const command::Carry& carry) { hand_.carry(carry.pointer); },
                   [this](command::SetDown) { hand_.set_down(); },
                   [this](command::Fling) { hand_.fling(); },
                   [this](command::PutBack) { hand_.put_back(); },
                   [this](command::Remove remove) { editor_.remove(remove.thing); },
                   [this](const command::Swing& swing) { bat_.swing(swing); },
                   [this](const command::Throw& thrown) { thrower_.launch(thrown); },
                   [this](command::GetUp) { people_.everyone_up(); },
                   [this](command::Clear) { editor_.clear(); },
                   [this](command::Undo) { editor_.undo(); },
                   [this](command::Redo) { editor_.redo(); },
               },
               command);
}

void World::tap(const command::Tap& tap) {
    if (things_.find(tap.thing) == nullptr) {
        return;
    }
    journal_.raise({.kind = Event::Kind::clicked, .thing = tap.thing, .point = tap.point});
    if (people_.find(tap.thing) != nullptr) {
        people_.wave(tap.thing);
    }
}

Bytes World::snapshot() const {
    SnapshotWriter out;
    out.write(journal_);
    for (const System* system : systems_) {
        system->save(out);
    }
    return std::move(out).bytes();
}

void World::restore(std::span<const std::byte> snapshot) {
    SnapshotReader in(snapshot);
    in.read(journal_);
    for (System* system : systems_) {
        system->load(in);
    }
}

Bounds World::bounds(ThingId id) const {
    if (const Person* person = people_.find(id)) {
        return people_.rig(*person).bounds(people_.poses(id));
    }
    const Thing& thing = things_.at(id);
    return bounds_of(thing.block->shape, physics_.pose(thing.body));
}

} // namespace romp
