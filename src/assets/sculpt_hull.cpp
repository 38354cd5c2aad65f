// The shapes of sculpt.hpp that are wrapped round points.
#include "assets/sculpt.hpp"

#include <map>
#include <utility>

namespace romp::sculpt {
namespace {

constexpr float flatness = 2e-4f;

struct HullFace {
    Vec3 normal{};
    std::vector<std::size_t> corners; ///< Counter-clockwise, seen from outside.
};

/// The outline of those points that lie in one plane, by Jarvis's march.
std::vector<std::size_t> outline_of(const std::vector<Vec3>& points, Vec3 normal, Vec3 origin) {
    std::vector<std::size_t> level;
    for (std::size_t index = 0; index < points.size(); ++index) {
        if (glm::dot(points[index] - origin, normal) > -flatness) {
            level.push_back(index);
        }
    }
    std::vector<std::size_t> outline;
    std::size_t here = std::ranges::max(
        level, {}, [&](std::size_t index) { return glm::distance(points[index], origin); });
    while (!std::ranges::contains(outline, here)) {
        const Vec3 from = points[outline.emplace_back(here)];
        for (const std::size_t index : level) {
            const Vec3 best = points[here] - from;
            const Vec3 other = points[index] - from;
            const float leftward = glm::dot(glm::cross(normalized_or(best, {}), other), normal);
            if (leftward < -flatness ||
                (leftward < flatness && glm::length(other) > glm::length(best))) {
                here = index;
            }
        }
    }
    return outline;
}

/// Tries every plane through three points. Most fail on the first few of the rest.
std::vector<HullFace> faces_of(const std::vector<Vec3>& points) {
    std::vector<HullFace> faces;
    const auto consider = [&](Vec3 origin, Vec3 normal) {
        const auto is_beyond = [&](Vec3 at) { return glm::dot(at - origin, normal) > flatness; };
        const auto is_same = [&](const HullFace& face) {
            return glm::distance(face.normal, normal) < 5e-3f;
        };
        if (std::ranges::none_of(points, is_beyond) && std::ranges::none_of(faces, is_same)) {
            faces.push_back({normal, outline_of(points, normal, origin)});
        }
    };
    for (std::size_t a = 0; a < points.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            for (std::size_t c = 0; c < b; ++c) {
                const Vec3 area = glm::cross(points[b] - points[a], points[c] - points[a]);
                if (glm::length(area) > 1e-6f) {
                    consider(points[a], glm::normalize(area));
                    consider(points[a], -glm::normalize(area));
                }
            }
        }
    }
    return faces;
}

} // namespace

// The points are drawn in by the bevel and each face is pushed out again. That opens a strip along
// each edge and a hole at each corner, which are filled with smoothly shaded triangles.
Piece bevelled_hull(std::vector<Vec3> points, float bevel) {
    Bounds bounds;
    for (const Vec3 point : points) {
        bounds.add(point);
    }
    const Vec3 half = bounds.size() / 2.0f;
    bevel = std::min({bevel, 0.8f * half.x, 0.8f * half.y, 0.8f * half.z});
    if (bevel <= 0) {
        return {};
    }
    for (Vec3& point : points) {
        point = bounds.centre() + (point - bounds.centre()) * (half - bevel) / half;
    }

    const std::vector<HullFace> faces = faces_of(points);
    std::map<std::pair<std::size_t, std::size_t>, Vec3> normal_left_of;
    std::vector<Vec4> normal_sums(points.size());
    for (const HullFace& face : faces) {
        for (std::size_t from = face.corners.back(); const std::size_t to : face.corners) {
            normal_left_of[{std::exchange(from, to), to}] = face.normal;
            normal_sums[to] += Vec4(face.normal, 1);
        }
    }

    Mesh mesh;
    const auto corner = [&](std::size_t index, Vec3 out) {
        mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
        mesh.vertices.push_back({points[index] + out * bevel, normalized_or(out, y_axis)});
    };
    for (const HullFace& face : faces) {
        for (std::size_t index = 2; index < face.corners.size(); ++index) {
            for (const std::size_t each : {std::size_t{0}, index - 1, index}) {
                corner(face.corners[each], face.normal);
            }
        }
    }
    for (const auto& [edge, left] : normal_left_of) {
        const auto [from, to] = edge;
        const auto right = normal_left_of.find({to, from});
        if (right == normal_left_of.end()) {
            continue;
        }
        // Half of the strip. The same edge, walked the other way, makes the other half.
        corner(from, left);
        corner(from, right->second);
        corner(to, right->second);
        corner(from, right->second);
        corner(from, left);
        corner(from, Vec3(normal_sums[from]) / normal_sums[from].w);
    }
    return Piece(std::move(mesh));
}

Piece slab(const std::vector<Vec2>& outline, float thickness, float bevel) {
    std::vector<Vec3> points;
    for (const Vec2 point : outline) {
        points.emplace_back(point, thickness / 2);
        points.emplace_back(point, -thickness / 2);
    }
    return bevelled_hull(std::move(points), bevel);
}

} // namespace romp::sculpt
