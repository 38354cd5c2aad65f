#include "matter/cutting/soup.hpp"

namespace romp::cutting {
namespace {

constexpr std::size_t batch_size = 12;

/// Adds the part of a triangle that `outline` is, with its paint and its place on the texture.
void copy_part(const Mesh& from, const Soup::Triangle& triangle, const Polygon& outline,
               Mesh& mesh) {
    const auto vertex = [&](std::uint32_t corner) -> const Vertex& {
        return from.vertices[from.indices[triangle.first_index + corner]];
    };
    const Vertex& a = vertex(0);
    const Vertex& b = vertex(1);
    const Vertex& c = vertex(2);
    const Vec3 to_b = b.position - a.position;
    const Vec3 to_c = c.position - a.position;
    const Vec3 normal = glm::cross(to_b, to_c);
    const Vec3 toward_b = glm::cross(to_c, normal) / glm::dot(normal, normal);
    const Vec3 toward_c = glm::cross(normal, to_b) / glm::dot(normal, normal);

    const std::size_t first = mesh.vertices.size();
    for (const Vec3 corner : outline.corners()) {
        const float of_b = std::clamp(glm::dot(corner - a.position, toward_b), 0.0f, 1.0f);
        const float of_c = std::clamp(glm::dot(corner - a.position, toward_c), 0.0f, 1 - of_b);
        const auto mixed = [&](auto at_a, auto at_b, auto at_c) {
            return at_a + (at_b - at_a) * of_b + (at_c - at_a) * of_c;
        };
        Vertex made{.position = corner,
                    .normal = mixed(a.normal, b.normal, c.normal),
                    .uv = mixed(a.uv, b.uv, c.uv),
                    .second_uv = mixed(a.second_uv, b.second_uv, c.second_uv)};
        for (std::size_t channel = 0; channel < made.colour.size(); ++channel) {
            const auto byte = [&](const Vertex& of) {
                return static_cast<float>(of.colour[channel]);
            };
            made.colour[channel] =
                static_cast<std::uint8_t>(mixed(byte(a), byte(b), byte(c)) + 0.4f);
        }
        mesh.vertices.push_back(made);
    }
    add_fan(mesh, first);
}

} // namespace

void add_fan(Mesh& mesh, std::size_t first_vertex) {
    const auto first = static_cast<std::uint32_t>(first_vertex);
    for (std::uint32_t next = first + 2; next < mesh.vertices.size(); ++next) {
        mesh.indices.insert(mesh.indices.end(), {first, next - 1, next});
    }
}

Soup::Soup(const Model& model) : model_(model) {
    std::size_t count = 0;
    for (const Model::Part& part : model.parts) {
        count += part.mesh.indices.size() / 3;
    }
    // The batches point into it.
    triangles_.reserve(count);
    for (std::uint32_t part = 0; part < model.parts.size(); ++part) {
        const Mesh& mesh = model.parts[part].mesh;
        copies_.emplace_back(mesh.vertices.size());
        for (std::uint32_t index = 0; index + 2 < mesh.indices.size();) {
            const std::size_t first = triangles_.size();
            Bounds bounds;
            for (; index + 2 < mesh.indices.size() && triangles_.size() < first + batch_size;
                 index += 3) {
                const Vec3 a = mesh.vertices[mesh.indices[index]].position;
                const Vec3 b = mesh.vertices[mesh.indices[index + 1]].position;
                const Vec3 c = mesh.vertices[mesh.indices[index + 2]].position;
                if (const Vec3 area = glm::cross(b - a, c - a); glm::dot(area, area) > 1e-20f) {
                    triangles_.push_back({{a, b, c}, index});
                    bounds.add({glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c))});
                }
            }
            if (!bounds.empty()) {
                batches_.push_back({bounds.centre(), bounds.size() / 2.0f + 1e-5f, part,
                                    std::span(triangles_).subspan(first)});
            }
        }
    }
}

void Soup::find_within(const Region& region, std::span<Mesh> meshes) {
    ++cuts_;
    const Bounds bounds = region.bounds();
    std::vector<Plane> crossing;
    for (const Batch& batch : batches_) {
        bool is_outside = glm::any(glm::greaterThan(glm::abs(batch.middle - bounds.centre()),
                                                    batch.half_size + bounds.size() / 2.0f));
        crossing.clear();
        for (auto face = region.faces().begin(); !is_outside && face != region.faces().end();
             ++face) {
            const float height = face->plane.height_of(batch.middle);
            const float reach = batch.reach(face->plane.normal);
            is_outside = height > reach;
            if (height > -reach && face->cuts) {
                crossing.push_back(face->plane);
            }
        }
        if (is_outside) {
            continue;
        }
        for (const Triangle& triangle : batch.triangles) {
            bool is_whole = true;
            const bool is_beyond = std::ranges::any_of(crossing, [&](const Plane& plane) {
                const auto above = std::ranges::count_if(
                    triangle.corners, [&](Vec3 corner) { return plane.height_of(corner) > 0; });
                is_whole &= above == 0;
                return above == 3;
            });
            if (is_whole) {
                copy_whole(batch, triangle, meshes[batch.part]);
            } else if (!is_beyond) {
                Polygon outline{triangle.corners[0], triangle.corners[1], triangle.corners[2]};
                for (const Plane& plane : crossing) {
                    outline.clip(plane);
                }
                if (!outline.empty()) {
                    copy_part(model_.parts[batch.part].mesh, triangle, outline, meshes[batch.part]);
                }
            }
        }
    }
}

void Soup::copy_whole(const Batch& batch, const Triangle& triangle, Mesh& mesh) {
    const Mesh& from = model_.parts[batch.part].mesh;
    for (const std::uint32_t index : std::span(from.indices).subspan(triangle.first_index, 3)) {
        auto& [cut, copy] = copies_[batch.part][index];
        if (std::exchange(cut, cuts_) != cuts_) {
            copy = static_cast<std::uint32_t>(mesh.vertices.size());
            mesh.vertices.push_back(from.vertices[index]);
        }
        mesh.indices.push_back(copy);
    }
}

} // namespace romp::cutting
