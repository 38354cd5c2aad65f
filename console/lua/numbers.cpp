#include "lua/numbers.hpp"

#include "base/angles.hpp"

#include <numbers>

namespace romp::lua {
namespace {

constexpr Number biggest = Number::from_raw(INT32_MAX);

/// With 30 bits of fraction, where a `Number` has too few.
consteval std::int32_t fine(double constant) {
    return static_cast<std::int32_t>((static_cast<std::int64_t>(constant * (1u << 31)) + 1) / 2);
}
constexpr std::int32_t times_fine(std::int32_t value, std::int32_t factor) {
    return static_cast<std::int32_t>((std::int64_t{value} * factor + (1 << 29)) >> 30);
}

console::Angle angle_in(Number radians) {
    return static_cast<console::Angle>(times_fine(radians.raw(), fine(std::numbers::inv_pi / 2)));
}

/// Each squaring gives one more bit.
Number log_to_two(Number number) {
    std::int32_t found = 14 * Number::one;
    auto rest = static_cast<std::uint32_t>(number.raw());
    for (; rest < 1u << 30; rest <<= 1) {
        found -= Number::one;
    }
    for (std::int32_t bit = Number::one / 2; bit != 0; bit /= 2) {
        rest = static_cast<std::uint32_t>(std::uint64_t{rest} * rest >> 30);
        if (rest >= 1u << 31) {
            rest >>= 1;
            found += bit;
        }
    }
    return Number::from_raw(found);
}

/// `exponent` has 16 bits of fraction. Taylor's series does those.
Number two_to_the(std::int64_t exponent) {
    if (exponent >= wide(15) || exponent < wide(-16)) {
        return exponent < 0 ? Number() : biggest;
    }
    const auto bits = static_cast<std::int32_t>(exponent);
    const std::int32_t x = times_fine((bits & 0xffff) << 14, fine(std::numbers::ln2));
    std::int32_t sum = fine(1);
    for (int term = 9; term > 0; --term) {
        sum = fine(1) + times_fine(sum, x) / term;
    }
    return Number::from_raw(sum >> (14 - (bits >> 16)));
}

Number product_or_biggest(Number a, Number b) {
    const std::int64_t product = std::int64_t{a.raw()} * b.raw() >> 16;
    return product > INT32_MAX ? biggest : Number::from_raw(static_cast<std::int32_t>(product));
}

} // namespace

Number power(Number base, Number exponent) {
    if (Number(exponent.floor()) != exponent) {
        return base > 0 ? two_to_the(wide(log_to_two(base)) * exponent.raw() >> 16) : Number();
    }
    Number found = 1;
    Number factor = abs(base);
    for (Whole left = size_of(exponent.floor()); left != 0; left /= 2) {
        found = left % 2 != 0 ? product_or_biggest(found, factor) : found;
        factor = product_or_biggest(factor, factor);
    }
    found = base < 0 && exponent.floor() % 2 != 0 ? -found : found;
    return exponent < 0 ? 1 / found : found;
}

Number exp(Number exponent) {
    return two_to_the(wide(exponent) * fine(std::numbers::log2e) >> 30);
}

Number log(Number number) {
    return number > 0
               ? Number::from_raw(times_fine(log_to_two(number).raw(), fine(std::numbers::ln2)))
               : -biggest;
}

Number log(Number number, Number base) {
    return number > 0 && base > 0 ? log_to_two(number) / log_to_two(base) : -biggest;
}

Number sin(Number angle) {
    return console::sine(angle_in(angle));
}

Number cos(Number angle) {
    return console::cosine(angle_in(angle));
}

Number tan(Number angle) {
    return sin(angle) / cos(angle);
}

Number asin(Number sine) {
    return atan(sine, sqrt(1 - square(sine)));
}

Number acos(Number cosine) {
    return atan(sqrt(1 - square(cosine)), cosine);
}

Number atan(Number y, Number x) {
    const console::Angle angle = console::arc_tangent(y, x);
    const std::int32_t steps =
        angle == console::half_turn && y >= 0 ? angle : console::turn_between(0, angle);
    return Number::from_raw(times_fine(steps * 4, fine(std::numbers::pi / 2)));
}

Number rad(Number degrees) {
    return Number::from_raw(times_fine(degrees.raw(), fine(std::numbers::pi / 180)));
}

Number deg(Number radians) {
    return Number::from_raw(times_fine(radians.raw() * 32, fine(180 / std::numbers::pi / 32)));
}

} // namespace romp::lua
