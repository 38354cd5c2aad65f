// Weighs a cooked level against the console, and where it is too heavy, says what to blame.
#pragma once

#include "cook/budgets.hpp"
#include "cook/picture/picture_part.hpp"
#include "cook/play/play_part.hpp"
#include "cook/sound/sound_part.hpp"

namespace romp::cook {

struct CookedParts {
    CookedPicture picture;
    CookedSound sound;
    CookedPlay play;
};

struct Weighing {
    std::vector<Budget> budgets;
    std::vector<Snag> snags;
};

/// `program` is the main memory that it takes, or 0 if that isn't known.
Weighing weigh(const LevelIngredients& level, const Casting& casting, const CookedParts& parts,
               std::size_t program);

} // namespace romp::cook
