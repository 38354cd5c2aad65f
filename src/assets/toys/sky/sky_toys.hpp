// The tools that change the sky. Each stands on its origin and faces +Z.
#pragma once

#include "assets/toys/toy.hpp"

namespace romp::workshop {

Toy sun();
Toy moon();
Toy rain_cloud();

} // namespace romp::workshop
