#include "base/os_input.hpp"

#include <poll.h>
#include <unistd.h>

#include <algorithm>

namespace romp::os {

std::string read_standard_input() {
    constexpr std::size_t most = 4096;
    pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
    if (poll(&input, 1, 0) <= 0) {
        return {};
    }
    std::string text(most, '\0');
    text.resize(std::max<ssize_t>(read(STDIN_FILENO, text.data(), text.size()), 0));
    return text;
}

} // namespace romp::os
