#include "play/easing.hpp"

namespace romp::console {
namespace {

Number sine_of_turns(Number turns) {
    return sine(static_cast<Angle>(turns.raw()));
}

Number quad_in(Number t) {
    return t * t;
}

Number cubic_in(Number t) {
    return t * t * t;
}

Number sine_in(Number t) {
    return 1 - sine_of_turns((1 - t) / 4);
}

Number expo_in(Number t) {
    const Number power = t * 10;
    const Number x = (power - power.floor()) * 0.693147;
    Number sum = 1;
    for (int term = 6; term > 0; --term) {
        sum = 1 + sum * x / term;
    }
    return (sum * (1 << power.floor()) - 1) / 1023;
}

Number back_in(Number t) {
    constexpr Number overshoot = 1.70158;
    return t * t * ((overshoot + 1) * t - overshoot);
}

Number elastic_in(Number t) {
    return expo_in(t) * sine_of_turns(0.25 + (1 - t) * 10 / 3);
}

Number bounce_out(Number t) {
    Number left = t * 2.75;
    if (left < 1) {
        return left * left;
    }
    left -= 1;
    Number half = 0.5;
    for (int bounce = 1; bounce < 3 && left > half * 2; ++bounce) {
        left -= half * 2;
        half /= 2;
    }
    return 1 - half * half + (left - half) * (left - half);
}

struct Curve {
    enum class Way : std::uint8_t { in, out, in_and_out };

    Number (*shape)(Number);
    Way way = Way::in;
};

constexpr std::array<Curve, easing_names.size()> curves{{
    {[](Number t) { return t; }},
    {[](Number t) { return t * t * (3 - t * 2); }},
    {quad_in},
    {quad_in, Curve::Way::out},
    {quad_in, Curve::Way::in_and_out},
    {cubic_in},
    {cubic_in, Curve::Way::out},
    {cubic_in, Curve::Way::in_and_out},
    {sine_in},
    {sine_in, Curve::Way::out},
    {sine_in, Curve::Way::in_and_out},
    {expo_in},
    {expo_in, Curve::Way::out},
    {back_in},
    {back_in, Curve::Way::out},
    {elastic_in, Curve::Way::out},
    {bounce_out},
}};

} // namespace

Number ease(Easing easing, Number time) {
    if (time <= 0 || time >= 1) {
        return time <= 0 ? 0 : 1;
    }
    const auto [shape, way] = curves[static_cast<std::size_t>(easing)];
    if (way == Curve::Way::in_and_out) {
        return time < 0.5 ? shape(time * 2) / 2 : 1 - shape(2 - time * 2) / 2;
    }
    return way == Curve::Way::in ? shape(time) : 1 - shape(1 - time);
}

} // namespace romp::console
