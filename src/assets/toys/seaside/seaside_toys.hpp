// The toys of the sea and the pond. Each stands on its origin and faces +Z, and matches the body in
// the block file that names it.
#pragma once

#include "assets/toys/toy.hpp"

namespace romp::workshop {

Toy boat();
Toy lily_pond();
Toy curling_wave();
Toy swimming_float();
Toy rubber_duck();
Toy anchor();

} // namespace romp::workshop
