// Angles, and the geometry that needs them. All of it is whole numbers, so every machine agrees.
#pragma once

#include <romp/types.hpp>

namespace romp::console {

/// 65,536 to a turn, so it wraps round by itself. A yaw of 0 faces +Z, and a quarter turn +X.
using Angle = std::uint16_t;
inline constexpr Angle quarter_turn = 1 << 14;
inline constexpr Angle half_turn = 1 << 15;

/// In the same steps, but it may be more than a turn either way.
constexpr std::int32_t steps_in(Number degrees) {
    return (degrees.raw() + (degrees < 0 ? -180 : 180)) / 360;
}
constexpr Angle angle_of(Number degrees) {
    return static_cast<Angle>(steps_in(degrees));
}
/// The short way round.
constexpr std::int32_t turn_between(Angle from, Angle to) {
    return static_cast<std::int16_t>(to - from);
}
/// From -180 to 180.
constexpr Number degrees_of(Angle angle) {
    return Number::from_raw(angle == half_turn ? 180 << 16 : turn_between(0, angle) * 360);
}
constexpr Angle plus(Angle angle, std::int32_t steps) {
    return static_cast<Angle>(angle + steps);
}

Number sine(Angle angle);
inline Number cosine(Angle angle) {
    return sine(plus(angle, quarter_turn));
}
/// The angle whose sine and cosine are in this proportion. It is 0 when both are.
Angle arc_tangent(Number sine, Number cosine);

inline Angle yaw_of(const Vec& direction) {
    return arc_tangent(direction.x, direction.z);
}
inline Vec direction_of(Angle yaw) {
    return {sine(yaw), 0, cosine(yaw)};
}
/// By the yaw that faces along `facing`, and back again.
constexpr Vec turned(const Vec& v, const Vec& facing) {
    return {v.x * facing.z + v.z * facing.x, v.y, v.z * facing.z - v.x * facing.x};
}
constexpr Vec unturned(const Vec& v, const Vec& facing) {
    return {v.x * facing.z - v.z * facing.x, v.y, v.z * facing.z + v.x * facing.x};
}
constexpr Vec flat(const Vec& v) {
    return {v.x, 0, v.z};
}

} // namespace romp::console
