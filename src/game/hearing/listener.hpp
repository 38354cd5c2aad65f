// Where the ears are.
#pragma once

#include "game/hearing/acoustics.hpp"

namespace romp {

struct Player;
struct Systems;

struct Listener {
    Vec3 position{};
    Vec3 facing{0, 0, -1};
    /// The player or whatever else has them. None for a camera or a point.
    ThingId thing = ThingId::none;
    /// Whether they are down among things, and not in a camera that flies over them.
    bool is_close = false;
    Vec3 target{}; ///< What that camera looks at.
};

/// Where a script has put them, or else in the walking player's head, or else in the camera. They
/// always face the way that the camera does, so left on the screen is left in the ears.
Listener listener_of(const Systems& systems, const Player& player, Vec3 eye, Vec3 target);
/// With the camera as the world knows it.
Listener listener_of(const Systems& systems, const Player& player);

/// Its thing must exist.
Vec3 place_of(const Systems& systems, const SoundSpot& spot);

} // namespace romp
