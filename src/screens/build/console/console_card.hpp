// Build's side of the PlayStation: the menu that chooses it, and the card of its budgets.
#pragma once

#include "screens/build/workbench.hpp"
#include "ui/form/form.hpp"

namespace romp::build {

/// The toolbar's button, which says where Play plays.
ui::Control play_on_button(Workbench& bench, ui::Form& form);

/// In a corner of `world`, unless Play plays on the PC. Pressing a snag shows what is to blame.
void add_console_card(Workbench& bench, ui::Form& form, const Rect& world);

} // namespace romp::build
