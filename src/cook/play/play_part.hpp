// Cooks the part of a level that console/format/play.hpp describes.
#pragma once

#include "cook/play/casting.hpp"

namespace romp::cook {

struct CookedPlay {
    Bytes part;
    std::size_t room = 0;               ///< That it needs to work in, besides.
    Table<ThingId, std::size_t> shapes; ///< The bytes that each piece of scenery's take.
};

/// The game must be fit. It throws `Failure` for a level with too many shapes.
CookedPlay cook_play(const GameIngredients& game, std::size_t level, const Casting& casting);

} // namespace romp::cook
