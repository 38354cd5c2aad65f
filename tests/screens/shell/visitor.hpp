// Looks at the shell of a toy box that a replay has driven.
#pragma once

#include "screens/hands.hpp"
#include "screens/shell/shell.hpp"

namespace romp::test {

inline Shell& shell_of(const Player& player) {
    return player.modules().get<Shell>();
}

inline bool page_has(const Player& player, std::string_view id) {
    const menu::Page* page = shell_of(player).page();
    return page != nullptr && page->sheet().form().find(id) != nullptr;
}

/// All the words on the page, a line for each widget.
inline std::string words_on_page(const Player& player) {
    std::string words;
    for (const ui::Control& control : shell_of(player).page()->sheet().form().controls()) {
        words += control.text + '\n';
    }
    return words;
}

inline Hands in_settings(Device device = Device::mouse) {
    return Hands(device).press("menu.pause").press("menu.settings");
}

} // namespace romp::test
