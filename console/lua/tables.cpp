#include "lua/tables.hpp"

#include <algorithm>

namespace romp::lua {

void grow(void*& items, Whole& room, Whole wanted, std::size_t item_size) {
    const Whole more = std::max({wanted, room * 2, 4});
    void* const bigger = allocate(more * item_size);
    std::copy_n(static_cast<const std::byte*>(items), room * item_size,
                static_cast<std::byte*>(bigger));
    items = bigger;
    room = more;
}

} // namespace romp::lua
