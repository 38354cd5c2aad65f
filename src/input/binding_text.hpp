// Bindings as text. The written form, such as "double-tap pad a" or "pad lb + pad a", is what the
// settings file and a game's `input.define` hold. The words are what a player is shown.
#pragma once

#include "base/error.hpp"
#include "input/binding.hpp"

#include <span>

namespace romp {

inline constexpr std::size_t most_bindings_of_an_action = 8;

/// Any number of them, with commas between.
Result<Bindings> parse_bindings(Action action, std::string_view text);
std::string text_of(std::span<const InputBinding> bindings);

/// Such as "Space", "D-pad up" or "Right click".
std::string words_for(const InputSource& source);
/// Such as "Ctrl+Z", "Hold LB + A" or "Pad 2 X".
std::string words_for(const InputBinding& binding);
std::string_view words_for(InputBinding::Trigger trigger);

} // namespace romp
