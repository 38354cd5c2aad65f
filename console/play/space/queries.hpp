// What is solid near a place, and what a ray meets.
#pragma once

#include "play/actors.hpp"
#include "play/space/lumps.hpp"

namespace romp::console {

/// A lump of scenery, or of an actor, in which case its planes are in that one's own space.
struct Obstacle {
    const format::Lump* lump = nullptr;
    Actor* actor = nullptr;

    Planes planes() const;
    Thing thing() const;
    Vec own(const Vec& point) const {
        return actor != nullptr ? unturned(point - actor->position, actor->facing) : point;
    }
    Vec outward(const Vec& normal) const {
        return actor != nullptr ? turned(normal, actor->facing) : normal;
    }
};

/// Four of the most intricate models. Any more in one place are passed through.
using Obstacles = ShortList<Obstacle, 640>;

struct Ignored {
    Thing thing;
    bool all_that_is_loose = false;
};

/// Those whose boxes meet this one. It writes over `found`, which is too big to make each time.
void gather(Obstacles& found, const Box& box, Ignored ignored);

struct RayHit {
    Thing thing;
    Vec point;
    Vec normal;
    Number distance;
};

/// `direction` is 1 long.
std::optional<RayHit> cast_ray(const Vec& from, const Vec& direction, Number reach,
                               Ignored ignored);

} // namespace romp::console
