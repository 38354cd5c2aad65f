// Every action with its controls, a tab for each way of playing and one for the open game.
#pragma once

#include "screens/shell/page.hpp"

namespace romp::menu {

/// A control as a key cap, or in the colours of a pad's button.
Widget key_for(const InputBinding& binding);

class ActionsPage final : public Page {
public:
    explicit ActionsPage(Host& host);

    void list() override;
    void turn(int step) override;

private:
    std::vector<ActionSet> sets() const;
    void list_action(Rect& rest, Action action);

    ActionSet set_;
};

} // namespace romp::menu
