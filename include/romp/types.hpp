// The plain values of the gameplay API. All of them may be captured, and kept in components.
#pragma once

#include "abi.hpp"

#include <array>
#include <concepts>
#include <string_view>

namespace romp::inline v1 {

/// The same as Lua's, so that the same sums give the same results. On the console it is `Fixed`.
using Number = abi::Number;
using Whole = abi::Whole;
/// One that Romp gives lasts until the callback returns. A `Line` keeps it for longer.
using Text = std::string_view;
using Site = abi::Site;

/// An id that counts up from 1. With none, it is false.
template <class Tag>
struct Id {
    std::uint32_t number = 0;

    constexpr explicit operator bool() const { return number != 0; }
    constexpr bool operator==(const Id&) const = default;
};

using Thing = Id<struct ThingTag>;
using Joint = Id<struct JointTag>;

/// A point or a direction, in metres with `y` up.
struct Vec {
    Number x = 0;
    Number y = 0;
    Number z = 0;

    constexpr bool operator==(const Vec&) const = default;
    constexpr Vec operator-() const { return {-x, -y, -z}; }
    constexpr Vec operator+(Vec v) const { return {x + v.x, y + v.y, z + v.z}; }
    constexpr Vec operator-(Vec v) const { return {x - v.x, y - v.y, z - v.z}; }
    constexpr Vec operator*(Vec v) const { return {x * v.x, y * v.y, z * v.z}; }
    constexpr Vec operator*(Number by) const { return {x * by, y * by, z * by}; }
    constexpr Vec operator/(Number by) const { return {x / by, y / by, z / by}; }
    friend constexpr Vec operator*(Number by, Vec v) { return v * by; }

    constexpr Number dot(Vec v) const { return x * v.x + y * v.y + z * v.z; }
    constexpr Vec cross(Vec v) const {
        return {y * v.z - z * v.y, z * v.x - x * v.z, x * v.y - y * v.x};
    }
#ifdef ROMP_CONSOLE
    Number length() const { return hypot(x, y, z); }
#else
    Number length() const { return __builtin_sqrt(dot(*this)); }
#endif
    /// One metre long, unless it has no length.
    Vec normalized() const {
        const Number size = length();
        return size > 0 ? *this / size : Vec{};
    }
};

/// A short text that holds its own letters: `Line("Coins: ") + 3`. What doesn't fit is left off.
class Line {
public:
#ifdef ROMP_CONSOLE
    static constexpr std::size_t longest = 96;
#else
    static constexpr std::size_t longest = 200;
#endif

    constexpr Line() = default;
    constexpr Line(Text text) { append(text); }
    constexpr Line(const char* text) { append(text); }

    constexpr operator Text() const { return {letters_.data(), size_}; }
    constexpr bool operator==(Text text) const { return Text(*this) == text; }

    constexpr Line operator+(Text text) const {
        Line longer = *this;
        longer.append(text);
        return longer;
    }

    template <std::integral Integer>
    constexpr Line operator+(Integer whole) const {
        const bool is_negative = whole < Integer{};
        const auto bits = static_cast<Digits>(whole);
        return (*this + (is_negative ? "-" : "")).with_digits(is_negative ? 0 - bits : bits);
    }

    /// To two decimal places at most.
    constexpr Line operator+(Number number) const {
        const Number size = number < 0 ? -number : number;
#ifdef ROMP_CONSOLE
        const auto halves = static_cast<Digits>(std::int64_t{size.raw()} * 200 >> 16);
#else
        if (!(size < Number(1e15))) {
            return *this + "?";
        }
        const auto halves = static_cast<Digits>(size * 200);
#endif
        const Digits hundredths = (halves + 1) / 2;
        Line line =
            (*this + (number < 0 && hundredths > 0 ? "-" : "")).with_digits(hundredths / 100);
        if (hundredths % 100 != 0) {
            line = (line + ".").with_digits(hundredths / 10 % 10);
        }
        return hundredths % 10 != 0 ? line.with_digits(hundredths % 10) : line;
    }

private:
    using Digits = std::make_unsigned_t<Whole>;

    constexpr void append(Text text) {
        std::size_t count = text.size() < longest - size_ ? text.size() : longest - size_;
        // No letter is cut in half.
        while (count > 0 && count < text.size() && (text[count] & 0xc0) == 0x80) {
            --count;
        }
        for (const char letter : Text(text.data(), count)) {
            letters_[size_++] = letter;
        }
    }

    constexpr Line with_digits(Digits number) const {
        const char digit = static_cast<char>('0' + number % 10);
        return (number < 10 ? *this : with_digits(number / 10)) + Text(&digit, 1);
    }

    std::array<char, longest> letters_{};
    std::uint8_t size_ = 0;
};

} // namespace romp::inline v1
