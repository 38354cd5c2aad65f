// The toys that help creatures find their way.
#pragma once

#include "assets/toys/toy.hpp"

namespace romp::workshop {

Toy signpost();
Toy jump_pad();
Toy ladder();

} // namespace romp::workshop
