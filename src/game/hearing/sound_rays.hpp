// Rays as sound goes: past creatures and small loose things, which it flows round, and up to
// anything that could be a wall.
#pragma once

#include "assets/substance.hpp"
#include "base/pool.hpp"
#include "physics/physics.hpp"

namespace romp {

struct Systems;

class SoundRays {
public:
    /// How far off a surface a ray starts again, in metres.
    static constexpr float skin = 0.02f;

    /// The things are those that make the sound or hear it.
    explicit SoundRays(const Systems& systems, PooledList<ThingId> passed = {});

    std::optional<Touch> cast(const Ray& ray, float reach) const;
    bool is_clear(Vec3 from, Vec3 to) const;
    /// The ground is dirt.
    Substance substance_at(const Touch& touch) const;

    /// Sounds begin on surfaces and in the middles of things. This gives the open air nearby, or
    /// else has rays pass through what is round the point from now on.
    Vec3 come_out(Vec3 point);

    /// So far, for what a script is charged.
    std::size_t count() const { return count_; }

private:
    bool is_wall(const Touch& touch) const;
    /// What the point is inside.
    std::optional<Touch> around(Vec3 point) const;

    const Systems& systems_;
    Ignored passed_;
    mutable std::size_t count_ = 0;
};

} // namespace romp
