// What each action is called where a player chooses its controls.
#pragma once

#include "input/keymap.hpp"

namespace romp::menu {

std::string label_of(Action action, ActionSet set, const Keymap& keymap);

} // namespace romp::menu
