// Members of a level's file that this Romp has no use for, kept to be written back.
#pragma once

#include "base/table.hpp"

#include <string>

namespace romp {

/// As JSON without its brackets, by the key of the object that held them: "" for their owner's own.
using Unknown = Table<std::string, std::string>;

} // namespace romp
