// Keeps out those who can't read yet: it names some numbers in words, and they must be pressed.
#pragma once

#include "base/random.hpp"
#include "screens/shell/page.hpp"

namespace romp::menu {

class GatePage final : public Page {
public:
    /// `pass` is called once the page has gone.
    GatePage(Host& host, std::function<void()> pass);

    void list() override;

private:
    void ask_again();
    void press(int digit);

    std::function<void()> pass_;
    Random random_;
    std::array<int, 4> wanted_{};
    std::vector<int> pressed_;
    bool was_wrong_ = false;
};

} // namespace romp::menu
