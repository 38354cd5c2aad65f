#include "game/round/easing.hpp"

#include "base/math.hpp"

namespace romp {
namespace {

/// By its series, since the C library's differs between machines.
double two_to_the(double power) {
    const double whole = std::floor(power);
    const double x = (power - whole) * std::numbers::ln2;
    double sum = 1;
    for (int term = 12; term > 0; --term) {
        sum = 1 + sum * x / term;
    }
    return std::ldexp(sum, static_cast<int>(whole));
}

double sine_of_turns(double turns) {
    return sine(static_cast<float>(2 * std::numbers::pi * turns));
}

double quad_in(double t) {
    return t * t;
}

double cubic_in(double t) {
    return t * t * t;
}

double sine_in(double t) {
    return 1 - sine_of_turns((1 - t) / 4);
}

/// Scaled to start at 0, and not a thousandth above it.
double expo_in(double t) {
    return (two_to_the(10 * t) - 1) / 1023;
}

double back_in(double t) {
    constexpr double overshoot = 1.70158; // By a tenth.
    return t * t * ((overshoot + 1) * t - overshoot);
}

double elastic_in(double t) {
    return expo_in(t) * sine_of_turns(0.25 + (1 - t) / 0.3);
}

/// A fall and three bounces, each half as long as the one before.
double bounce_out(double t) {
    double left = 2.75 * t;
    if (left < 1) {
        return left * left;
    }
    left -= 1;
    double half = 0.5;
    for (int bounce = 1; bounce < 3 && left > 2 * half; ++bounce) {
        left -= 2 * half;
        half /= 2;
    }
    return 1 - half * half + (left - half) * (left - half);
}

double played_backward(double (*curve)(double), double t) {
    return 1 - curve(1 - t);
}

double in_and_out(double (*curve)(double), double t) {
    return t < 0.5 ? curve(2 * t) / 2 : 1 - curve(2 - 2 * t) / 2;
}

} // namespace

double ease(Easing easing, double time) {
    if (!(time > 0) || time >= 1) {
        return time >= 1 ? 1 : 0;
    }
    switch (easing) {
    case Easing::linear:
        return time;
    case Easing::smooth:
        return time * time * (3 - 2 * time);
    case Easing::in_quad:
        return quad_in(time);
    case Easing::out_quad:
        return played_backward(quad_in, time);
    case Easing::in_out_quad:
        return in_and_out(quad_in, time);
    case Easing::in_cubic:
        return cubic_in(time);
    case Easing::out_cubic:
        return played_backward(cubic_in, time);
    case Easing::in_out_cubic:
        return in_and_out(cubic_in, time);
    case Easing::in_sine:
        return sine_in(time);
    case Easing::out_sine:
        return played_backward(sine_in, time);
    case Easing::in_out_sine:
        return in_and_out(sine_in, time);
    case Easing::in_expo:
        return expo_in(time);
    case Easing::out_expo:
        return played_backward(expo_in, time);
    case Easing::in_back:
        return back_in(time);
    case Easing::out_back:
        return played_backward(back_in, time);
    case Easing::out_elastic:
        return played_backward(elastic_in, time);
    case Easing::out_bounce:
        return bounce_out(time);
    }
    return time;
}

} // namespace romp
