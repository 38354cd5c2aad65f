// One call from Lua into a game's C++, and the way that values cross during it.
#pragma once

#include "script/vm/marshal.hpp"

#include <romp/abi.hpp>

namespace romp::native {

/// Lua never raises an error across the game's code. The first is kept here, the rest of the
/// visit's requests do nothing, and it is raised once the code has returned.
struct Visit {
    static inline thread_local Visit* current = nullptr; // NOLINT(*-non-const-global-variables)

    lua_State* lua = nullptr;
    /// Where on the stack the list of what the game holds is. The error is just above it.
    int held = 0;
    /// The last line that the game was known to be at.
    abi::Site site;
    int status = LUA_OK;
};

/// `held` is where the list is on this stack. These may raise.
void push_cell(lua_State* lua, const abi::Cell& cell, int held);
abi::Cell cell_at(lua_State* lua, int index, int held);
void push_callback(lua_State* lua, const abi::Callback& callback);

const abi::Host& host();

} // namespace romp::native
