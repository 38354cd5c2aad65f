// The tap, the tub, and the blocks that are there to be melted. Each stands on its origin and faces
// +Z, and matches the body in the block file of the same name.
#pragma once

#include "assets/toys/toy.hpp"

namespace romp::workshop {

Toy tap();
Toy tub();
Toy candle();
Toy chocolate();
Toy ingots();

} // namespace romp::workshop
