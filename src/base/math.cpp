#include "base/math.hpp"

#include <cmath>

namespace romp {
namespace {

constexpr double half_turn = std::numbers::pi;

// A Taylor series, after folding the angle into [-pi/2, pi/2].
double exact_sine(double angle) {
    double x = angle - 2 * half_turn * std::round(angle / (2 * half_turn));
    if (std::abs(x) > half_turn / 2) {
        x = std::copysign(half_turn, x) - x;
    }
    double sum = 1;
    for (const double divisor : {12 * 13, 10 * 11, 8 * 9, 6 * 7, 4 * 5, 2 * 3}) {
        sum = 1 - sum * x * x / divisor;
    }
    return x * sum;
}

// Halving the angle twice brings a slope within [0, 1] close enough to 0 for a short series.
double angle_of_gentle_slope(double slope) {
    for (int halving = 0; halving < 2; ++halving) {
        slope /= 1 + std::sqrt(1 + slope * slope);
    }
    double sum = 0;
    for (const double divisor : {11, 9, 7, 5, 3, 1}) {
        sum = 1 / divisor - sum * slope * slope;
    }
    return 4 * slope * sum;
}

} // namespace

float sine(float angle) {
    return static_cast<float>(exact_sine(angle));
}

float cosine(float angle) {
    return static_cast<float>(exact_sine(angle + half_turn / 2));
}

float arc_tangent(float y, float x) {
    const double rise = std::abs(y);
    const double run = std::abs(x);
    if (rise == 0 && run == 0) {
        return 0;
    }
    const double in_quadrant = rise <= run ? angle_of_gentle_slope(rise / run)
                                           : half_turn / 2 - angle_of_gentle_slope(run / rise);
    return std::copysign(static_cast<float>(x < 0 ? half_turn - in_quadrant : in_quadrant), y);
}

float wrap_angle(float angle) {
    return angle - 2 * pi * std::round(angle / (2 * pi));
}

bool is_finite(Vec3 v) {
    return std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z);
}

Vec3 normalized_or(Vec3 v, Vec3 fallback) {
    const float length = glm::length(v);
    return length > 1e-6f ? v / length : fallback;
}

Vec3 limit_length(Vec3 v, float longest) {
    const float length = glm::length(v);
    return length > longest ? v * (longest / length) : v;
}

Quat turn_about(Vec3 unit_axis, float angle) {
    return {cosine(angle / 2), unit_axis * sine(angle / 2)};
}

Quat turn_by_yaw(float yaw) {
    return turn_about(y_axis, yaw);
}

Quat turn_between(Vec3 from, Vec3 to) {
    const float alignment = glm::dot(from, to);
    if (alignment < -0.99999f) {
        return turn_about(normalized_or(glm::cross(from, x_axis), y_axis), pi);
    }
    return glm::normalize(Quat(1 + alignment, glm::cross(from, to)));
}

float yaw_of(Vec3 direction) {
    return arc_tangent(direction.x, direction.z);
}

Quat blend(Quat from, Quat to, float amount) {
    const float share = glm::dot(from, to) < 0 ? -amount : amount;
    return glm::normalize(from * (1 - amount) + to * share);
}

Pose Pose::inverse() const {
    const Quat back = glm::conjugate(rotation);
    return {back * -position, back};
}

Mat4 Pose::matrix(Vec3 scale) const {
    const glm::mat3 axes = glm::mat3_cast(rotation);
    return {Vec4(axes[0] * scale.x, 0), Vec4(axes[1] * scale.y, 0), Vec4(axes[2] * scale.z, 0),
            Vec4(position, 1)};
}

Pose blend(const Pose& from, const Pose& to, float amount) {
    return {glm::mix(from.position, to.position, amount),
            blend(from.rotation, to.rotation, amount)};
}

Bounds Bounds::transformed(const Mat4& transform) const {
    const Vec3 middle = transform * Vec4(centre(), 1);
    Vec3 reach{};
    for (int axis = 0; axis < 3; ++axis) {
        reach += glm::abs(Vec3(transform[axis])) * (size()[axis] / 2);
    }
    return {middle - reach, middle + reach};
}

std::optional<float> Ray::distance_to_height(float height) const {
    const float distance = (height - origin.y) / direction.y;
    return std::isfinite(distance) && distance >= 0 ? std::optional(distance) : std::nullopt;
}

} // namespace romp
