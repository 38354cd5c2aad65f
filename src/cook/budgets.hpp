// How much of the console a level takes.
#pragma once

#include <string>

namespace romp::cook {

struct Budget {
    std::string name; ///< "RAM".
    std::size_t used = 0;
    std::size_t most = 0;
    /// Otherwise it is a count, and going over only makes the game slower.
    bool is_memory = true;
    std::string detail; ///< What takes it, in a sentence.

    bool is_over() const { return used > most; }
    /// "812 of 2,048 KB".
    std::string figures() const;
};

} // namespace romp::cook
