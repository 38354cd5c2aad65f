// Everyone who shares the world. The host sees the join code, says what each guest may do, and can
// send one away.
#pragma once

#include "game/players/players.hpp"
#include "screens/shell/page.hpp"

namespace romp::menu {

class PlayersPage final : public Page {
public:
    explicit PlayersPage(Host& host) : Page(host) { focus_ = "done"; }

    void list() override;

private:
    void list_player(Rect& rest, const Player& player);
    /// One button for each right, with ids such as "right.2.build".
    void list_rights(const Rect& row, const std::string& id, Right chosen,
                     const std::function<void(Right)>& choose);
    /// Cuts a row from `rest`, and gives the room for its name and that for its buttons.
    std::pair<Rect, Rect> add_plate(Rect& rest);
};

} // namespace romp::menu
