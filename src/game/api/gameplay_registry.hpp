// The same with its Lua bindings, whose host is a `Runtime`.
#pragma once

#include "script/registry.hpp"

namespace romp {

const Registry& gameplay_registry();

} // namespace romp
