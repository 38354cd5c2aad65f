// The pause menu: the ways to be in the level, or in a game the ways to go on with it.
#pragma once

#include "screens/shell/page.hpp"
#include "world/commands.hpp"

namespace romp::menu {

class PausePage final : public Page {
public:
    explicit PausePage(Host& host) : Page(host) { focus_ = "resume"; }

    void list() override;
    bool is_still() const override;

private:
    void list_for_game();
    void list_for_lawn();
    std::vector<Widget> small_cards();
    /// Together, and whichever of Chat and Leave apply.
    std::vector<Widget> company_cards();
    bool may(Right right) const;
    /// Closes the menu, and sends the command.
    std::function<void()> sending(Command command);
};

} // namespace romp::menu
