#include "assets/sculpt.hpp"

#include "base/colour.hpp"

#include <cmath>
#include <span>

namespace romp::sculpt {
namespace {

std::uint8_t to_byte(float share) {
    return static_cast<std::uint8_t>(std::lround(std::clamp(share, 0.0f, 1.0f) * 255));
}

Vec3 colour_on(const Vertex& vertex) {
    return rgb(vertex.colour[0] << 16 | vertex.colour[1] << 8 | vertex.colour[2]);
}

/// Where a normal points once its surface has been stretched along these axes.
Vec3 carry_normal(const glm::mat3& axes, Vec3 normal) {
    const glm::mat3 cofactors{glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]),
                              glm::cross(axes[0], axes[1])};
    const Vec3 carried = cofactors * normal * (glm::determinant(axes) < 0 ? -1.0f : 1.0f);
    const float length = glm::length(carried);
    return length > 0 ? carried / length : normal;
}

} // namespace

Piece& Piece::move(Vec3 offset) {
    return transform(Pose{.position = offset}.matrix());
}

Piece& Piece::turn(Quat rotation) {
    return transform(Pose{.rotation = rotation}.matrix());
}

Piece& Piece::scale(Vec3 factors) {
    return transform(Pose{}.matrix(factors));
}

Piece& Piece::transform(const Mat4& matrix) {
    const glm::mat3 axes(matrix);
    for (Vertex& vertex : mesh_.vertices) {
        vertex.position = matrix * Vec4(vertex.position, 1);
        vertex.normal = carry_normal(axes, vertex.normal);
    }
    if (glm::determinant(axes) < 0) {
        std::ranges::reverse(mesh_.indices);
    }
    return *this;
}

Piece& Piece::bend(const std::function<Vec3(Vec3)>& to) {
    constexpr float step = 1e-3f;
    for (Vertex& vertex : mesh_.vertices) {
        const auto slope = [&](Vec3 axis) {
            return (to(vertex.position + axis * step) - to(vertex.position - axis * step)) / step;
        };
        vertex.normal = carry_normal({slope(x_axis), slope(y_axis), slope(z_axis)}, vertex.normal);
        vertex.position = to(vertex.position);
    }
    return *this;
}

Piece& Piece::paint(Vec3 colour) {
    return paint([colour](const Vertex&) { return colour; });
}

Piece& Piece::paint(const std::function<Vec3(const Vertex&)>& colour_of) {
    for (Vertex& vertex : mesh_.vertices) {
        vertex.colour = srgb_bytes(colour_of(vertex));
    }
    return *this;
}

Piece& Piece::shade(const std::function<Vec3(const Vertex&)>& factor_of) {
    return paint([&](const Vertex& vertex) { return colour_on(vertex) * factor_of(vertex); });
}

Piece& Piece::bind(int joint) {
    return bind(joint, joint, [](Vec3) { return 0.0f; });
}

Piece& Piece::bind(int joint, int other, const std::function<float(Vec3)>& share_of_other) {
    for (Vertex& vertex : mesh_.vertices) {
        const std::uint8_t share = to_byte(share_of_other(vertex.position));
        vertex.joints = {static_cast<std::uint16_t>(joint), static_cast<std::uint16_t>(other), 0,
                         0};
        vertex.weights = {static_cast<std::uint8_t>(255 - share), share, 0, 0};
    }
    return *this;
}

Piece& Piece::bind_along(int joints, const std::function<float(Vec3)>& share_of_chain) {
    for (Vertex& vertex : mesh_.vertices) {
        const float along = std::clamp(share_of_chain(vertex.position), 0.0f, 1.0f) *
                            static_cast<float>(joints - 1);
        const int joint = std::min(static_cast<int>(along), joints - 2);
        const std::uint8_t share = to_byte(along - static_cast<float>(joint));
        vertex.joints = {static_cast<std::uint16_t>(joint), static_cast<std::uint16_t>(joint + 1)};
        vertex.weights = {static_cast<std::uint8_t>(255 - share), share};
    }
    return *this;
}

Piece& Piece::add(const Piece& other) {
    const auto first = static_cast<std::uint32_t>(mesh_.vertices.size());
    mesh_.vertices.append_range(other.mesh_.vertices);
    for (const std::uint32_t index : other.mesh_.indices) {
        mesh_.indices.push_back(first + index);
    }
    return *this;
}

Piece& Piece::add_around(const Piece& other, int count, Vec3 axis) {
    for (int copy = 0; copy < count; ++copy) {
        const float share = static_cast<float>(copy) / static_cast<float>(count);
        add(Piece(other).turn(turn_about(axis, 2 * pi * share)));
    }
    return *this;
}

Piece& Piece::trim(const std::function<bool(const Vertex&)>& is_hidden) {
    Mesh kept;
    std::vector<std::optional<std::uint32_t>> new_index(mesh_.vertices.size());
    for (std::size_t first = 0; first < mesh_.indices.size(); first += 3) {
        const auto corners = std::span(mesh_.indices).subspan(first, 3);
        if (std::ranges::all_of(corners, [&](auto at) { return is_hidden(mesh_.vertices[at]); })) {
            continue;
        }
        for (const std::uint32_t corner : corners) {
            std::optional<std::uint32_t>& index = new_index[corner];
            if (!index) {
                index = static_cast<std::uint32_t>(kept.vertices.size());
                kept.vertices.push_back(mesh_.vertices[corner]);
            }
            kept.indices.push_back(*index);
        }
    }
    mesh_ = std::move(kept);
    return *this;
}

std::array<std::uint8_t, 4> srgb_bytes(Vec3 colour) {
    const auto encode = [](float light) { return to_byte(srgb_from_linear(light)); };
    return {encode(colour.x), encode(colour.y), encode(colour.z), 255};
}

ModelRef finish(std::vector<Model::Part> parts, std::vector<Model::Part> simple_parts,
                int joint_count) {
    const auto is_empty = [](const Model::Part& part) { return part.mesh.indices.empty(); };
    std::erase_if(parts, is_empty);
    std::erase_if(simple_parts, is_empty);

    auto model = std::make_shared<Model>();
    for (const Model::Part& part : parts) {
        for (const Vertex& vertex : part.mesh.vertices) {
            model->bounds.add(vertex.position);
        }
    }
    model->parts = std::move(parts);
    model->simple_parts = std::move(simple_parts);
    model->joint_count = joint_count;
    return model;
}

} // namespace romp::sculpt
