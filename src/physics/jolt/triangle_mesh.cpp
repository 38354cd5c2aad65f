#include "physics/triangle_mesh.hpp"

#include "physics/jolt/convert.hpp"
#include "physics/jolt/engine.hpp"
#include "physics/jolt/shape_cache.hpp"

#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/ScaledShape.h>

namespace romp {
namespace {

/// Only equal corners are joined. Jolt would weld near ones, which takes a dense mesh for ever.
JPH::MeshShapeSettings indexed(std::span<const Vec3> corners, float scale) {
    std::map<std::array<float, 3>, JPH::uint32> numbers;
    JPH::VertexList vertices;
    const auto number_of = [&](Vec3 corner) {
        const auto [found, is_new] =
            numbers.try_emplace({corner.x, corner.y, corner.z}, vertices.size());
        if (is_new) {
            vertices.emplace_back(corner.x * scale, corner.y * scale, corner.z * scale);
        }
        return found->second;
    };
    JPH::IndexedTriangleList triangles;
    for (std::size_t first = 0; first + 2 < corners.size(); first += 3) {
        triangles.push_back({number_of(corners[first]), number_of(corners[first + 1]),
                             number_of(corners[first + 2]), 0});
    }
    return {std::move(vertices), std::move(triangles)};
}

} // namespace

TriangleMesh TriangleMesh::from(std::span<const Vec3> corners) {
    const jolt::Registration registration;
    Bounds bounds;
    for (const Vec3 corner : corners) {
        bounds.add(corner);
    }
    // Jolt drops tiny triangles, so a tiny model is built at a metre across and scaled back.
    const float scale = 1 / std::clamp(glm::length(bounds.size()), 1e-5f, 1.0f);
    JPH::MeshShapeSettings settings = indexed(corners, scale);
    settings.mBuildQuality = JPH::MeshShapeSettings::EBuildQuality::FavorBuildSpeed;
    const JPH::ShapeSettings::ShapeResult result = settings.Create();
    if (result.HasError()) {
        return {};
    }
    const JPH::ShapeSettings::ShapeResult sized =
        scale == 1
            ? result
            : JPH::ScaledShapeSettings(result.Get(), JPH::Vec3::sReplicate(1 / scale)).Create();
    return {MeshKey{hash_of(std::as_bytes(corners)) | 1},
            std::make_shared<const Built>(sized.Get().GetPtr())};
}

} // namespace romp
