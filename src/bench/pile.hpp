// The pile of boxes in Jolt alone, which other benchmarks take for their baseline too.
#pragma once

#include "physics/bare_jolt.hpp"

namespace romp {

void lay_bare_pile(BareJolt& bare);

} // namespace romp
