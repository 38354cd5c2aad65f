// Where tables, joined texts, closures and waiting functions are kept. Nothing is ever given back:
// when it is full, whatever no hook, timer or running function can reach is used again. So
// compiled Lua holds plain pointers, and counts nothing.
#pragma once

#include "lua/faults.hpp"

#include <new>

namespace romp::lua {

/// Zeroed. It fails if there is no room.
[[gnu::malloc, gnu::returns_nonnull]] void* allocate(std::size_t bytes);

template <class T, class... Parts>
T* make(const Parts&... parts) {
    static_assert(std::is_trivially_destructible_v<T>);
    return new (allocate(sizeof(T))) T{parts...};
}

/// For a variable that several functions change.
template <class T>
T* box(const T& value) {
    return new (allocate(sizeof(T))) T(value);
}

/// A copy that lasts for as long as it is held.
Text keep(Text text);
/// The same for any value from Romp. It fails for a table or a function.
Value keep(const Value& value, Where where);

} // namespace romp::lua
