// Creatures, their minds, their orders and their routes.
#include "operations/arguments.hpp"

namespace romp::inline v1 {
namespace {

using console::Order;

constexpr auto known_species =
    std::to_array<Text>({"sheep", "cow", "pig", "horse", "chicken", "goose", "cat", "dog", "fox",
                         "farmer", "spider", "beetle"});

constexpr auto timid_species =
    std::to_array<Text>({"sheep", "cow", "pig", "horse", "chicken", "cat", "fox"});

/// Null for a prop, and for a player.
Creature* thinker_of(Thing thing) {
    Creature* creature = creature_of(thing);
    return creature != nullptr && !creature->is_a_player ? creature : nullptr;
}

void give_order(Thing thing, const Order& order) {
    if (Creature* creature = thinker_of(thing)) {
        if (creature->mind.species == 0 && order.kind != Order::Kind::none) {
            ai::add(thing, {});
        }
        creature->mind.order = order;
        creature->is_told = false;
        if (!creature->journey.is_hopping()) {
            world().navigation.stop(*creature);
        }
    }
}

} // namespace

Maybe<Text> play::state(Thing thing) {
    constexpr auto names = std::to_array<Text>({"standing", "down", "getting_up"});
    const Creature* creature = creature_of(thing);
    return creature != nullptr ? names[static_cast<std::size_t>(creature->state)]
           : block_of(thing)   ? Maybe<Text>("whole")
                               : std::nullopt;
}

bool play::walk(Thing thing, Maybe<Vec> velocity) {
    Creature* creature = thinker_of(thing);
    if (creature != nullptr) {
        world().navigation.stop(*creature);
        creature->wish = console::flat(velocity.value_or(Vec{}));
        creature->is_told = velocity.has_value();
        creature->pastime = 0;
    }
    return creature != nullptr;
}

bool play::ragdoll(Thing thing, Maybe<Vec> push, Maybe<Vec> /*point*/) {
    Creature* creature = creature_of(thing);
    return creature != nullptr && creature->fall(push.value_or(Vec{}));
}

bool play::stand_up(Thing thing) {
    const bool is_lying = is_down(thing);
    if (is_lying) {
        creature_of(thing)->wants_up = true;
    }
    return is_lying;
}

bool play::is_person(Thing thing) {
    const Actor* actor = actor_of(thing);
    return actor != nullptr && actor->is(console::Kind::person);
}

bool play::is_creature(Thing thing) {
    return creature_of(thing) != nullptr;
}

bool play::is_down(Thing thing) {
    const Creature* creature = creature_of(thing);
    return creature != nullptr && creature->state == Creature::State::down;
}

bool ai::add(Thing thing, Maybe<Text> species) {
    Creature* creature = thinker_of(thing);
    if (creature == nullptr ||
        (species && std::ranges::find(known_species, *species) == known_species.end())) {
        return false;
    }
    const Text own = play::is_person(thing) ? "farmer" : play::block_of(thing).value_or("");
    creature->mind = {.species = console::name_of(species.value_or(own)),
                      .home = creature->actor->position};
    if (std::ranges::find(timid_species, species.value_or(own)) != timid_species.end()) {
        creature->mind.feel(console::name_of("noise"), console::Attitude::fear);
    }
    return true;
}

void ai::set_mood(Thing thing, Text trait, Maybe<Number> value) {
    if (Creature* creature = thinker_of(thing); creature != nullptr && trait == "boldness") {
        creature->mind.boldness = math::clamp(value.value_or(console::Mind().boldness), 0, 1);
    }
}

void ai::feel_about(Thing thing, Text kind, Maybe<Text> attitude) {
    constexpr auto names =
        std::to_array<Text>({"friendly", "curious", "fear", "hostile", "hunt", "ignore"});
    if (Creature* creature = thinker_of(thing)) {
        const std::size_t chosen = choice_of(attitude.value_or("ignore"), names, "attitude");
        creature->mind.feel(console::name_of(kind), static_cast<console::Attitude>(chosen));
    }
}

bool ai::remove(Thing thing) {
    Creature* creature = thinker_of(thing);
    if (creature == nullptr || creature->mind.species == 0) {
        return false;
    }
    creature->mind = {};
    return play::walk(thing, {});
}

void ai::go_to(Thing thing, Vec pos, Maybe<bool> run) {
    give_order(thing, {.kind = Order::Kind::go_to, .runs = run.value_or(false), .point = pos});
}

void ai::follow(Thing thing, Thing leader, Maybe<Number> distance) {
    give_order(thing, {.kind = leader ? Order::Kind::follow : Order::Kind::none,
                       .thing = leader,
                       .distance = math::clamp(distance.value_or(2), 0.5, 50)});
}

void ai::hold(Thing thing, Maybe<Vec> pos) {
    give_order(thing, {.kind = Order::Kind::hold,
                       .point = pos.value_or(play::position(thing).value_or(Vec{}))});
}

void ai::flee(Thing thing, Thing from) {
    give_order(thing, {.kind = from ? Order::Kind::flee : Order::Kind::none, .thing = from});
}

void ai::free(Thing thing) {
    give_order(thing, {});
}

void ai::noise(Vec pos, Maybe<Number> loudness, Thing by) {
    constexpr Number startling = 5;
    const Number reach = loudness.value_or(10);
    for (Creature& creature : world().creatures) {
        if (creature.actor != nullptr && creature.actor->id != by && reach >= startling &&
            creature.mind.attitude_to(console::name_of("noise")) == console::Attitude::fear &&
            (creature.actor->position - pos).length() <= reach) {
            scare(creature, pos, by);
        }
    }
}

bool nav::move_to(Thing thing, Vec pos, Maybe<bool> run) {
    Creature* creature = thinker_of(thing);
    if (creature != nullptr) {
        creature->mind.order = {};
        world().navigation.send(*creature, pos, run.value_or(false), false);
    }
    return creature != nullptr;
}

void nav::stop(Thing thing) {
    if (Creature* creature = thinker_of(thing);
        creature != nullptr && !creature->journey.is_a_whim) {
        world().navigation.stop(*creature);
    }
}

bool nav::link(Thing thing, Vec to, Maybe<Text> kind, Maybe<bool> one_way) {
    constexpr auto names = std::to_array<Text>({"jump", "climb"});
    Actor* actor = actor_of(thing);
    if (actor == nullptr) {
        return false;
    }
    actor->link = {.to = console::unturned(to - actor->position, actor->facing),
                   .arc = 0.6,
                   .way = static_cast<std::uint16_t>(choice_of(kind, names, "kind") + 1),
                   .is_one_way = static_cast<std::uint16_t>(one_way.value_or(false))};
    return true;
}

bool nav::unlink(Thing thing) {
    Actor* actor = actor_of(thing);
    return actor != nullptr && std::exchange(actor->link, {}).way != console::format::Link::none;
}

Text nav::status(Thing thing) {
    constexpr auto names = std::to_array<Text>({"idle", "planning", "moving", "arrived", "failed"});
    const Creature* creature = creature_of(thing);
    return creature != nullptr && !creature->journey.is_a_whim
               ? names[static_cast<std::size_t>(creature->journey.status)]
               : names[0];
}

} // namespace romp::inline v1
