// What a ping finds: the walls, ways out and drops round someone who can't see them.
#pragma once

#include "physics/physics.hpp"

namespace romp {

struct Systems;

struct Sounding {
    enum class Kind : std::uint8_t { open, wall, drop };
    static constexpr auto kind_names = std::to_array<std::string_view>({"open", "wall", "drop"});
    /// In metres. Anything further off is open.
    static constexpr float reach = 10;

    Kind kind = Kind::open;
    Vec3 way{}; ///< Level, and 1 long.
    float metres = reach;
};

/// What someone whose feet are at `feet` would walk into. Unlike sound, they can't pass a crate.
Sounding sound_out(const Systems& systems, Vec3 feet, Vec3 way, ThingId walker = ThingId::none);

/// Eight, clockwise from ahead. One that meets a wall looks to each side too, so that a doorway
/// isn't missed.
std::array<Sounding, 8> sound_all_round(const Systems& systems, Vec3 feet, Vec3 ahead,
                                        ThingId walker = ThingId::none);

} // namespace romp
