// Lua's error messages, put into words for someone who has never seen one, and given their line.
#pragma once

#include "script/vm/vm.hpp"

namespace romp {

/// From the error on top of a coroutine that has just failed.
Error explain_failure(lua_State* thread, Offence offence, std::span<const Binding> bindings);
Error explain_compile_error(std::string_view message, const std::string& title);
std::string explain(Offence offence);

/// The script and line that a thread has reached. No sentence.
Error whereabouts(lua_State* thread);

/// The candidate that `word` is most likely a slip for, if any is close. Empty when none is.
std::string_view likely_meant(std::string_view word, std::span<const std::string_view> candidates);

} // namespace romp
