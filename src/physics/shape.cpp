#include "physics/shape.hpp"

namespace romp {

Solid Solid::box(Vec3 centre, Vec3 half_size, float rounding) {
    return {.kind = Kind::box, .pose = {centre}, .half_size = half_size, .rounding = rounding};
}

Solid Solid::sphere(Vec3 centre, float radius) {
    return {.kind = Kind::sphere, .pose = {centre}, .half_size = Vec3(radius), .rounding = radius};
}

Solid Solid::capsule(Vec3 from, Vec3 to, float radius) {
    return {.kind = Kind::capsule,
            .pose = {(from + to) / 2.0f, turn_between(y_axis, glm::normalize(to - from))},
            .half_size = {radius, glm::distance(from, to) / 2 + radius, radius},
            .rounding = radius};
}

Solid Solid::cylinder(Vec3 centre, float radius, float height, float rounding) {
    return {.kind = Kind::cylinder,
            .pose = {centre},
            .half_size = {radius, height / 2, radius},
            .rounding = rounding};
}

Solid Solid::hull(std::vector<Vec3> points) {
    return {.kind = Kind::hull, .rounding = 0.01f, .points = std::move(points)};
}

Solid Solid::ground(float reach) {
    return {.kind = Kind::ground, .half_size = {reach, 0, reach}};
}

Bounds Solid::bounds(const Pose& body) const {
    const Pose placed = body * pose;
    if (kind == Kind::hull) {
        Bounds all;
        for (const Vec3 point : points) {
            all.add(placed * point);
        }
        return all;
    }
    // Every other kind is a sharp core with a ball of radius `rounding` rolled over it.
    const Vec3 core = half_size - rounding;
    const glm::mat3 axes = glm::mat3_cast(placed.rotation);
    Vec3 reach = glm::abs(axes[1]) * core.y + rounding;
    if (kind == Kind::cylinder) {
        reach += glm::sqrt(axes[0] * axes[0] + axes[2] * axes[2]) * core.x;
    } else {
        reach += glm::abs(axes[0]) * core.x + glm::abs(axes[2]) * core.z;
    }
    return {placed.position - reach, placed.position + reach};
}

Bounds bounds_of(const Shape& shape, const Pose& pose) {
    Bounds all;
    for (const Solid& solid : shape) {
        all.add(solid.bounds(pose));
    }
    return all;
}

Shape scaled(Shape shape, float factor) {
    for (Solid& solid : shape) {
        solid.pose.position *= factor;
        solid.half_size *= factor;
        solid.rounding *= factor;
        for (Vec3& point : solid.points) {
            point *= factor;
        }
    }
    return shape;
}

} // namespace romp
