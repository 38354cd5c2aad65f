#include "physics/shape.hpp"

namespace romp {
namespace {

/// Points of its surface whose hull is nearly all of it, in its body's space.
std::vector<Vec3> outline_of(const Solid& solid) {
    constexpr int sides = 16;
    std::vector<Vec3> points = solid.points;
    const Vec3 half = solid.half_size;
    const auto add_rings = [&](float radius, float height) {
        for (int side = 0; side < sides; ++side) {
            const Vec3 out = turn_by_yaw(2 * pi * static_cast<float>(side) / sides) * x_axis;
            points.push_back(out * radius + y_axis * height);
            points.push_back(out * radius - y_axis * height);
        }
    };
    if (solid.kind == Solid::Kind::box) {
        for (int corner = 0; corner < 8; ++corner) {
            points.push_back((Vec3(corner & 1, corner >> 1 & 1, corner >> 2) * 2.0f - 1.0f) * half);
        }
    } else if (solid.kind == Solid::Kind::cylinder) {
        add_rings(half.x, half.y);
    } else if (solid.kind == Solid::Kind::sphere || solid.kind == Solid::Kind::capsule) {
        for (const float latitude : {0.0f, pi / 6, pi / 3}) {
            add_rings(half.x * cosine(latitude), half.y - half.x + half.x * sine(latitude));
        }
        points.insert(points.end(), {y_axis * half.y, y_axis * -half.y});
    }
    for (Vec3& point : points) {
        point = solid.pose * point;
    }
    return points;
}

bool keeps_its_kind(const Solid& solid, Vec3 factors) {
    using enum Solid::Kind;
    return solid.pose.rotation == unturned &&
           (solid.kind == box || solid.kind == hull || solid.kind == mesh ||
            (solid.kind == cylinder && factors.x == factors.z));
}

} // namespace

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

Solid Solid::mesh(MeshKey triangles, std::vector<Vec3> outline) {
    return {.kind = Kind::mesh,
            .half_size = Vec3(1),
            .points = std::move(outline),
            .triangles = triangles};
}

Solid Solid::height_field(std::vector<float> heights, float cell) {
    const float across = (std::sqrt(static_cast<float>(heights.size())) - 1) * cell;
    Bounds all;
    for (const float height : heights) {
        if (!std::isnan(height)) {
            all.add(Bounds{{0, height, 0}, {across, height, across}});
        }
    }
    return {.kind = Kind::field,
            .half_size = {cell, 1, cell},
            .points = {all.low, all.high},
            .heights = std::move(heights)};
}

Bounds Solid::bounds(const Pose& body) const {
    const Pose placed = body * pose;
    if (kind == Kind::hull || kind == Kind::mesh || kind == Kind::field) {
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

Shape scaled(Shape shape, Vec3 factors) {
    if (factors == Vec3(factors.x)) {
        return scaled(std::move(shape), factors.x);
    }
    for (Solid& solid : shape) {
        if (!keeps_its_kind(solid, factors)) {
            solid = Solid::hull(outline_of(solid));
        }
        solid.pose.position *= factors;
        solid.half_size *= factors;
        solid.rounding *= std::min({factors.x, factors.y, factors.z});
        for (Vec3& point : solid.points) {
            point *= factors;
        }
    }
    return shape;
}

Solid hull_around(const Shape& shape) {
    std::vector<Vec3> points;
    for (const Solid& solid : shape) {
        points.append_range(outline_of(solid));
    }
    return Solid::hull(std::move(points));
}

} // namespace romp
