// What a level comes to on the console: scenery, which is baked in place, and the looks of all that
// may move.
#pragma once

#include "world/level.hpp"

#include <set>

namespace romp::cook {

/// Every text that is in quotes in a game's Lua or C++. Only the sounds, clips, pictures, blocks
/// and things that are named there can be asked for, so only those are cooked.
using Mentions = std::set<std::string, std::less<>>;

struct Cast {
    /// Of the world that is being cooked, in order. None is a marker.
    std::vector<ThingId> scenery;
    /// Each is at the origin with no yaw, and differs from the rest. A `Figure` names one by its
    /// place here.
    std::vector<Placement> looks;
    /// How many things of each look the level starts with, counting one player.
    std::vector<int> uses;
};

} // namespace romp::cook
