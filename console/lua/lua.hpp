// All that compiled Lua needs besides the operations. src/cook/lua writes the code that uses it.
#pragma once

#include "lua/functions.hpp"
#include "lua/numbers.hpp"
#include "lua/tables.hpp"

#include <tuple>
