// The world's events as scripts get them.
#pragma once

#include "game/systems.hpp"

#include <lua.hpp>

namespace romp {

/// Whether a recipe hears this event only when it happens to `me`.
bool is_about_a_thing(std::string_view name);

/// Pushes the table that a handler of the event with this name gets.
int push_event(lua_State* lua, std::string_view name, const Systems& systems, const Event& event);

} // namespace romp
