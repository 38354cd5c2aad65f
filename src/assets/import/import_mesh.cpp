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

/// The four joints that pull hardest on a vertex, hardest first.
struct Pulls {
    void add(std::uint16_t joint, float weight) {
        for (std::size_t slot = 0; slot < weights.size(); ++slot) {
            if (weight > weights[slot] && std::isfinite(weight)) {
                std::swap(joint, joints[slot]);
                std::swap(weight, weights[slot]);
            }
        }
    }

    void bind(Vertex& vertex) const {
        const float all = weights[0] + weights[1] + weights[2] + weights[3];
        if (all <= 0) {
            return;
        }
        vertex.joints = joints;
        for (const std::size_t slot : {1, 2, 3}) {
            vertex.weights[slot] = byte_of(weights[slot] / all);
            vertex.weights[0] -= vertex.weights[slot];
        }
    }

    std::array<std::uint16_t, 4> joints{};
    std::array<float, 4> weights{};
};

std::vector<Pulls> pulls_on(const aiMesh& from, const MeshBinding& binding) {
    std::vector<Pulls> pulls(binding.bones.empty() ? 0 : from.mNumVertices);
    for (std::size_t index = 0; index < binding.bones.size(); ++index) {
        const aiBone& bone = *from.mBones[index];
        for (const aiVertexWeight& pull : std::span(bone.mWeights, bone.mNumWeights)) {
            if (pull.mVertexId < pulls.size()) {
                pulls[pull.mVertexId].add(binding.bones[index], pull.mWeight);
            }
        }
    }
    return pulls;
}

Vec2 uv_of(const aiMesh& from, unsigned index, const UvSource& source) {
    const unsigned channel = from.HasTextureCoords(source.channel) ? source.channel : 0;
    const Vec3 read =
        from.HasTextureCoords(channel) ? vec3(from.mTextureCoords[channel][index]) : y_axis;
    // Assimp counts up from the bottom of a picture, and Romp down from the top.
    const Vec2 uv = source.transform * Vec3(read.x, 1 - read.y, 1);
    return is_finite({uv, 0}) ? uv : Vec2();
}

Vertex vertex_of(const aiMesh& from, unsigned index, const MeshPaint& paint) {
    Vertex vertex{.position = vec3(from.mVertices[index]),
                  .uv = uv_of(from, index, paint.uvs.front()),
                  .second_uv = uv_of(from, index, paint.uvs.back())};
    if (from.HasNormals()) {
        vertex.normal = vec3(from.mNormals[index]);
    }
    if (from.HasVertexColors(0) && paint.has_vertex_colours) {
        const aiColor4D& colour = from.mColors[0][index];
        vertex.colour = {byte_of(srgb_from_linear(colour.r)), byte_of(srgb_from_linear(colour.g)),
                         byte_of(srgb_from_linear(colour.b)), byte_of(colour.a)};
    }
    return vertex;
}

/// Assimp has added each of a morph's shifts to the mesh.
Morph::Shift shift_of(const aiMesh& from, const aiAnimMesh& shape, unsigned index) {
    Morph::Shift shift;
    if (index < shape.mNumVertices && shape.HasPositions()) {
        shift.position = vec3(shape.mVertices[index] - from.mVertices[index]);
    }
    if (index < shape.mNumVertices && shape.HasNormals() && from.HasNormals()) {
        shift.normal = vec3(shape.mNormals[index] - from.mNormals[index]);
    }
    return is_finite(shift.position + shift.normal) ? shift : Morph::Shift{};
}

void shade_flat(std::span<Vertex, 3> corners) {
    const Vec3 square = glm::cross(corners[1].position - corners[0].position,
                                   corners[2].position - corners[0].position);
    for (Vertex& corner : corners) {
        corner.normal = square / std::max(glm::length(square), std::numeric_limits<float>::min());
    }
}

} // namespace

Mesh import_mesh(const aiMesh& from, const MeshPaint& paint, const MeshBinding& binding) {
    constexpr std::uint32_t unused = std::numeric_limits<std::uint32_t>::max();
    const std::vector<Pulls> pulls = pulls_on(from, binding);
    Mesh mesh;
    for (unsigned morph = 0; morph < from.mNumAnimMeshes; ++morph) {
        mesh.morphs.push_back({.weight = binding.first_weight + morph});
    }
    const auto copy = [&](unsigned index) {
        Vertex& vertex = mesh.vertices.emplace_back(vertex_of(from, index, paint));
        vertex.joints[0] = binding.own;
        if (!pulls.empty()) {
            pulls[index].bind(vertex);
        }
        for (std::size_t morph = 0; morph < mesh.morphs.size(); ++morph) {
            mesh.morphs[morph].shifts.push_back(shift_of(from, *from.mAnimMeshes[morph], index));
        }
        return static_cast<std::uint32_t>(mesh.vertices.size() - 1);
    };

    std::vector<std::uint32_t> copied_to(from.mNumVertices, unused);
    for (const aiFace& face : std::span(from.mFaces, from.mNumFaces)) {
        if (face.mNumIndices != 3) {
            continue;
        }
        for (const unsigned index : std::span(face.mIndices, 3)) {
            if (copied_to[index] == unused || !from.HasNormals()) {
                copied_to[index] = copy(index);
            }
            mesh.indices.push_back(copied_to[index]);
        }
        if (!from.HasNormals()) {
            shade_flat(std::span(mesh.vertices).last<3>());
        }
    }
    return mesh;
}

} // namespace romp
