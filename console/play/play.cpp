// The order of a tick.
#include "play/play.hpp"

#include "play/space/bodies.hpp"
#include "play/world.hpp"

#include <new>

namespace romp::inline v1 {
// A game need have no C++.
[[gnu::weak]] void start(); // NOLINT(readability-redundant-declaration)
} // namespace romp::inline v1

namespace romp::console::game {
namespace {

void place_things(World& here) {
    const Level& level = here.level;
    for (const format::Placed& each : level[level->placed]) {
        Actor& actor =
            *here.actors.add(&level[level->kinds][each.kind], each.position, each.yaw, {each.id});
        actor.name = level.text(each.name);
        actor.parent = {each.parent};
        actor.link = each.link;
    }
    for (const Actor* actor : here.actors.all()) {
        if (Actor* parent = here.actors.find(actor->parent)) {
            parent->is_parent = true;
        }
    }
    here.actors.count_from(level->last_id);
}

void start_scripts(World& here) {
    const Level& level = here.level;
    const auto scripts = compiled_scripts();
    for (const format::Placed& each : level[level->placed]) {
        if (each.script != format::no_script) {
            here.scripts.start(scripts[each.script], {each.id});
        }
    }
    for (const std::int32_t script : level[level->scripts]) {
        here.scripts.start(scripts[script], {});
    }
    const bool has_code = &romp::start != nullptr;
    if (has_code) {
        here.scripts.start({"C++", [](Thing /*me*/) { romp::start(); }}, {});
    }
    here.scripts.call_hooks(name_of("Init"), {});
    for (const format::Placed& each : level[level->placed]) {
        if (each.script != format::no_script || level->scripts.count > 0 || has_code) {
            const Thing thing{each.id};
            here.scripts.deliver({.name = name_of("Placed"),
                                  .subject = thing,
                                  .thing = thing,
                                  .point = each.position});
        }
    }
    here.scripts.deliver({.name = name_of("Began")});
}

void begin_level(const void* cooked, void* room) {
    World& here = *new (&world()) World;
    here.level = Level(cooked);
    here.random = Random(here.level->seed);
    here.navigation.work_in(room);
    here.rules.begin();
    here.camera.begin();
    place_things(here);
}

} // namespace

void open(const void* cooked, void* room) {
    if (!luggage().has_joined[0]) {
        (new (&luggage()) Luggage)->has_joined[0] = true;
    }
    begin_level(cooked, room);
}

void tick(const Pads& pads) {
    World& here = world();
    if (here.rules.wants_restart()) {
        begin_level(here.level.cooked(), here.navigation.room());
    }
    here.show.begin_tick();
    here.players.read(pads);
    if (here.rules.heed_pads()) {
        return;
    }
    if (here.now == 0) {
        start_scripts(here);
    } else {
        here.actors.begin_tick();
    }
    here.players.raise_actions();
    here.scripts.tick();
    here.actors.sweep();
    here.rules.tick();
    here.tweens.tick();
    here.players.tick();
    here.navigation.tick();
    here.creatures.tick();
    move_bodies();
    here.triggers.tick();
    here.camera.tick();
    here.show.tick();
    ++here.now;
}

int wanted_level() {
    return world().rules.wanted_level();
}

const Sight& sight() {
    return world().show.compose();
}

const Noises& noises() {
    return world().show.noises();
}

Text printed() {
    return world().show.printed();
}

Progress progress() {
    const World& here = world();
    std::uint32_t hash = here.random.state();
    const auto mix = [&hash](auto... values) {
        ((hash = (hash << 5 | hash >> 27) * 5 + static_cast<std::uint32_t>(values)), ...);
    };
    for (const Actor* actor : here.actors.all()) {
        const Vec& at = actor->position;
        mix(actor->id.number, at.x.raw(), at.y.raw(), at.z.raw(), actor->yaw);
    }
    const Hud& hud = here.show.hud();
    mix(here.now, here.level->number, hud.score.raw(), hud.lives, hud.time_left, hud.phase,
        here.camera.eye().x.raw(), here.camera.eye().y.raw(), here.camera.eye().z.raw());
    const Actor* walker = here.players[0].walker;
    return {
        here.now,         hash, hud.phase, hud.score, walker != nullptr ? walker->position : Vec{},
        here.camera.yaw()};
}

} // namespace romp::console::game
