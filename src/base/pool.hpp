// Containers for what is made and dropped in every frame. Their memory goes back to a pool, so once
// a game has settled into its work they ask the heap for nothing.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

namespace romp {

/// Each thread has its own, so there is no lock. A block may be given back on any thread.
namespace pool {

/// A thread that has more than this lying idle returns it all to the heap.
inline constexpr std::size_t most_idle_bytes = std::size_t{24} << 20;

/// Aligned as `operator new` would.
[[gnu::malloc]] void* take(std::size_t bytes);
void give_back(void* block, std::size_t bytes) noexcept;

/// Of a list's items. More bytes than this are a file or a snapshot, which would only lie idle.
template <class T>
inline constexpr std::size_t longest = SIZE_MAX;
template <>
inline constexpr std::size_t longest<std::byte> = std::size_t{256} << 10;

} // namespace pool

template <class T>
struct Pooled {
    using value_type = T; // NOLINT(*-identifier-naming): the standard's name for it.

    Pooled() = default;
    template <class Other>
    // NOLINTNEXTLINE(*-explicit-constructor): containers convert it.
    Pooled(const Pooled<Other>& /*other*/) {}

    T* allocate(std::size_t count) {
        static_assert(alignof(T) <= __STDCPP_DEFAULT_NEW_ALIGNMENT__);
        if (count > pool::longest<T>) {
            return std::allocator<T>().allocate(count);
        }
        return static_cast<T*>(pool::take(count * sizeof(T))); // NOLINT(*-sizeof-expression)
    }
    void deallocate(T* block, std::size_t count) noexcept {
        if (count > pool::longest<T>) {
            return std::allocator<T>().deallocate(block, count);
        }
        // NOLINTNEXTLINE(*-sizeof-expression)
        pool::give_back(static_cast<void*>(block), count * sizeof(T));
    }

    bool operator==(const Pooled&) const = default;
};

template <class T>
using PooledList = std::vector<T, Pooled<T>>;

template <class T>
bool operator==(const PooledList<T>& pooled, const std::vector<T>& plain) {
    return std::ranges::equal(pooled, plain);
}

template <class T>
using PooledQueue = std::deque<T, Pooled<T>>;

using PooledText = std::basic_string<char, std::char_traits<char>, Pooled<char>>;

template <class T>
using PooledSet = std::set<T, std::less<T>, Pooled<T>>;

template <class Key, class T>
using PooledMap = std::map<Key, T, std::less<Key>, Pooled<std::pair<const Key, T>>>;

template <class Key, class T>
using PooledMultimap = std::multimap<Key, T, std::less<Key>, Pooled<std::pair<const Key, T>>>;

template <class T>
std::shared_ptr<const T> pooled_and_shared(T value) {
    return std::allocate_shared<T>(Pooled<T>(), std::move(value));
}

} // namespace romp
