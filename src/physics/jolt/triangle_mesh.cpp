#include "physics/triangle_mesh.hpp"

#include "physics/jolt/convert.hpp"
#include "physics/jolt/engine.hpp"
#include "physics/jolt/shape_cache.hpp"

#include <Jolt/Physics/Collision/Shape/MeshShape.h>

namespace romp {

TriangleMesh TriangleMesh::from(std::span<const Vec3> corners) {
    const jolt::Registration registration;
    JPH::TriangleList triangles;
    triangles.reserve(corners.size() / 3);
    for (std::size_t first = 0; first + 2 < corners.size(); first += 3) {
        triangles.emplace_back(jolt::to(corners[first]), jolt::to(corners[first + 1]),
                               jolt::to(corners[first + 2]));
    }
    JPH::MeshShapeSettings settings(triangles);
    settings.mBuildQuality = JPH::MeshShapeSettings::EBuildQuality::FavorBuildSpeed;
    const JPH::ShapeSettings::ShapeResult result = settings.Create();
    if (result.HasError()) {
        return {};
    }
    return {MeshKey{hash_of(std::as_bytes(corners)) | 1},
            std::make_shared<const Built>(result.Get().GetPtr())};
}

} // namespace romp
