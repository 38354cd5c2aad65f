// Lua's nil, truth and equality, for values whose types are known. A `Thing`, a pointer and a
// `Value` can be nil as they are, and anything else is put in a `std::optional`.
#pragma once

#include "lua/faults.hpp"

namespace romp::lua {

/// The type of what is always nil.
struct Nil {};

/// What `condition and value` gives.
template <class T>
struct OrFalse {
    T value{};
    bool is_there = false;
};

template <class T, template <class> class Template>
inline constexpr bool is_a = false;
template <class T, template <class> class Template>
inline constexpr bool is_a<Template<T>, Template> = true;

template <class T, class... Each>
concept OneOf = (std::same_as<T, Each> || ...);
template <class T>
concept Reference = std::is_pointer_v<T>;
template <class T>
concept Numeric = OneOf<T, Whole, Number>;

template <class T>
using Maybe = std::conditional_t<Reference<T> || OneOf<T, Nil, Thing, Value>, T, std::optional<T>>;

/// Nil, for a type that can be.
template <class T>
constexpr T blank() {
    return T{};
}

template <class T>
constexpr bool is_nil(const T& value) {
    if constexpr (std::same_as<T, Value>) {
        return value.is_nil();
    } else if constexpr (is_a<T, std::optional> || Reference<T> || std::same_as<T, Thing>) {
        return !value;
    } else {
        return std::same_as<T, Nil>;
    }
}

template <class T>
constexpr bool is_true(const T& value) {
    if constexpr (std::same_as<T, bool>) {
        return value;
    } else if constexpr (std::same_as<T, Value>) {
        return value.template as<bool>();
    } else if constexpr (is_a<T, std::optional>) {
        return value && is_true(*value);
    } else if constexpr (is_a<T, OrFalse>) {
        return value.is_there;
    } else {
        return !is_nil(value);
    }
}

/// What is in it. It fails if there is nothing.
template <class Given, class T = std::remove_reference_t<Given>>
[[gnu::always_inline]] constexpr auto& need(Given&& given, Where where) {
    T& value = given;
    if constexpr (is_a<std::remove_const_t<T>, OrFalse>) {
        if (!value.is_there) {
            fail("Something here is false, where a value is needed.", where);
        }
        return value.value;
    } else {
        if (is_nil(value)) {
            fail_for_nil(where);
        }
        if constexpr (is_a<std::remove_const_t<T>, std::optional>) {
            return need(*value, where);
        } else {
            return value;
        }
    }
}

/// The same value, as a type that is known to be able to hold it.
template <class To, class From>
constexpr To to(const From& value) {
    if constexpr (std::same_as<To, From>) {
        return value;
    } else if constexpr (is_a<From, std::optional>) {
        return value ? to<To>(*value) : To{};
    } else if constexpr (is_a<From, OrFalse>) {
        return value.is_there ? to<To>(value.value) : to<To>(false);
    } else if constexpr (is_a<To, std::optional>) {
        return is_nil(value) ? To{} : To(to<typename To::value_type>(value));
    } else if constexpr (std::same_as<To, Value> && !std::same_as<From, Nil>) {
        return Value(value);
    } else if constexpr (OneOf<From, Nil, bool>) {
        return To{};
    } else if constexpr (is_a<To, OrFalse>) {
        return {to<decltype(To::value)>(value), true};
    } else if constexpr (std::same_as<From, Thing>) {
        return To(static_cast<Whole>(value.number));
    } else {
        return To(value);
    }
}

/// Of something that is nil or false, whichever it is.
template <class To>
constexpr To untrue(const auto& value) {
    return is_nil(value) ? To{} : to<To>(false);
}

/// Of a tween or a sprite, where C++ has 0 for nil.
constexpr std::optional<Whole> id_or_nil(Whole id) {
    return id != 0 ? std::optional(id) : std::nullopt;
}

/// Wide enough to compare any whole number with any other number.
constexpr std::int64_t wide(Whole whole) {
    return std::int64_t{whole} * Number::one;
}
constexpr std::int64_t wide(Number number) {
    return number.raw();
}

bool is_same(const Value& a, const Value& b);

template <class A, class B>
constexpr bool equal(const A& a, const B& b) {
    if constexpr (is_a<A, std::optional>) {
        return a ? equal(*a, b) : is_nil(b);
    } else if constexpr (is_a<A, OrFalse>) {
        return a.is_there ? equal(a.value, b) : equal(false, b);
    } else if constexpr (is_a<B, std::optional> || is_a<B, OrFalse>) {
        return equal(b, a);
    } else if constexpr (requires { a->origin == b->origin; }) {
        return static_cast<const void*>(a) == b ||
               (a && b && a->origin != 0 && a->origin == b->origin);
    } else if constexpr (Reference<A> && Reference<B>) {
        return static_cast<const void*>(a) == b;
    } else if constexpr (Reference<A> || Reference<B> || OneOf<Nil, A, B>) {
        return is_nil(a) && is_nil(b);
    } else if constexpr (std::same_as<A, B> && !std::same_as<A, Value>) {
        return a == b;
    } else if constexpr (Numeric<A> && Numeric<B>) {
        return wide(a) == wide(b);
    } else {
        return is_same(a, b);
    }
}

/// For a Whole, a Number, a Thing, Text or a Vec. It fails for what can't be one.
template <class To>
To checked(const Value& value, Where where);

/// What Lua would take for a `To`, if it were passed to a function that wanted one.
template <class To, class From>
To as(const From& given, Where where) {
    const auto& value = need(given, where);
    using Plain = std::remove_cvref_t<decltype(value)>;
    if constexpr (std::same_as<To, Plain> || (Numeric<To> && OneOf<Plain, Whole, Thing>)) {
        return to<To>(value);
    } else if constexpr (std::same_as<To, Whole> && std::same_as<Plain, Number>) {
        if (Number(value.floor()) != value) {
            fail("This must be a whole number.", where);
        }
        return value.floor();
    } else {
        return checked<To>(value, where);
    }
}

template <class To>
Maybe<To> as_maybe(const auto& value, Where where) {
    return is_nil(value) ? Maybe<To>{} : Maybe<To>(as<To>(value, where));
}

// These two are for values whose types aren't known until they are there.
/// `sign` is Lua's, or 'f' for `//`.
Value reckon(const Value& a, char sign, const Value& b, Where where);
/// Less than 0 if `a` comes first.
int order(const Value& a, const Value& b, Where where);
inline Value lesser(const Value& a, const Value& b, Where where) {
    return order(b, a, where) < 0 ? b : a;
}
inline Value greater(const Value& a, const Value& b, Where where) {
    return order(b, a, where) > 0 ? b : a;
}

} // namespace romp::lua
