// Finds the shortest way round whatever is between a sound and the ears: through a door, past a
// corner or over a wall. It needs no map of rooms, so a door that opens or a wall that breaks
// counts at once.
#pragma once

#include "game/hearing/sound_rays.hpp"

namespace romp {

struct Detour {
    Vec3 last_bend{}; ///< The edge that the ears hear it from.
    float metres = 0;
    int bends = 1;
};

/// Nothing if it would take more than two bends, or be far out of the way.
std::optional<Detour> find_detour(const SoundRays& rays, Vec3 source, Vec3 ears);

} // namespace romp
