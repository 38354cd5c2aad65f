#include "cook/play/convex.hpp"

#include <meshoptimizer.h>

namespace romp::cook {
namespace {

constexpr struct {
    /// How far a round side's flats may be from it.
    float roundness = 0.04f;
    int most_sides = 32;
    std::size_t most_hull_corners = 26;
    std::size_t most_triangles = 160;
    float triangle_thickness = 0.1f;
    float same_direction = 0.9995f;
    /// A face that is nearer to upright than this is made so, which saves the console a division.
    float upright = 0.02f;
} convex_tuning;

/// The faces of a solid whose reach along any direction is known.
Convex enclosing(const std::vector<Vec3>& directions, const std::function<float(Vec3)>& reach) {
    Convex convex{.bounds = {{-reach(-x_axis), -reach(-y_axis), -reach(-z_axis)},
                             {reach(x_axis), reach(y_axis), reach(z_axis)}}};
    for (Vec3 normal : directions) {
        normal = glm::normalize(normal);
        normal = std::abs(normal.y) < convex_tuning.upright ? glm::normalize(flat(normal)) : normal;
        if (std::ranges::none_of(convex.faces, [&](const Convex::Face& face) {
                return glm::dot(face.normal, normal) > convex_tuning.same_direction;
            })) {
            convex.faces.push_back({normal, reach(normal)});
        }
    }
    std::ranges::stable_partition(convex.faces,
                                  [](const auto& face) { return face.normal.y == 0; });
    return convex;
}

/// The 26 ways out of a cube.
std::vector<Vec3> all_round() {
    std::vector<Vec3> ways;
    for (int index = 0; index < 27; ++index) {
        const glm::ivec3 way(index % 3 - 1, index / 3 % 3 - 1, index / 9 - 1);
        if (way != glm::ivec3()) {
            ways.emplace_back(way);
        }
    }
    return ways;
}

std::vector<Vec3> face_normals_of(std::vector<Vec3> corners) {
    if (corners.size() > convex_tuning.most_hull_corners) {
        return all_round();
    }
    std::vector<Vec3> normals;
    for (std::size_t a = 0; a < corners.size(); ++a) {
        for (std::size_t b = a + 1; b < corners.size(); ++b) {
            for (std::size_t c = b + 1; c < corners.size(); ++c) {
                const Vec3 across = glm::cross(corners[b] - corners[a], corners[c] - corners[a]);
                for (const float side : {1.0f, -1.0f}) {
                    const Vec3 normal = normalized_or(across * side, {});
                    if (normal != Vec3() && std::ranges::all_of(corners, [&](Vec3 corner) {
                            return glm::dot(corner - corners[a], normal) < 0.002f;
                        })) {
                        normals.push_back(normal);
                    }
                }
            }
        }
    }
    return normals;
}

/// Without a box of faces round it, a sharp edge would reach far out when it is widened.
Convex hull_of(const std::vector<Vec3>& corners, Quat turn) {
    std::vector<Vec3> directions = face_normals_of(corners);
    for (const Vec3 way : {y_axis, turn * x_axis, turn * z_axis}) {
        directions.append_range(std::array{way, -way});
    }
    return enclosing(directions, [&](Vec3 way) {
        return std::ranges::max(
            corners | std::views::transform([=](Vec3 each) { return glm::dot(each, way); }));
    });
}

Convex rounded_convex(const Solid& solid, const Pose& pose) {
    const Vec3 axis = pose.rotation * y_axis;
    const float radius = solid.half_size.x;
    const bool is_cylinder = solid.kind == Solid::Kind::cylinder;
    int sides = 8;
    while (sides < convex_tuning.most_sides &&
           radius * (1 / std::cos(pi / static_cast<float>(sides)) - 1) > convex_tuning.roundness) {
        sides += 4;
    }
    std::vector<Vec3> directions{axis, -axis, y_axis, -y_axis};
    for (int side = 0; side < (is_cylinder ? sides : 8); ++side) {
        const float angle =
            2 * pi * static_cast<float>(side) / static_cast<float>(is_cylinder ? sides : 8);
        const Vec3 out = pose.rotation * (turn_by_yaw(angle) * z_axis);
        directions.push_back(out);
        if (!is_cylinder) {
            directions.push_back(side % 2 == 0 ? out + axis : out - axis);
        }
    }
    // A solid knows its own bounds exactly, so it is turned to make any direction the X axis.
    return enclosing(directions, [&](Vec3 way) {
        Solid own = solid;
        own.pose = pose;
        return own.bounds({{}, turn_between(way, x_axis)}).high.x;
    });
}

void add_triangles(std::vector<Convex>& convexes, const Model& model, Vec3 scale,
                   const Pose& pose) {
    std::vector<Vec3> corners;
    for (const Model::Part& part : model.parts) {
        for (const std::uint32_t index : part.mesh.indices) {
            corners.push_back(pose.position +
                              pose.rotation * (part.mesh.vertices[index].position * scale));
        }
    }
    std::vector<std::uint32_t> indices(corners.size());
    meshopt_generateShadowIndexBuffer(
        indices.data(),
        std::vector<std::uint32_t>(std::from_range,
                                   std::views::iota(0u, std::uint32_t(corners.size())))
            .data(),
        corners.size(), corners.data(), corners.size(), sizeof(Vec3), sizeof(Vec3));
    const std::size_t most = 3 * convex_tuning.most_triangles;
    for (const bool is_sloppy : {false, true}) {
        if (indices.size() > most) {
            const float* points = &corners.front().x;
            indices.resize(
                is_sloppy ? meshopt_simplifySloppy(indices.data(), indices.data(), indices.size(),
                                                   points, corners.size(), sizeof(Vec3), most, 1)
                          : meshopt_simplify(indices.data(), indices.data(), indices.size(), points,
                                             corners.size(), sizeof(Vec3), most, 0.05f));
        }
    }
    for (const auto three : indices | std::views::chunk(3)) {
        std::vector<Vec3> slab{corners[three[0]], corners[three[1]], corners[three[2]]};
        const Vec3 across = glm::cross(slab[1] - slab[0], slab[2] - slab[0]);
        if (glm::length(across) > 1e-3f) {
            for (int corner = 0; corner < 3; ++corner) {
                slab.push_back(slab[corner] -
                               glm::normalize(across) * convex_tuning.triangle_thickness);
            }
            convexes.push_back(hull_of(slab, pose.rotation));
        }
    }
}

} // namespace

std::optional<Convex::Span> Convex::span_at(Vec3 at, float radius) const {
    Span span{bounds.low.y, bounds.high.y + 1};
    for (const auto& [normal, distance] : faces) {
        const float inside =
            distance + radius * glm::length(flat(normal)) - glm::dot(flat(at), normal);
        if (normal.y == 0 && inside < 0) {
            return {};
        }
        if (normal.y < 0) {
            span.bottom = std::max(span.bottom, inside / normal.y);
        } else if (normal.y > 0 && inside / normal.y < span.top) {
            span.top = inside / normal.y;
            span.flatness = normal.y;
        }
    }
    return span.bottom <= span.top ? std::optional(span) : std::nullopt;
}

std::vector<Convex> convexes_of(const Shape& shape, const Pose& pose, const Model* model) {
    std::vector<Convex> convexes;
    for (const Solid& solid : shape) {
        const Pose placed = pose * solid.pose;
        std::vector<Vec3> corners = solid.points;
        if (solid.kind == Solid::Kind::mesh && model != nullptr) {
            add_triangles(convexes, *model, solid.half_size, placed);
            continue;
        }
        for (int corner = 0; solid.kind == Solid::Kind::box && corner < 8; ++corner) {
            corners.push_back(solid.half_size *
                              (2.0f * Vec3(corner & 1, corner >> 1 & 1, corner >> 2) - 1.0f));
        }
        for (Vec3& corner : corners) {
            corner = placed.position + placed.rotation * corner;
        }
        convexes.push_back(corners.empty() ? rounded_convex(solid, placed)
                                           : hull_of(corners, placed.rotation));
    }
    return convexes;
}

} // namespace romp::cook
