// A fixed toy stays where it is put, but not once what it was put on gives way.
#pragma once

#include "world/things.hpp"

namespace romp {

/// Each fixed toy that stands on this thing, and on nothing that is still fixed, becomes loose for
/// the rest of this play. So do those that stand on them.
void loosen_what_stands_on(ThingId id, Things& things, const Physics& physics);

} // namespace romp
