// A sound for each foot that comes down near the ears, by what it comes down on.
#pragma once

#include "audio/sound.hpp"
#include "base/pool.hpp"
#include "game/hearing/listener.hpp"

#include <map>

namespace romp {

/// For a foot of `walker` that is on the ground at `sole`.
Underfoot underfoot_at(const Systems& systems, Vec3 sole, ThingId walker = ThingId::none);

class Footsteps {
public:
    /// Call after each tick.
    void add(const Systems& systems, const Listener& listener, std::vector<Sound>& sounds);
    void clear() { lifted_.clear(); }

private:
    /// A bit for each foot that was off the ground.
    PooledMap<ThingId, std::uint32_t> lifted_;
};

} // namespace romp
