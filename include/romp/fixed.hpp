// What a `Number` is on the console, which has no floating point: 16 bits of whole number, and 16
// of fraction. It runs from -32,768 to just under 32,768, and wraps round past those.
#pragma once

#include <compare>
#include <concepts>
#include <cstdint>

namespace romp::inline v1 {

class Fixed {
public:
    static constexpr std::int32_t one = 1 << 16;

    constexpr Fixed() = default;
    template <std::integral Integer>
    constexpr Fixed(Integer whole) : raw_(wrapped(static_cast<std::uint32_t>(whole) << 16)) {}
    /// Only for a constant, which the compiler works out.
    template <std::floating_point Real>
    [[gnu::always_inline]] constexpr Fixed(Real real)
        : raw_(static_cast<std::int32_t>(real * one + Real(real < 0 ? -0.5 : 0.5))) {}

    static constexpr Fixed from_raw(std::int32_t raw) {
        Fixed number;
        number.raw_ = raw;
        return number;
    }
    constexpr std::int32_t raw() const { return raw_; }
    constexpr std::int32_t floor() const { return raw_ >> 16; }
    constexpr std::int32_t round() const { return ((raw_ >> 15) + 1) >> 1; }
    /// Toward zero, as for any other number.
    template <std::integral Integer>
    constexpr explicit operator Integer() const {
        return static_cast<Integer>(raw_ / one);
    }

    friend constexpr bool operator==(Fixed a, Fixed b) { return a.raw_ == b.raw_; }
    friend constexpr bool operator<(Fixed a, Fixed b) { return a.raw_ < b.raw_; }
    friend constexpr bool operator>(Fixed a, Fixed b) { return a.raw_ > b.raw_; }
    friend constexpr bool operator<=(Fixed a, Fixed b) { return a.raw_ <= b.raw_; }
    friend constexpr bool operator>=(Fixed a, Fixed b) { return a.raw_ >= b.raw_; }

    constexpr Fixed operator-() const { return from_raw(wrapped(0 - bits())); }
    friend constexpr Fixed operator+(Fixed a, Fixed b) {
        return from_raw(wrapped(a.bits() + b.bits()));
    }
    friend constexpr Fixed operator-(Fixed a, Fixed b) {
        return from_raw(wrapped(a.bits() - b.bits()));
    }
    friend constexpr Fixed operator*(Fixed a, Fixed b) {
        return from_raw(static_cast<std::int32_t>(std::int64_t{a.raw_} * b.raw_ >> 16));
    }
    /// What is too big, as it is with a `b` of 0, gives the biggest number that there is.
    friend constexpr Fixed operator/(Fixed a, Fixed b) {
        const std::int32_t size = quotient(a.magnitude(), b.magnitude());
        return from_raw((a.raw_ ^ b.raw_) < 0 ? -size : size);
    }

    // With a whole number, these are exact and quicker.
    friend constexpr Fixed operator*(Fixed a, std::integral auto b) {
        return from_raw(wrapped(a.bits() * static_cast<std::uint32_t>(b)));
    }
    friend constexpr Fixed operator*(std::integral auto a, Fixed b) { return b * a; }
    friend constexpr Fixed operator/(Fixed a, std::integral auto b) {
        const auto whole = static_cast<std::int32_t>(b);
        return whole == 0 || whole == -1 ? a / Fixed(whole) : from_raw(a.raw_ / whole);
    }

    constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
    constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }
    constexpr Fixed& operator*=(auto other) { return *this = *this * other; }
    constexpr Fixed& operator/=(auto other) { return *this = *this / other; }

    friend constexpr Fixed abs(Fixed a) { return a.raw_ < 0 ? -a : a; }

    /// 0 for a negative number.
    friend constexpr Fixed sqrt(Fixed a) {
        if (a.raw_ <= 0) {
            return {};
        }
        std::uint32_t square = a.bits();
        int owed = 8;
        for (; owed > 0 && square < 1u << 30; --owed) {
            square <<= 2;
        }
        return from_raw(wrapped(root(square) << owed));
    }

    /// Right to 14 bits, even where the squares wouldn't fit.
    friend constexpr Fixed hypot(Fixed a, Fixed b, Fixed c) {
        int shift = 0;
        for (std::uint32_t all = a.magnitude() | b.magnitude() | c.magnitude(); all >= 1u << 15;
             all >>= 1) {
            ++shift;
        }
        const auto square = [shift](Fixed each) {
            return (each.magnitude() >> shift) * (each.magnitude() >> shift);
        };
        return from_raw(wrapped(root(square(a) + square(b) + square(c)) << shift));
    }

private:
    static constexpr std::int32_t wrapped(std::uint32_t bits) {
        return static_cast<std::int32_t>(bits);
    }
    constexpr std::uint32_t bits() const { return static_cast<std::uint32_t>(raw_); }
    constexpr std::uint32_t magnitude() const { return raw_ < 0 ? 0 - bits() : bits(); }

    /// Long division, since the processor divides only 32 bits.
    [[gnu::noinline]] static constexpr std::int32_t quotient(std::uint32_t a, std::uint32_t b) {
        if (a >> 15 >= b) {
            return a == 0 ? 0 : INT32_MAX;
        }
        if (a < 1u << 16) {
            return wrapped((a << 16) / b);
        }
        const std::uint32_t whole = a / b << 16;
        std::uint32_t rest = a % b;
        if (b >= 1u << 24) {
            rest >>= 8;
            b >>= 8;
        }
        const std::uint32_t high = (rest << 8) / b;
        return wrapped(whole + (high << 8) + ((rest << 8) % b << 8) / b);
    }

    [[gnu::noinline]] static constexpr std::uint32_t root(std::uint32_t square) {
        std::uint32_t found = 0;
        for (std::uint32_t bit = 1u << 30; bit != 0; bit >>= 2) {
            const std::uint32_t trial = found + bit;
            found >>= 1;
            if (square >= trial) {
                square -= trial;
                found += bit;
            }
        }
        return found;
    }

    std::int32_t raw_ = 0;
};

} // namespace romp::inline v1
