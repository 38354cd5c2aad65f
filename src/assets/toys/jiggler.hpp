// The tool that makes things wobble: a smiling head with floppy ears, on a spring.
#pragma once

#include "assets/toys/toy.hpp"

namespace romp::workshop {

Toy jiggler();

} // namespace romp::workshop
