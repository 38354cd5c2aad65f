// Vectors, rotations and boxes. Metres and radians; right-handed, Y up; an unturned thing faces +Z.
// Nothing here calls the C library's trigonometry, so all of it is safe inside a tick.
#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <limits>
#include <numbers>
#include <optional>

namespace romp {

using Vec2 = glm::vec2;
using Vec3 = glm::vec3;
using Vec4 = glm::vec4;
using Quat = glm::quat;
using Mat4 = glm::mat4;

inline constexpr float pi = std::numbers::pi_v<float>;
/// Turning by this again and again spreads things out evenly.
inline constexpr float golden_angle = 2.399963f;
inline constexpr Vec3 x_axis{1, 0, 0};
inline constexpr Vec3 y_axis{0, 1, 0};
inline constexpr Vec3 z_axis{0, 0, 1};
inline constexpr Quat unturned{1, 0, 0, 0};

constexpr float from_degrees(float degrees) {
    return degrees * (pi / 180);
}

constexpr float to_degrees(float radians) {
    return radians * (180 / pi);
}

/// These give the same bits on every machine, which the C library's do not promise.
float sine(float angle);
float cosine(float angle);
float arc_tangent(float y, float x);

/// The same angle within [-pi, pi].
float wrap_angle(float angle);

/// Goes from 0 to 1 as `value` goes from `from` to `to`, and stays there.
constexpr float progress(float from, float to, float value) {
    return std::clamp((value - from) / (to - from), 0.0f, 1.0f);
}

/// `progress` with a gentle start and end.
constexpr float eased(float from, float to, float value) {
    const float t = progress(from, to, value);
    return t * t * (3 - 2 * t);
}

/// `value` moved toward `goal` by at most `step`.
constexpr float approach(float value, float goal, float step) {
    return value + std::clamp(goal - value, -step, step);
}

bool is_finite(Vec3 v);
Vec3 normalized_or(Vec3 v, Vec3 fallback);
Vec3 limit_length(Vec3 v, float longest);

/// `v` without its height.
constexpr Vec3 flat(Vec3 v) {
    return {v.x, 0, v.z};
}

Quat turn_about(Vec3 unit_axis, float angle);
Quat turn_by_yaw(float yaw);
/// The shortest turn that takes one unit vector to another.
Quat turn_between(Vec3 from, Vec3 to);
/// The yaw that turns +Z toward `direction`.
float yaw_of(Vec3 direction);
/// Blends the short way round.
Quat blend(Quat from, Quat to, float amount);

/// Where something is and which way it is turned.
struct Pose {
    Vec3 position{};
    Quat rotation = unturned;

    Vec3 operator*(Vec3 point) const { return position + rotation * point; }
    Pose operator*(const Pose& inner) const {
        return {*this * inner.position, rotation * inner.rotation};
    }
    bool operator==(const Pose&) const = default;

    Pose inverse() const;
    Mat4 matrix(Vec3 scale = Vec3(1)) const;

    void fields(this auto& self, auto&& field) {
        field("position", self.position);
        field("rotation", self.rotation);
    }
};

Pose blend(const Pose& from, const Pose& to, float amount);

/// An axis-aligned box. A default one is empty.
struct Bounds {
    Vec3 low{std::numeric_limits<float>::max()};
    Vec3 high{std::numeric_limits<float>::lowest()};

    bool empty() const { return low.x > high.x; }
    Vec3 size() const { return high - low; }
    Vec3 centre() const { return (low + high) * 0.5f; }
    Vec3 bottom_centre() const { return {centre().x, low.y, centre().z}; }

    void add(Vec3 point) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    void add(const Bounds& other) {
        low = glm::min(low, other.low);
        high = glm::max(high, other.high);
    }
    Bounds transformed(const Mat4& transform) const;
};

struct Ray {
    Vec3 origin{};
    Vec3 direction{0, 0, -1}; ///< Of unit length.

    Vec3 at(float distance) const { return origin + direction * distance; }
    /// How far along the ray the level plane at `height` is, if the ray reaches it.
    std::optional<float> distance_to_height(float height) const;

    void fields(this auto& self, auto&& field) {
        field("origin", self.origin);
        field("direction", self.direction);
    }
};

} // namespace romp
