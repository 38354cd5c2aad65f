// The cards that the title and the pause menu share.
#pragma once

#include "app/mode.hpp"
#include "screens/shell/page.hpp"
#include "world/commands.hpp"

namespace romp {
class Seat;
}

namespace romp::menu {

/// Null unless one of the others on the sofa opened it.
Seat* seat_at_the_menu(const Host& host);
/// In the name of whoever opened the menu.
void send_for_opener(const Host& host, Command command);

/// Closes the menus, and ends any round.
void go_to_mode(Host& host, Mode mode);

/// Fly around, Walk around and Build.
std::vector<Widget> mode_cards(Host& host);
Widget shelf_card(Host& host);
Widget settings_card(Host& host);
/// From a game. An exported one has no toy box to go back to.
Widget toy_box_card(Host& host);
Widget quit_card(Host& host);

} // namespace romp::menu
