// Something to ring, and somewhere to ring it. Each stands on its origin and faces +Z.
#pragma once

#include "assets/toys/toy.hpp"

namespace romp::workshop {

Toy bell();
Toy cave();

} // namespace romp::workshop
