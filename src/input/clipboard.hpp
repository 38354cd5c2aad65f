// What was last copied. It is the program's own until it is shared with the desktop's.
#pragma once

#include <string>

namespace romp {

class Clipboard {
public:
    /// SDL's video must be running from now on.
    void share_with_desktop() { shared_ = true; }

    std::string text() const;
    void set_text(std::string text);

private:
    std::string own_;
    bool shared_ = false;
};

} // namespace romp
