#include "game/sharing/facts.hpp"

namespace romp {

void file_facts(Facts& known, const Facts& news) {
    for (const auto& [key, bytes] : news) {
        if (bytes.empty()) {
            known.erase(key);
        } else if (key.kind != FactKey::Kind::poise) {
            known.set(key, bytes);
        }
    }
}

System& shared_system(const Systems& systems, std::size_t index) {
    const std::string_view name = shared_systems.at(index).name;
    const auto early = std::ranges::find(systems.before_scripts, name, &Systems::Named::name);
    return early != systems.before_scripts.end()
               ? *early->system
               : *std::ranges::find(systems.after_scripts, name, &Systems::Named::name)->system;
}

PlayerFact PlayerFact::of(const World& world, const Player& player) {
    const AvatarState& now = player.avatar.now();
    return {.badge = player.badge,
            .steps = world.editor().steps(player.id),
            .avatar = {.walking = now.walking,
                       .thing = now.thing,
                       .speeds = now.speeds,
                       .crouching = now.crouching,
                       .first_person = now.first_person,
                       .gear = now.gear,
                       .used_at = now.used_at,
                       .arrived_at = now.arrived_at,
                       .held_still = now.held_still},
            .swing = player.bat.swinging(),
            .following = player.viewpoint.following(),
            .held = player.hand.company().empty() ? ThingId::none : player.hand.company().front(),
            .wants_stick = world.systems().buttons.wants_stick(player.id)};
}

bool is_shaped_by_its_cut(const Thing& thing) {
    return thing.remains && thing.look.wear && thing.look.wear->cut && !thing.look.wear->slump;
}

Thing fact_of(Thing thing) {
    thing.body = BodyId::none;
    thing.conduct.listens = false;
    if (thing.remains && is_shaped_by_its_cut(thing)) {
        thing.remains->shape.clear();
    }
    return thing;
}

} // namespace romp
