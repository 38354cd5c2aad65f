// Making, finding, moving and feeling for things.
#include "operations/arguments.hpp"
#include "play/space/bodies.hpp"

namespace romp::inline v1 {
namespace {

constexpr struct {
    int most_nearby = 32;
    Whole most_rays = 32;
    Number usual_reach = 100;
    /// A blow pushes a heavier prop as hard as it would this mass, and so moves it less.
    Number heaviest = 40;
} things_tuning;

Maybe<console::RayHit> ray_hit(Vec from, Vec direction, Maybe<Number> reach) {
    return console::cast_ray(
        from, direction.normalized(),
        std::min<Number>(reach.value_or(things_tuning.usual_reach), console::format::reach),
        {me()});
}

} // namespace

Thing play::spawn(Text block, Maybe<Vec> pos, Maybe<Number> yaw) {
    const console::Level& level = world().level;
    for (const console::Kind& kind : level[level->kinds]) {
        if ((kind.traits & console::Kind::spawns) != 0 &&
            level.text(kind.block) == (block == "box" ? "crate" : block)) {
            const Actor* actor =
                world().spawn(kind, pos.value_or(Vec{}), angle_of(yaw.value_or(0)));
            return actor != nullptr ? actor->id : Thing{};
        }
    }
    return {};
}

bool play::remove(Thing thing) {
    Actor* actor = actor_of(thing);
    if (actor == nullptr || actor->is_doomed) {
        return false;
    }
    world().actors.doom(*actor);
    return true;
}

bool play::switch_(Thing thing) {
    const bool exists = block_of(thing).has_value();
    if (exists) {
        world().scripts.raise({.name = console::name_of("Switched"),
                               .subject = thing,
                               .thing = thing,
                               .other = me()});
    }
    return exists;
}

Thing play::zone(Vec pos, Vec size) {
    Actor* zone = world().actors.add(nullptr, pos, 0);
    if (zone == nullptr) {
        return {};
    }
    const Vec half{abs(size.x) / 2, 0, abs(size.z) / 2};
    zone->box = {zone->position - half,
                 zone->position + half +
                     Vec{0, std::min<Number>(abs(size.y), 2 * console::format::reach), 0}};
    zone->parent = me();
    return zone->id;
}

Maybe<Vec> play::position(Thing thing) {
    return world().position_of(thing);
}

Maybe<Vec> play::facing(Thing thing) {
    if (const Actor* actor = actor_of(thing)) {
        return actor->facing;
    }
    const auto* scenery = world().level.scenery(thing);
    return scenery != nullptr ? Maybe<Vec>(console::direction_of(console::plus(0, scenery->yaw)))
                              : std::nullopt;
}

Things play::nearby(Vec pos, Number radius, Maybe<Text> block) {
    console::ShortList<std::pair<Number, std::uint32_t>, console::format::most_actors> found;
    const console::Box near =
        console::grown({pos, pos}, std::min<Number>(radius, 4 * console::format::reach));
    for (const Actor* actor : world().actors.all()) {
        if (!console::meet(near, actor->box) || actor->id == me() || actor->kind == nullptr ||
            (block && world().level.text(actor->kind->block) != *block)) {
            continue;
        }
        const Vec nearest{actor->position.x,
                          math::clamp(pos.y, actor->box.low.y, actor->box.high.y),
                          actor->position.z};
        if (const Number distance = (nearest - pos).length(); distance <= radius) {
            found.add({distance, actor->id.number});
        }
    }
    std::sort(found.begin(), found.end(), [](const auto& a, const auto& b) {
        return a.first != b.first ? a.first < b.first : a.second < b.second;
    });
    const Table list;
    for (int index = 0; index < std::min(found.size(), things_tuning.most_nearby); ++index) {
        list.set(index + 1, Thing{found[index].second});
    }
    return Things::from_value(list);
}

Maybe<Text> play::block_of(Thing thing) {
    return world().block_of(thing);
}

Thing play::find(Text name) {
    Thing oldest;
    for (const Actor* actor : world().actors.all()) {
        oldest = !oldest && actor->name == name ? actor->id : oldest;
    }
    for (const auto& scenery : world().level[world().level->scenery]) {
        if ((!oldest || scenery.id < oldest.number) && world().level.text(scenery.name) == name) {
            oldest = {scenery.id};
        }
    }
    return name.empty() ? Thing{} : oldest;
}

Maybe<Text> play::name_of(Thing thing) {
    const Actor* actor = actor_of(thing);
    const auto* scenery = world().level.scenery(thing);
    const Text name = actor != nullptr     ? actor->name
                      : scenery != nullptr ? world().level.text(scenery->name)
                                           : Text();
    return name.empty() ? std::nullopt : Maybe<Text>(name);
}

bool play::set(Thing thing, Text property, const Value& value) {
    Actor* actor = actor_of(thing);
    if (actor == nullptr) {
        return false;
    }
    if (property == "place.position") {
        return move(thing, value.as<Vec>(), {});
    }
    if (property == "place.rotation") {
        world().actors.turn(*actor, console::turn_between(actor->yaw, angle_of(value.as<Vec>().y)));
    } else if (property == "nav_link.arc") {
        actor->link.arc = math::clamp(value.as<Number>(), 0.1, 10);
    } else {
        fault(Line("The console can't set \"") + property + "\".");
        return false;
    }
    return true;
}

bool play::push(Thing thing, Vec velocity, Maybe<Vec> point) {
    const Actor* actor = actor_of(thing);
    if (actor == nullptr || !actor->is(console::Kind::loose)) {
        return actor != nullptr;
    }
    const bool is_a_blow = point && actor->creature == nullptr;
    const Number share =
        is_a_blow ? std::min<Number>(things_tuning.heaviest / actor->kind->mass, 1) : 1;
    return physics::set_velocity(thing, actor->velocity + velocity * share);
}

bool play::move(Thing thing, Vec to, Maybe<Number> seconds) {
    Actor* actor = actor_of(thing);
    if (actor == nullptr) {
        return false;
    }
    if (seconds > 0) {
        return world().tweens.start({.kind = console::Tween::Kind::move,
                                     .is_a_glide = true,
                                     .thing = thing,
                                     .from = actor->position,
                                     .to = to,
                                     .began = world().now,
                                     .ticks = ticks_in(seconds.value_or(0))}) != 0;
    }
    world().tweens.stop(thing, console::Tween::Kind::move);
    world().actors.move(*actor, to);
    console::set_velocity(*actor, {});
    if (actor->creature != nullptr) {
        actor->creature->journey.start_again();
    }
    return true;
}

bool play::turn(Thing thing, Number degrees, Maybe<Number> seconds) {
    Actor* actor = actor_of(thing);
    if (actor == nullptr) {
        return false;
    }
    if (seconds > 0) {
        return world().tweens.start({.kind = console::Tween::Kind::turn,
                                     .easing = console::Easing::smooth,
                                     .is_a_glide = true,
                                     .thing = thing,
                                     .to = {degrees + world().tweens.turn_left(thing)},
                                     .began = world().now,
                                     .ticks = ticks_in(seconds.value_or(0))}) != 0;
    }
    world().actors.turn(*actor, console::steps_in(degrees));
    return true;
}

bool physics::set_velocity(Thing thing, Vec velocity) {
    Actor* actor = actor_of(thing);
    if (actor != nullptr) {
        console::set_velocity(*actor, velocity);
        actor->is_grounded &= velocity.y <= 0;
    }
    return actor != nullptr;
}

Maybe<Vec> physics::velocity(Thing thing) {
    const Actor* actor = actor_of(thing);
    return actor != nullptr        ? actor->velocity
           : play::block_of(thing) ? Maybe<Vec>(Vec{})
                                   : std::nullopt;
}

physics::raycast_result physics::raycast(Vec from, Vec direction, Maybe<Number> reach) {
    const auto hit = ray_hit(from, direction, reach);
    return hit ? raycast_result{hit->thing, hit->point, hit->normal} : raycast_result{};
}

Value physics::raycasts(const Table& rays) {
    const Table hits;
    if (rays.size() > things_tuning.most_rays) {
        fault("The console casts 32 rays at a time.");
        return hits;
    }
    for (Whole index = 1; index <= rays.size(); ++index) {
        const auto ray = rays[index].as<Table>();
        const auto hit = ray_hit(ray["from"].as<Vec>(),
                                 ray["direction"].as<Maybe<Vec>>().value_or(Vec{0, -1, 0}),
                                 ray["reach"].as<Maybe<Number>>());
        hits.set(index, hit ? Value(Table{{"thing", hit->thing},
                                          {"point", hit->point},
                                          {"normal", hit->normal},
                                          {"distance", hit->distance}})
                            : Value(false));
    }
    return hits;
}

Number terrain::height(Vec pos) {
    return world().level.ground_height(pos);
}

} // namespace romp::inline v1
