#include "game/hearing/sound_rays.hpp"

#include "game/systems.hpp"

namespace romp {
namespace {

/// A loose thing is a wall if two of its sides are this long.
constexpr float smallest_loose_wall = 1.2f;
/// A sound on the floor is heard from this far above it.
constexpr float lift_off_floor = 0.25f;
constexpr float step_out = 0.06f;

} // namespace

SoundRays::SoundRays(const Systems& systems, PooledList<ThingId> passed) : systems_(systems) {
    // The lawn has no owner, and is never passed.
    std::erase(passed, ThingId::none);
    passed_ = Ignored(passed);
}

std::optional<Touch> SoundRays::cast(const Ray& ray, float reach) const {
    ++count_;
    const std::optional<Touch> first = systems_.physics.cast_ray(ray, reach, passed_);
    if (!first || is_wall(*first)) {
        return first;
    }
    // In a crowd or a heap, passing them one at a time would take too long.
    Ignored fixed_only = passed_;
    fixed_only.all_that_is_loose = true;
    ++count_;
    return systems_.physics.cast_ray(ray, reach, fixed_only);
}

bool SoundRays::is_clear(Vec3 from, Vec3 to) const {
    const float length = glm::distance(from, to);
    return length < skin || !cast({from, (to - from) / length}, length);
}

bool SoundRays::is_wall(const Touch& touch) const {
    const Thing* thing = systems_.things.find(touch.owner);
    if (thing == nullptr) {
        return true;
    }
    if (thing->block->is_creature()) {
        return false;
    }
    const Vec3 size = systems_.physics.bounds(touch.body).size();
    return !systems_.physics.traits(touch.body).is_loose() ||
           glm::dot(glm::step(smallest_loose_wall, size), Vec3(1)) >= 2;
}

Substance SoundRays::substance_at(const Touch& touch) const {
    const Thing* thing = systems_.things.find(touch.owner);
    return thing != nullptr ? thing->substance() : Substance::dirt;
}

std::optional<Touch> SoundRays::around(Vec3 point) const {
    const std::optional<Touch> touch = cast({point, y_axis}, skin);
    return touch && touch->distance == 0 ? touch : std::nullopt;
}

Vec3 SoundRays::come_out(Vec3 point) {
    if (const auto floor = cast({point + y_axis * step_out, -y_axis}, lift_off_floor);
        floor && floor->distance > 0) {
        point = floor->point + y_axis * lift_off_floor;
    }
    const std::optional<Touch> inside = around(point);
    if (!inside) {
        return point;
    }
    for (const Vec3 way : {y_axis, x_axis, -x_axis, z_axis, -z_axis, -y_axis}) {
        if (!around(point + way * step_out)) {
            return point + way * step_out;
        }
    }
    if (inside->owner == ThingId::none) {
        return systems_.physics.above_ground(point) + y_axis * lift_off_floor;
    }
    passed_.things.insert(std::ranges::lower_bound(passed_.things, inside->owner), inside->owner);
    return point;
}

} // namespace romp
