// Lua's strings. Every `Text` in compiled Lua lasts: it is written in the program or the level, or
// is on the heap.
#pragma once

#include "lua/heap.hpp"
#include "lua/values.hpp"

namespace romp::lua {

/// `tostring`.
Text text_of(const Value& value);

template <class T>
Text text_of(const T& value) {
    if constexpr (is_a<T, std::optional>) {
        return value ? text_of(*value) : "nil";
    } else if constexpr (is_a<T, OrFalse>) {
        return value.is_there ? text_of(value.value) : "false";
    } else if constexpr (Reference<T>) {
        return !value ? "nil" : requires { value->origin; } ? "function" : "table";
    } else {
        return text_of(to<Value>(value));
    }
}

/// `type`.
Text type_of(const Value& value);

template <class T>
Text type_of(const T& value) {
    if constexpr (is_a<T, std::optional>) {
        return value ? type_of(*value) : "nil";
    } else if constexpr (is_a<T, OrFalse>) {
        return value.is_there ? type_of(value.value) : "boolean";
    } else if constexpr (Reference<T>) {
        return text_of(value);
    } else {
        return type_of(to<Value>(value));
    }
}

/// One side of `..`, which can't be nil or a flag.
Text piece_of(const Value& value, Where where);
Text join(std::initializer_list<Text> pieces);

/// `tonumber`.
Value number_in(const Value& value);

/// What follows a `%` in `string.format`.
struct Format {
    char kind = 's';
    char padding = ' '; ///< Or '0', or '-' for spaces on the right.
    bool shows_plus = false;
    int width = 0;
    int places = -1;
};
Text formatted(const Value& value, Format format, Where where);

// Those of `string`.
Text sub(Text text, Whole first, Whole last = -1);
Text rep(Text text, Whole times, Text between = {});
Text upper(Text text);
Text lower(Text text);

} // namespace romp::lua
