// Makes the tables that operations answer with.
#pragma once

#include "base/math.hpp"
#include "script/vm/datum.hpp"

namespace romp {

/// A Lua `Vec`.
Datum datum_of(Vec3 vector);
void append(Datum::Entries& list, Datum item);

} // namespace romp
