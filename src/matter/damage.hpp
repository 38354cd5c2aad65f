// Which cells a blow frees, and which then have nothing to hold them up.
#pragma once

#include "matter/fracture.hpp"

namespace romp {

/// In the prop's own space.
struct Blow {
    Vec3 point{};
    float radius = 0; ///< Cells this near come off singly, and those a little farther in clumps.
    int cluster = 1;
};

/// How a fixed prop stands.
struct Footing {
    Vec3 up = y_axis;
    float span = 1; ///< How far it can jut out with nothing under it.
};

struct Parting {
    /// What is still the prop: all that still stands, or else the heaviest bit.
    Cells kept = 0;
    bool stands = false;
    std::vector<Cells> freed;
};

/// Where radial cracks meet, for a hit at `point`. It is on a 10 cm grid, so that it can be
/// foreseen.
Vec3 crack_centre(Vec3 point);

/// Every cell of `cells` ends up in just one set.
Parting part(const Fracture& fracture, Cells cells, const Blow& blow,
             const std::optional<Footing>& footing = {});

} // namespace romp
