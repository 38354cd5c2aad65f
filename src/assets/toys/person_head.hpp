// The built-in person's head, and the hair and hats that go on it. Each is rigid, about the centre
// of the head, and white to be tinted.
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
    ModelRef hair_under_hat;
    std::array<Hat, 3> hats;
    ModelRef moustache;
    ModelRef beard;
    ModelRef glasses;
};

} // namespace romp
