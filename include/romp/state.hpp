// Where a game keeps what changes. It lives in the world, so it is rewound, hashed, and begun again
// with each level. A variable of the game's own would be none of those.
#pragma once

#include "function.hpp"

#include <new>

namespace romp::inline v1 {

#ifdef ROMP_CONSOLE
inline constexpr std::size_t biggest_component = 8 * 1024;
#endif

/// A `T` for each thing that is given one. It goes when its thing does.
///
///     constexpr romp::Component<Spin> spins{"spin"};
///
/// Pointers and references into it last until it is removed or the callback returns.
template <class T>
class Component {
public:
    static_assert(std::is_trivially_copyable_v<T> && alignof(T) <= alignof(std::max_align_t),
                  "State is rewound by copying its bytes, so it must be a plain struct.");
#ifdef ROMP_CONSOLE
    static_assert(sizeof(T) <= biggest_component, "On the console, state is at most 8 KB.");
#endif

    /// Each has a name of its own.
    constexpr explicit Component(const char* name)
        : layout_{name, sizeof(T), [](void* bytes) { new (bytes) T(); },
                  [](void* bytes) { detail::clear_padding(static_cast<T*>(bytes)); }} {}

    /// The thing's, which is made if it has none.
    T& of(Thing thing) const { return *reach(thing, abi::Access::add); }
    /// Null if it has none.
    T* find(Thing thing) const { return reach(thing, abi::Access::find); }
    void remove(Thing thing) const { reach(thing, abi::Access::remove); }

    /// Calls `visit(thing, component)` for each, oldest thing first.
    void each(const auto& visit) const {
        for (Thing thing; (thing.number = detail::host->next_holder(layout_, thing.number)) != 0;) {
            visit(thing, of(thing));
        }
    }

private:
    T* reach(Thing thing, abi::Access access) const {
        return static_cast<T*>(detail::host->component(layout_, thing.number, access));
    }

    abi::Layout layout_;
};

/// The level's one `T`.
///
///     constexpr romp::State<Race> race{"race"};
///     race->laps += 1;
template <class T>
class State {
public:
    constexpr explicit State(const char* name) : only_(name) {}

    T& operator*() const { return only_.of({}); }
    T* operator->() const { return &**this; }

private:
    Component<T> only_;
};

} // namespace romp::inline v1
