#include "cook/picture/carving/triangle_tree.hpp"

namespace romp::cook::picture {
namespace {

constexpr std::uint32_t biggest_leaf = 4;

/// After Ericson, Real-Time Collision Detection, 5.1.5.
Vec3 nearest_shares(const Triangle& triangle, Vec3 point) {
    const Vec3 ab = triangle[1] - triangle[0];
    const Vec3 ac = triangle[2] - triangle[0];
    const auto along = [&](int corner) {
        return Vec2(glm::dot(ab, point - triangle[corner]), glm::dot(ac, point - triangle[corner]));
    };
    const Vec2 a = along(0);
    const Vec2 b = along(1);
    const Vec2 c = along(2);
    const Vec3 areas{b.x * c.y - c.x * b.y, c.x * a.y - a.x * c.y, a.x * b.y - b.x * a.y};
    const auto share = [](float part, float rest) {
        return part + rest > 0 ? std::clamp(part / (part + rest), 0.0f, 1.0f) : 0.0f;
    };
    if (a.x <= 0 && a.y <= 0) {
        return {1, 0, 0};
    }
    if (b.x >= 0 && b.y <= b.x) {
        return {0, 1, 0};
    }
    if (c.y >= 0 && c.x <= c.y) {
        return {0, 0, 1};
    }
    if (areas.z <= 0 && a.x >= 0 && b.x <= 0) {
        return glm::mix(x_axis, y_axis, share(a.x, -b.x));
    }
    if (areas.y <= 0 && a.y >= 0 && c.y <= 0) {
        return glm::mix(x_axis, z_axis, share(a.y, -c.y));
    }
    const float whole = areas.x + areas.y + areas.z;
    return areas.x <= 0 || whole <= 0 ? glm::mix(y_axis, z_axis, share(b.y - b.x, c.x - c.y))
                                      : areas / whole;
}

} // namespace

TriangleTree::TriangleTree(std::span<const Triangle> triangles) {
    for (const Triangle& each : triangles) {
        entries_.push_back({each, (each[0] + each[1] + each[2]) / 3.0f,
                            static_cast<std::uint32_t>(entries_.size())});
    }
    if (!entries_.empty()) {
        grow(0, static_cast<std::uint32_t>(entries_.size()));
    }
}

void TriangleTree::grow(std::uint32_t first, std::uint32_t count) {
    const std::size_t node = nodes_.size();
    const std::span own = std::span(entries_).subspan(first, count);
    nodes_.push_back({{}, first, count});
    if (count <= biggest_leaf) {
        for (const Entry& entry : own) {
            for (const Vec3 corner : entry.corners) {
                nodes_[node].box.add(corner);
            }
        }
        return;
    }
    Bounds middles;
    for (const Entry& entry : own) {
        middles.add(entry.middle);
    }
    const Vec3 size = middles.size();
    const int axis = size.x > size.y && size.x > size.z ? 0 : size.y > size.z ? 1 : 2;
    std::nth_element(
        own.begin(), own.begin() + count / 2, own.end(),
        [axis](const Entry& a, const Entry& b) { return a.middle[axis] < b.middle[axis]; });
    grow(first, count / 2);
    const auto second = static_cast<std::uint32_t>(nodes_.size());
    grow(first + count / 2, count - count / 2);
    nodes_[node] = {nodes_[node + 1].box, second, 0};
    nodes_[node].box.add(nodes_[second].box);
}

void TriangleTree::walk(const auto& distance_to, const float& limit, const auto& visit) const {
    struct Waiting {
        std::uint32_t node;
        float distance;
    };
    std::array<Waiting, 64> stack;
    Waiting* top = stack.data();
    *top++ = {0, nodes_.empty() ? INFINITY : 0};
    while (top != stack.data()) {
        const auto [number, distance] = *--top;
        if (distance >= limit) {
            continue;
        }
        const Node* node = nodes_.data() + number;
        for (std::uint32_t index = 0; index < node->count; ++index) {
            visit(entries_[node->first + index]);
        }
        if (node->count == 0) {
            const Waiting first{number + 1, distance_to(node[1].box)};
            const Waiting second{node->first, distance_to(nodes_[node->first].box)};
            *top++ = first.distance < second.distance ? second : first;
            *top++ = first.distance < second.distance ? first : second;
        }
    }
}

std::optional<TriangleTree::Hit> TriangleTree::cast(const Ray& ray, float reach,
                                                    Sides sides) const {
    const auto inverse = [](float part) { return std::abs(part) > 1e-9f ? 1 / part : 1e9f; };
    const Vec3 from = ray.origin;
    const Vec3 slowness{inverse(ray.direction.x), inverse(ray.direction.y),
                        inverse(ray.direction.z)};
    const auto distance_to = [&](const Bounds& box) {
        float enters = 0;
        float leaves = INFINITY;
        const auto cross_slab = [&](float low, float high, float start, float pace) {
            constexpr float margin = 1e-4f;
            const float a = (low - margin - start) * pace;
            const float b = (high + margin - start) * pace;
            enters = std::max(enters, std::min(a, b));
            leaves = std::min(leaves, std::max(a, b));
        };
        cross_slab(box.low.x, box.high.x, from.x, slowness.x);
        cross_slab(box.low.y, box.high.y, from.y, slowness.y);
        cross_slab(box.low.z, box.high.z, from.z, slowness.z);
        return enters <= leaves ? enters : INFINITY;
    };
    std::optional<Hit> found;
    // After Möller and Trumbore.
    walk(distance_to, reach, [&](const Entry& entry) {
        constexpr float overlap = 1e-4f;
        const Vec3 ab = entry.corners[1] - entry.corners[0];
        const Vec3 ac = entry.corners[2] - entry.corners[0];
        const Vec3 across = glm::cross(ray.direction, ac);
        const float facing = glm::dot(ab, across);
        if ((sides == Sides::front ? facing : std::abs(facing)) < 1e-14f) {
            return;
        }
        const Vec3 offset = from - entry.corners[0];
        const float u = glm::dot(offset, across) / facing;
        if (u < -overlap || u > 1 + overlap) {
            return;
        }
        const Vec3 swept = glm::cross(offset, ab);
        const float v = glm::dot(ray.direction, swept) / facing;
        const float distance = glm::dot(ac, swept) / facing;
        if (v >= -overlap && u + v <= 1 + overlap && distance > 0 && distance < reach) {
            reach = distance;
            found = {entry.number, distance, {1 - u - v, u, v}, facing < 0};
        }
    });
    return found;
}

TriangleTree::Hit TriangleTree::nearest(Vec3 point) const {
    Hit found;
    float least = INFINITY;
    const auto square_to = [&](const Bounds& box) {
        const auto gap = [](float low, float high, float at) {
            const float outside = std::max(std::max(low - at, at - high), 0.0f);
            return outside * outside;
        };
        return gap(box.low.x, box.high.x, point.x) + gap(box.low.y, box.high.y, point.y) +
               gap(box.low.z, box.high.z, point.z);
    };
    walk(square_to, least, [&](const Entry& entry) {
        const Triangle& corners = entry.corners;
        const Vec3 shares = nearest_shares(corners, point);
        const Vec3 gap =
            corners[0] * shares.x + corners[1] * shares.y + corners[2] * shares.z - point;
        if (glm::dot(gap, gap) < least) {
            least = glm::dot(gap, gap);
            found = {entry.number, 0, shares};
        }
    });
    found.distance = std::sqrt(least);
    return found;
}

} // namespace romp::cook::picture
