#include "play/space/lumps.hpp"
#include "play/world.hpp"

namespace romp::console {

void Actor::stand_at(const Vec& place) {
    const auto within = [](Number each) {
        return std::clamp<Number>(each, -format::reach, format::reach);
    };
    const Vec to{within(place.x), within(place.y), within(place.z)};
    box = {box.low + (to - position), box.high + (to - position)};
    position = to;
    has_moved = true;
}

void Actor::face(Angle to) {
    yaw = to;
    facing = direction_of(to);
}

Actor* Actors::find(Thing thing) const {
    const auto id_of = [](const Actor* actor) { return actor->id.number; };
    Actor* const* found = std::ranges::lower_bound(all_, thing.number, {}, id_of);
    return found != all_.end() && (*found)->id == thing ? *found : nullptr;
}

Actor* Actors::add(const Kind* kind, const Vec& position, Angle yaw, Thing id, bool is_a_player) {
    const bool is_creature = kind != nullptr && (kind->traits & Kind::creature) != 0;
    const auto is_walking = [](const Player& player) { return player.walker != nullptr; };
    const auto kept_back = static_cast<int>(
        is_a_player ? 0 : most_players - std::ranges::count_if(world().players, is_walking));
    if (all_.size() + kept_back >= all_.most ||
        (is_creature && world().creatures.free_seats() <= kept_back)) {
        return nullptr;
    }
    Actor& actor = *std::ranges::find(seats_, Thing{}, &Actor::id);
    actor = {.id = id ? id : Thing{++last_id_}, .traits = Kind::trigger, .kind = kind};
    if (kind != nullptr) {
        const Number radius = kind->outer_radius;
        actor.traits = kind->traits;
        actor.box = {{-radius, kind->box.low.y, -radius}, {radius, kind->box.high.y, radius}};
    }
    actor.stand_at(position);
    actor.face(yaw);
    actor.rolling_yaw = yaw;
    actor.floor.height = position.y;
    all_.add(&actor);
    if (is_creature) {
        world().creatures.adopt(actor);
    }
    return &actor;
}

void Actors::doom(Actor& actor) {
    if (actor.is_doomed) {
        return;
    }
    actor.is_doomed = has_doomed_ = true;
    for (Actor* child : all_) {
        if (child->parent == actor.id) {
            doom(*child);
        }
    }
}

void Actors::sweep() {
    if (!std::exchange(has_doomed_, false)) {
        return;
    }
    for (Actor* actor : all_) {
        if (actor->is_doomed) {
            wake_near(*actor);
            world().forget(*actor);
        }
    }
    // Only now, since `find` needs the ids to be in order.
    all_.remove_if([](Actor* actor) {
        actor->id = actor->is_doomed ? Thing{} : actor->id;
        return actor->is_doomed;
    });
}

void Actors::move(Actor& actor, const Vec& to) {
    const Vec by = to - actor.position;
    wake_near(actor);
    actor.stand_at(to);
    // What leaps further than this leaves its passengers behind.
    if (abs(by.x) + abs(by.y) + abs(by.z) < 1) {
        actor.shift = actor.shift + by;
    } else {
        wake_near(actor);
    }
    for (int index = 0; actor.is_parent && index < all_.size(); ++index) {
        if (Actor& child = *all_[index]; child.parent == actor.id && child.kind != nullptr) {
            move(child, child.position + by);
        }
    }
}

void Actors::turn(Actor& actor, std::int32_t steps) {
    actor.face(plus(actor.yaw, steps));
    actor.swing += steps;
    actor.has_moved = true;
    wake_near(actor);
    for (int index = 0; actor.is_parent && index < all_.size(); ++index) {
        if (Actor& child = *all_[index]; child.parent == actor.id && child.kind != nullptr) {
            const Vec arm = child.position - actor.position;
            move(child, actor.position + turned(arm, direction_of(plus(0, steps))));
            turn(child, steps);
        }
    }
}

void Actors::wake_near(const Actor& actor) const {
    const Box near = grown(actor.box, 0.25);
    for (Actor* other : all_) {
        if (other->still_ticks > 0 && meet(near, other->box)) {
            other->still_ticks = 0;
        }
    }
}

void Actors::begin_tick() {
    for (Actor* actor : all_) {
        if (actor->has_moved) {
            actor->shift = {};
            actor->swing = 0;
            actor->has_moved = actor->is_guided = false;
        }
    }
}

} // namespace romp::console
