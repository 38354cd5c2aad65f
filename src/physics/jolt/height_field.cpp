#include "physics/jolt/height_field.hpp"

#include "physics/jolt/convert.hpp"

#include <Jolt/Physics/Collision/Shape/HeightFieldShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>

namespace romp::jolt {
namespace {

constexpr float tolerated_height_error = 0.005f;

bool is_faithful(const JPH::HeightFieldShape& built, const Solid& solid, std::uint32_t side) {
    for (std::uint32_t corner = 0; corner < solid.heights.size(); ++corner) {
        const float height = built.GetPosition(corner % side, corner / side).GetY();
        if (std::abs(height - solid.heights[corner]) > tolerated_height_error) {
            return false;
        }
    }
    return true;
}

JPH::ShapeSettings::ShapeResult as_triangles(const Solid& solid, std::uint32_t side) {
    JPH::VertexList corners;
    JPH::IndexedTriangleList triangles;
    for (std::uint32_t corner = 0; corner < solid.heights.size(); ++corner) {
        const float height = solid.heights[corner];
        const Vec2 place = Vec2(corner % side, corner / side) * solid.half_size.x;
        corners.emplace_back(place.x, std::isnan(height) ? 0 : height, place.y);
        // Holes come only after the last row and column, so a cell's last corner tells of them.
        if (corner % side > 0 && corner > side && !std::isnan(height)) {
            triangles.push_back({corner - side - 1, corner - 1, corner, 0});
            triangles.push_back({corner - side - 1, corner, corner - side, 0});
        }
    }
    return JPH::MeshShapeSettings(std::move(corners), std::move(triangles)).Create();
}

} // namespace

// Jolt keeps 8 bits of each height, which beside a tall cliff is too few.
JPH::ShapeSettings::ShapeResult build_field(const Solid& solid) {
    const auto side = static_cast<std::uint32_t>(std::sqrt(solid.heights.size()));
    std::vector<float> samples = solid.heights;
    std::ranges::replace_if(
        samples, [](float height) { return std::isnan(height); },
        JPH::HeightFieldShapeConstants::cNoCollisionValue);
    const JPH::ShapeSettings::ShapeResult field =
        JPH::HeightFieldShapeSettings(samples.data(), JPH::Vec3::sZero(), to(solid.half_size), side)
            .Create();
    // NOLINTNEXTLINE(*-static-cast-downcast): Jolt has no type information to ask.
    return field.IsValid() &&
                   is_faithful(static_cast<const JPH::HeightFieldShape&>(*field.Get()), solid, side)
               ? field
               : as_triangles(solid, side);
}

} // namespace romp::jolt
