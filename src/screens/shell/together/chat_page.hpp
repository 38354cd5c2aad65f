// What has been said, a line to type in, and things to say with one press.
#pragma once

#include "screens/shell/page.hpp"

namespace romp::menu {

class ChatPage final : public Page {
public:
    /// Opened by its key, it is ready for typing.
    explicit ChatPage(Host& host);

    void list() override;

private:
    void list_lines(const Rect& area);
    void say(const std::string& words);

    std::string draft_;
};

} // namespace romp::menu
