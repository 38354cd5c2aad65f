// The description of everything that scripts can call and hear.
#pragma once

#include "script/api.hpp"

namespace romp {

const Api& gameplay_api();

} // namespace romp
