// SDL, started for a real display and for pads.
#pragma once

#include <string>
#include <vector>

namespace romp {

class Desktop {
public:
    /// Throws a `Failure` if there is no display.
    Desktop();
    ~Desktop();
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;

    /// "x11" or "wayland".
    std::string kind() const;
    std::vector<std::string> pad_names() const;
};

} // namespace romp
