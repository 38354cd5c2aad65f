#include "game/systems.hpp"

#include "base/overloaded.hpp"

namespace romp {

Systems::Systems(const Blocks& known, const PhysicsOptions& options)
    : blocks(known), physics(options) {
    // The hand lets go of a ragdoll before the ragdoll is taken apart.
    things.tell(people);
    things.tell(hand);
    things.tell(thrower);
}

void Systems::obey(const Command& command) {
    std::visit(Overloaded{
                   [this](const command::LookFrom& look) { people.look_toward(look.eye); },
                   [this](const command::Place& place) {
                       if (const ThingId id = editor.place(place); people.find(id) != nullptr) {
                           people.wave(id);
                       }
                   },
                   [this](const command::Tap& tapped) { tap(tapped); },
                   [this](const command::Grab& grab) { hand.grab(grab); },
                   [this](const command::Carry& carry) { hand.carry(carry.pointer); },
                   [this](command::SetDown) { hand.set_down(); },
                   [this](command::Fling) { hand.fling(); },
                   [this](command::PutBack) { hand.put_back(); },
                   [this](command::Remove remove) { editor.remove(remove.thing); },
                   [this](const command::Swing& swing) { bat.swing(swing); },
                   [this](const command::Throw& thrown) { thrower.launch(thrown); },
                   [this](command::GetUp) { people.everyone_up(); },
                   [this](command::Clear) { editor.clear(); },
                   [this](command::Undo) { editor.undo(); },
                   [this](command::Redo) { editor.redo(); },
                   [](const auto& /*about_scripts*/) {},
               },
               command);
}

void Systems::tap(const command::Tap& tap) {
    if (things.find(tap.thing) == nullptr) {
        return;
    }
    journal.raise({.kind = Event::Kind::clicked, .thing = tap.thing, .point = tap.point});
    if (people.find(tap.thing) != nullptr) {
        people.wave(tap.thing);
    }
}

Bounds Systems::bounds(ThingId id) const {
    if (const Person* person = people.find(id)) {
        return people.rig(*person).bounds(people.poses(id));
    }
    const Thing& thing = things.at(id);
    return bounds_of(thing.block->shape, physics.pose(thing.body));
}

} // namespace romp
