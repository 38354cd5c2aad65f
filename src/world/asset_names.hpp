// What a model's name says about it. Packs don't say what is a floor or what is made of glass, but
// artists name their files much alike.
#pragma once

#include "assets/substance.hpp"

#include <optional>

namespace romp {

/// Whether it is a floor, a wall, a building or the like, which stays put whatever its size.
bool names_scenery(std::string_view name);
/// Whether it is a floor, a building or a plant, which neither breaks nor burns.
bool names_fixture(std::string_view name);
/// Whether it is a box, a pot or the like, which is empty inside.
bool names_vessel(std::string_view name);
std::optional<Substance> guess_substance(std::string_view name);

} // namespace romp
