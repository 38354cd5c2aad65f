#include "base/angles.hpp"

#include <algorithm>
#include <numbers>

namespace romp::console {
namespace {

constexpr int table_steps = 256;

/// `function` from 0 to 1, with one entry to spare for blending at the very end.
template <class Entry>
consteval std::array<Entry, table_steps + 2> table_of(double (*function)(double)) {
    std::array<Entry, table_steps + 2> table{};
    for (int step = 0; Entry& entry : table) {
        entry = static_cast<Entry>(Number(function(double(step++) / table_steps)).raw());
    }
    return table;
}

constexpr auto sines = table_of<std::int32_t>([](double quarters) {
    const double x = quarters * std::numbers::pi / 2;
    double sum = 1;
    for (int term = 20; term > 0; term -= 2) {
        sum = 1 - sum * x * x / (term * (term + 1));
    }
    return sum * x;
});

// In turns, by Euler's series.
constexpr auto arc_tangents = table_of<std::int16_t>([](double x) {
    const double share = x * x / (1 + x * x);
    double sum = 1;
    for (int term = 80; term > 0; term -= 2) {
        sum = 1 + sum * share * term / (term + 1);
    }
    return sum * x / (1 + x * x) / (2 * std::numbers::pi);
});

/// The low `Bits` of `place` lie between two entries.
template <int Bits>
std::int32_t look_up(const auto& table, std::int32_t place) {
    const std::int32_t low = table[place >> Bits];
    const std::int32_t between = place & ((1 << Bits) - 1);
    return low + (((table[(place >> Bits) + 1] - low) * between + (1 << (Bits - 1))) >> Bits);
}

} // namespace

Number sine(Angle angle) {
    const std::int32_t within = angle % half_turn;
    const std::int32_t size = look_up<6>(sines, std::min(within, half_turn - within));
    return Number::from_raw(angle < half_turn ? size : -size);
}

Angle arc_tangent(Number sine, Number cosine) {
    const bool is_steep = abs(sine) > abs(cosine);
    const Number slope = abs(is_steep ? cosine / sine : sine / cosine);
    std::int32_t steps = look_up<8>(arc_tangents, std::min(slope.raw(), Number::one));
    steps = is_steep ? quarter_turn - steps : steps;
    steps = cosine < 0 ? half_turn - steps : steps;
    return static_cast<Angle>(sine < 0 ? -steps : steps);
}

} // namespace romp::console
