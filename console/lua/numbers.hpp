// Lua's arithmetic and its `math`, in whole numbers and fixed point.
#pragma once

#include "lua/values.hpp"

namespace romp::lua {

inline namespace literals {
consteval Number operator""_n(long double number) {
    return Number(static_cast<double>(number));
}
} // namespace literals

constexpr Number divide(Number a, Number b) {
    return a / b;
}
constexpr Number divide(Whole a, Whole b) {
    return a > INT16_MIN && a <= INT16_MAX ? Number(a) / b
                                           : Number::from_raw(a) / Number::from_raw(b);
}

// Lua's `//` rounds down, and its `%` has the sign of `b`.
inline Whole floor_divide(Whole a, Whole b, Where where) {
    if (b == 0) {
        fail("A whole number can't be divided by 0.", where);
    }
    return b == -1 ? -a : a / b - ((a ^ b) < 0 && a % b != 0 ? 1 : 0);
}
inline Whole fmod(Whole a, Whole b, Where where) {
    if (b == 0) {
        fail("A whole number can't be divided by 0.", where);
    }
    return b == -1 ? 0 : a % b;
}
inline Whole modulo(Whole a, Whole b, Where where) {
    const Whole rest = fmod(a, b, where);
    return rest != 0 && (rest ^ b) < 0 ? rest + b : rest;
}

inline Number floor_divide(Number a, Number b, Where where) {
    return b == 0 ? a / b : Number(floor_divide(a.raw(), b.raw(), where));
}
inline Number fmod(Number a, Number b, Where where) {
    return b == 0 ? b : Number::from_raw(fmod(a.raw(), b.raw(), where));
}
inline Number modulo(Number a, Number b, Where where) {
    return b == 0 ? b : Number::from_raw(modulo(a.raw(), b.raw(), where));
}

/// To the right for a negative count.
constexpr Whole shift(Whole whole, Whole count) {
    const auto bits = static_cast<std::uint32_t>(whole);
    return count <= -32 || count >= 32
               ? 0
               : static_cast<Whole>(count >= 0 ? bits << count : bits >> -count);
}

constexpr Whole floor(Number number) {
    return number.floor();
}
constexpr Whole ceil(Number number) {
    return number.floor() + (Number(number.floor()) != number ? 1 : 0);
}
template <Numeric T>
constexpr T size_of(T number) {
    return number < 0 ? -number : number;
}
template <Numeric T>
constexpr T min(T a, T b) {
    return b < a ? b : a;
}
template <Numeric T>
constexpr T max(T a, T b) {
    return b > a ? b : a;
}
constexpr Number square(Number number) {
    return abs(number) > 181.019 ? Number::from_raw(INT32_MAX) : number * number;
}
/// A loop's limit, a little further on.
constexpr Number stretched(Number limit, Number step) {
    return abs(limit) < 32'000 ? limit + step / 256 : limit;
}
/// `a` may be far more than a `Number` can hold.
constexpr Number divide(Whole a, Number b) {
    int shift = 16;
    for (Whole size = a < 0 ? ~a : a; size >= 1 << 15; size >>= 1) {
        --shift;
    }
    return divide(Number::from_raw(a << shift), Number::from_raw(b.raw() / (1 << (16 - shift))));
}
constexpr Number root(Number number) {
    return sqrt(number);
}
/// It may be far more than a `Number` can hold.
constexpr Number root(Whole whole) {
    return whole <= INT16_MAX ? sqrt(Number(max(whole, 0))) : sqrt(Number::from_raw(whole)) * 256;
}

// What is too big gives the biggest number, and what has no answer gives 0.
Number power(Number base, Number exponent);
Number exp(Number exponent);
Number log(Number number);
Number log(Number number, Number base);

// In radians.
Number sin(Number angle);
Number cos(Number angle);
Number tan(Number angle);
Number asin(Number sine);
Number acos(Number cosine);
Number atan(Number y, Number x = 1);
Number rad(Number degrees);
Number deg(Number radians);

} // namespace romp::lua
