#include "assets/import/import_mesh.hpp"

#include "base/colour.hpp"

#include <assimp/mesh.h>

#include <cmath>
#include <span>

namespace romp {
namespace {

Vec3 vec3(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

std::uint8_t byte_of(float fraction) {
    return fraction > 0 ? static_cast<std::uint8_t>(std::lround(std::min(fraction, 1.0f) * 255))
                        : 0;
}

/// Normals can be of any length on the way, since a file may be scaled by any amount.
Vec3 unit_or_up(Vec3 direction) {
    const Vec3 unit = direction / glm::length(direction);
    return is_finite(unit) ? unit : y_axis;
}

Vertex vertex_of(const aiMesh& from, unsigned index, const Mat4& transform,
                 const glm::mat3& normal_transform) {
    Vertex vertex{.position = Vec3(transform * Vec4(vec3(from.mVertices[index]), 1))};
    if (from.HasNormals()) {
        vertex.normal = unit_or_up(normal_transform * vec3(from.mNormals[index]));
    }
    if (from.HasTextureCoords(0) && is_finite(vec3(from.mTextureCoords[0][index]))) {
        // Assimp counts up from the bottom of a picture, and Romp down from the top.
        vertex.uv = {from.mTextureCoords[0][index].x, 1 - from.mTextureCoords[0][index].y};
    }
    if (from.HasVertexColors(0)) {
        const aiColor4D& colour = from.mColors[0][index];
        vertex.colour = {byte_of(srgb_from_linear(colour.r)), byte_of(srgb_from_linear(colour.g)),
                         byte_of(srgb_from_linear(colour.b)), byte_of(colour.a)};
    }
    return vertex;
}

void shade_flat(std::span<Vertex, 3> corners) {
    const Vec3 normal = unit_or_up(glm::cross(corners[1].position - corners[0].position,
                                              corners[2].position - corners[0].position));
    for (Vertex& corner : corners) {
        corner.normal = normal;
    }
}

} // namespace

void append_triangles(Mesh& mesh, const aiMesh& from, const Mat4& transform) {
    constexpr std::uint32_t unused = std::numeric_limits<std::uint32_t>::max();
    const glm::mat3 normal_transform = glm::transpose(glm::inverse(glm::mat3(transform)));
    const bool mirrored = glm::determinant(glm::mat3(transform)) < 0;
    std::vector<std::uint32_t> copied_to(from.mNumVertices, unused);
    for (const aiFace& face : std::span(from.mFaces, from.mNumFaces)) {
        if (face.mNumIndices != 3) {
            continue;
        }
        for (const int corner : {0, mirrored ? 2 : 1, mirrored ? 1 : 2}) {
            const unsigned index = face.mIndices[corner];
            if (copied_to[index] == unused || !from.HasNormals()) {
                copied_to[index] = static_cast<std::uint32_t>(mesh.vertices.size());
                mesh.vertices.push_back(vertex_of(from, index, transform, normal_transform));
            }
            mesh.indices.push_back(copied_to[index]);
        }
        if (!from.HasNormals()) {
            shade_flat(std::span(mesh.vertices).last<3>());
        }
    }
}

} // namespace romp
