// The built-in person's head, and the hair and hats that go on it. Each is white, to be tinted.
// What swings is skinned like the body, and the rest is rigid, about the centre of the head.
#pragma once

#include "assets/sculpt.hpp"

#include <array>

namespace romp {

/// `piece`, made facing +Z at the origin, moved onto the scalp. Angles are in degrees from the
/// nose: toward the person's left, and up.
sculpt::Piece on_head(sculpt::Piece piece, float left, float up, float proud = 0);

struct PersonHead {
    static PersonHead make();

    struct Hat {
        ModelRef crown;
        ModelRef trim;
    };

    ModelRef head;
    std::array<ModelRef, 6> hair;
    ModelRef ponytail;
    ModelRef plaits;
    ModelRef hair_under_hat;
    std::array<Hat, 3> hats;
    Hat stocking_cap;
    Hat rabbit_hat;
    ModelRef moustache;
    ModelRef beard;
    ModelRef glasses;
};

} // namespace romp
