// Reading what scripts pass to operations. What makes no sense is a fault, and then counts as if
// it had been left out.
#pragma once

#include "play/world.hpp"

namespace romp::console {

template <class T>
using Maybe = std::optional<T>;

/// Its place among `names`, the first of which is the usual one.
std::size_t choice_of(Maybe<Text> name, std::span<const Text> names, Text parameter);
Maybe<Colour> colour_of(Maybe<Text> name);
/// It stops at the biggest number that there is, sooner than wrap round.
Number total_of(Number a, Number b);
/// As Lua would print it.
Line words_of(const Value& value);

/// With no number, whoever caused the event that is being heard, or else the first.
Player& player_of(Maybe<Whole> number);
inline Actor* actor_of(Thing thing) {
    return world().actors.find(thing);
}
inline Creature* creature_of(Thing thing) {
    const Actor* actor = actor_of(thing);
    return actor != nullptr ? actor->creature : nullptr;
}
/// The thing whose recipe is running, if one is.
inline Thing me() {
    return world().scripts.run().me;
}

} // namespace romp::console

// The operations are the API's own functions, and so are in its namespace.
namespace romp::inline v1 {
using console::Actor, console::Creature, console::Maybe;
using console::actor_of, console::creature_of, console::player_of, console::me, console::world;
using console::angle_of, console::ticks_in;
using console::choice_of, console::colour_of, console::words_of, console::fault;
} // namespace romp::inline v1
