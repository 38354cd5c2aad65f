// All that passes between Romp and a game's module. Games don't use it directly: the other headers
// are written over it, which is why a game links to nothing.
#pragma once

#ifdef ROMP_CONSOLE
#include "fixed.hpp"
#endif

#include <cstddef>
#include <cstdint>

namespace romp::abi {

#ifdef ROMP_CONSOLE
using Number = Fixed;
using Whole = std::int32_t;
#else
using Number = double;
using Whole = std::int64_t;
#endif

/// A line of a game's source, for errors.
struct Site {
    const char* file = nullptr;
    int line = 0;

    static constexpr Site here(const char* file = __builtin_FILE(), int line = __builtin_LINE()) {
        return {file, line};
    }
};

struct Cell;
using Code = void (*)();

/// A function of the game's, and the bytes that it captured.
struct Callback {
    using Invoke = void (*)(const Callback& self, const Cell* arguments, int count, Cell& result);

    Invoke invoke = nullptr;
    Code code = nullptr;
    const void* captures = nullptr;
    std::size_t size = 0;
    Site site;
};

struct Cell {
    /// What is `held` is a table or a function that stays in the engine.
    enum class Kind : std::uint32_t { nil, flag, whole, number, text, vector, held, callback };

    Kind kind = Kind::nil;
    /// Also a flag, the length of a text, and the number of what is held.
    Whole whole = 0;
    Number x = 0;
    Number y = 0;
    Number z = 0;
    /// A text's letters, or a `Callback`.
    const void* data = nullptr;
};

struct Request {
    enum class Kind : std::uint32_t {
        operation,
        operation_that_waits, ///< The first argument is called once it is over.
        hold,
        new_table,
        get,
        set,
        length,
        keys,
        call,
    };

    Kind kind = Kind::operation;
    const char* operation = nullptr;
    Site site;
    const Cell* arguments = nullptr;
    int count = 0;
    Cell* results = nullptr;
    int wanted = 0;
};

/// A kind of component, or with a thing of 0, a game's one copy of some state.
struct Layout {
    const char* name = nullptr;
    std::size_t size = 0;
    void (*construct)(void* bytes) = nullptr;
    /// Clears the padding of one.
    void (*tidy)(void* bytes) = nullptr;
};

enum class Access : std::uint32_t { find, add, remove };

struct Host {
    /// After a failure, this does nothing for the rest of the callback, and the results stay nil.
    void (*ask)(const Request& request);
    void* (*component)(const Layout& layout, std::uint32_t thing, Access access);
    /// The next thing that has one, or 0.
    std::uint32_t (*next_holder)(const Layout& layout, std::uint32_t after);
};

using Entry = void (*)(const Host& host);
/// The name of a module's `Entry`. It changes if anything here does.
inline constexpr const char* entry_name = "romp_start_v1";

} // namespace romp::abi
