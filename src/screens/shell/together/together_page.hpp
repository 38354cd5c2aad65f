// The ways to play with others, and to stop.
#pragma once

#include "screens/shell/page.hpp"

namespace romp::menu {

/// For the title and the pause menu. Under the grown-ups' lock it leads straight to the sofa.
Widget together_card(Host& host);
Widget chat_card(Host& host);
/// A guest goes home, and a host plays on alone.
Widget leave_card(Host& host);

class TogetherPage final : public Page {
public:
    explicit TogetherPage(Host& host);

    void list() override;

private:
    std::vector<Widget> cards();
    void begin_hosting();

    std::string trouble_;
};

} // namespace romp::menu
