#include "game/minds/pondering.hpp"

#include "game/minds/thinker.hpp"
#include "minds/choice.hpp"
#include "minds/conduct.hpp"

namespace romp::minds {
namespace {

constexpr struct {
    float sees_props_within = 8;
    Vec2 seconds_between_cries{25, 70};
    /// However many there are, the lawn is quiet for this long after each.
    Vec2 seconds_of_quiet{4, 8};
} pondering_tuning;

/// Those that it has feelings about, or has been sent to.
PooledList<Figure> props_of_note(const Lawn& lawn, const Scene& scene, const Minded& minded) {
    const Mind& mind = minded.mind;
    PooledList<ThingId> ids;
    for (const Disposition* disposition : {&mind.inborn, &mind.acquired}) {
        ids.append_range(disposition->feelings | std::views::transform(&Feeling::thing));
    }
    if (mind.order) {
        ids.push_back(mind.order->target);
    }
    if (minded.heeds_props) {
        for (const Touch& touch : lawn.world.physics.overlaps(
                 {Solid::sphere({}, pondering_tuning.sees_props_within)}, {scene.self.position})) {
            const Thing* thing = lawn.world.things.find(touch.owner);
            if (thing != nullptr && mind.attitude_to(kind_of(thing->block->id), scene.species)) {
                ids.push_back(touch.owner);
            }
        }
    }
    std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
    PooledList<Figure> props;
    for (const ThingId id : ids) {
        if (const auto figure = lawn.figure_of(id); figure && figure->species == Kind::none) {
            props.push_back(*figure);
        }
    }
    return props;
}

void sense(const Lawn& lawn, const Scene& scene, Minded& minded) {
    Mind& mind = minded.mind;
    const Figure& self = scene.self;
    const PooledList<Figure> props = props_of_note(lawn, scene, minded);
    PooledList<const Figure*> nearby = lawn.crowd().near(self.position, scene.species.sight);
    for (const Figure& prop : props) {
        nearby.push_back(&prop);
    }
    const Glance glance = look_about(
        mind, scene, nearby, [&](const Figure& other) { return lawn.is_unhidden(self, other); });
    for (const auto& [kind, ids] : {std::pair(Event::Kind::spotted, &glance.spotted),
                                    std::pair(Event::Kind::lost_sight, &glance.lost)}) {
        for (const ThingId other : *ids) {
            lawn.world.journal.raise(
                {.kind = kind, .thing = self.id, .point = self.position, .other = other});
        }
    }
    const bool loves_you = mind.attitude_to(the_player, scene.species) == Attitude::friendly;
    take_stock(mind, scene, nearby,
               loves_you ? std::optional(lawn.companion_for(self, mind.concerns.companion))
                         : std::nullopt);
}

void cry(const Lawn& lawn, State& state, const Scene& scene, Minded& minded) {
    const Action action = minded.mind.bout.action;
    if (scene.now < minded.next_cry || (action != Action::idle && action != Action::wander)) {
        return;
    }
    minded.next_cry = scene.after(pondering_tuning.seconds_between_cries.x,
                                  pondering_tuning.seconds_between_cries.y);
    if (scene.now < state.next_cry || scene.species.cry.empty()) {
        return;
    }
    state.next_cry =
        scene.after(pondering_tuning.seconds_of_quiet.x, pondering_tuning.seconds_of_quiet.y);
    lawn.world.journal.raise(
        {.kind = Event::Kind::sounded, .point = scene.self.position, .text = scene.species.cry});
    if (scene.species.cry == "bark") {
        state.noises.push_back({scene.self.position, loudness.bark, scene.self.id, true});
    }
}

} // namespace

void ponder(const Lawn& lawn, State& state, const Scene& scene, Minded& minded, float seconds) {
    Mind& mind = minded.mind;
    sense(lawn, scene, minded);
    if (!minded.has_wishes()) {
        return;
    }
    mind.needs =
        needs_after(mind.needs, scene.species, mind.bout.action, scene.self.speed(), seconds);
    if (minded.order() != nullptr) {
        return;
    }
    static const Lessons untaught;
    const Lessons* lessons = state.lessons.find(mind.species().value());
    if (const auto action = choose(mind, scene, lessons != nullptr ? *lessons : untaught)) {
        const Action before = mind.bout.action;
        begin(mind, scene, *action);
        announce(lawn.world.journal, scene.self.id, mind, before, scene.self.position);
    }
    cry(lawn, state, scene, minded);
}

} // namespace romp::minds
