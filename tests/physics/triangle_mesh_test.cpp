#include "physics/physics.hpp"

#include <gtest/gtest.h>

namespace romp {
namespace {

TEST(TriangleMesh, ADenseModelOfAFewMillimetresCollidesOnceItIsScaledUp) {
    constexpr int cells = 100;
    constexpr float cell = 5e-5f;
    std::vector<Vec3> corners;
    for (int index = 0; index < cells * cells; ++index) {
        const int row = index / cells;
        for (const Vec3 corner : {Vec3(), z_axis, x_axis, x_axis, z_axis, x_axis + z_axis}) {
            corners.push_back((Vec3(index % cells, 0, row) + corner) * cell);
        }
    }
    const TriangleMesh mesh = TriangleMesh::from(corners);
    ASSERT_NE(mesh.key, MeshKey::none);

    Physics physics;
    physics.learn(mesh);
    physics.add_body(scaled({Solid::mesh(mesh.key, corners)}, 100.0f),
                     {.motion = BodyTraits::Motion::fixed}, {});
    EXPECT_NEAR(physics.cast_ray({{0.4f, 1, 0.2f}, -y_axis}, 2).value().distance, 1, 1e-4f);
    EXPECT_FALSE(physics.cast_ray({{0.6f, 1, 0.2f}, -y_axis}, 2));
}

} // namespace
} // namespace romp
