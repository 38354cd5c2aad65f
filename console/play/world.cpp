#include "play/world.hpp"

namespace romp::console {

Actor* World::spawn(const Kind& kind, const Vec& position, Angle yaw) {
    Actor* actor = actors.add(&kind, position, yaw);
    if (actor != nullptr && kind.script != format::no_script) {
        scripts.start(compiled_scripts()[kind.script], actor->id);
    }
    return actor;
}

void World::forget(Actor& actor) {
    triggers.forget(actor);
    players.forget(actor);
    if (actor.creature != nullptr) {
        navigation.stop(*actor.creature);
        *actor.creature = {};
    }
    tweens.forget(actor.id);
    show.forget(actor.id);
    scripts.forget(actor.id);
}

void World::forget(const Run& run) {
    tweens.forget(run);
    show.forget(run);
}

std::optional<Text> World::block_of(Thing thing) const {
    if (const Actor* actor = actors.find(thing)) {
        return actor->kind != nullptr ? level.text(actor->kind->block) : "zone";
    }
    const format::Scenery* scenery = level.scenery(thing);
    return scenery != nullptr ? std::optional(level.text(scenery->block)) : std::nullopt;
}

std::optional<Vec> World::position_of(Thing thing) const {
    if (const Actor* actor = actors.find(thing)) {
        return actor->position;
    }
    const format::Scenery* scenery = level.scenery(thing);
    return scenery != nullptr ? std::optional(scenery->position) : std::nullopt;
}

} // namespace romp::console
