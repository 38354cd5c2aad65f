// The controls that Romp comes with.
#pragma once

#include "input/binding.hpp"

namespace romp {

/// What the player is doing, which decides what keys and buttons mean.
/// Where several ask at once, the last of these wins.
enum class InputContext : std::uint8_t {
    play,
    walk,
    build,
    /// The keys are Build's, and the d-pad moves the focus.
    build_panels,
    look,
    /// The d-pad and arrows move the focus, A and Enter press, B and Esc close. Never rebound.
    menu,
    /// Only the pointer works, so that any control can be tried or chosen.
    listening,
};

inline constexpr std::size_t input_context_count = 7;

/// For `build_panels`, only those that come before Build's own.
const Bindings& usual_bindings(InputContext context);
/// While a text is being typed in, these take the place of the keys and the buttons.
const Bindings& typing_bindings();

/// The same control for a player whose right hand is on the keys.
InputBinding left_handed(InputBinding binding);

} // namespace romp
