#include "assets/sculpt.hpp"

#include <gtest/gtest.h>

namespace romp::sculpt {
namespace {

/// By the divergence theorem, so it is only right for a closed mesh that faces outward.
float volume(const Piece& piece) {
    const Mesh& mesh = piece.mesh();
    const Vec3 anywhere{0.3f, -0.7f, 0.2f};
    float sum = 0;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](int index) {
            return mesh.vertices[mesh.indices[first + index]].position - anywhere;
        };
        sum += glm::dot(corner(0), glm::cross(corner(1), corner(2))) / 6;
    }
    return sum;
}

bool normals_agree_with_winding(const Piece& piece) {
    const Mesh& mesh = piece.mesh();
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](int index) { return mesh.vertices[mesh.indices[first + index]]; };
        const Vec3 facing = glm::normalize(glm::cross(corner(1).position - corner(0).position,
                                                      corner(2).position - corner(0).position));
        if (!(glm::dot(facing, corner(0).normal) > 0.9f)) {
            return false;
        }
    }
    return true;
}

} // namespace

TEST(Sculpt, ShapesEncloseTheVolumesThatGeometryGivesThem) {
    const float ball = 4 * pi / 3;
    const std::vector<std::pair<Piece, float>> shapes{
        {box({1, 2, 3}), 6},
        {rounded_box(Vec3(3), 1, 48), 1 + 6 + 3 * pi + ball},
        {ellipsoid({1, 2, 3}, 48), 6 * ball},
        {ellipsoid({1, 2, 3}, 48).scale({-1, 1, 1}), 6 * ball},
        {ellipsoid(Vec3(1), 48).bend([](Vec3 at) { return at + x_axis * at.y * at.y; }), ball},
        {capsule({1, 1, 1}, {1, 1, 3}, 1, 1, 48), 2 * pi + ball},
        {lathe({{0, 0}, {1, 0}, {1, 0}, {1, 2}, {1, 2}, {0, 2}}, 48), 2 * pi},
        {torus(2, 0.5f, 48, 48), pi * pi}};
    for (const auto& [shape, expected] : shapes) {
        EXPECT_NEAR(volume(shape), expected, expected * 0.01f);
        EXPECT_TRUE(normals_agree_with_winding(shape)) << expected;
    }
}

TEST(Sculpt, ATaperedCapsuleEndsAtItsTwoBalls) {
    const Piece limb = capsule({0, 1, 0}, {0, -1, 0}, 0.5f, 0.2f, 24);
    const Bounds bounds = finish({limb.part()})->bounds;
    EXPECT_NEAR(bounds.high.y, 1.5f, 1e-4f);
    EXPECT_NEAR(bounds.low.y, -1.2f, 1e-4f);
    EXPECT_TRUE(normals_agree_with_winding(limb));
}

TEST(Sculpt, ShadeMultipliesLightRatherThanItsEncoding) {
    Piece piece = box(Vec3(1)).paint({1, 0.5f, 0});
    piece.shade([](const Vertex&) { return Vec3(0.5f); });
    EXPECT_EQ(piece.mesh().vertices[0].colour, (std::array<std::uint8_t, 4>{188, 137, 0, 255}));
}

TEST(Sculpt, AVertexSharedBetweenJointsKeepsItsWholeWeight) {
    Piece piece = ellipsoid(Vec3(1));
    piece.bind(3, 4, [](Vec3 at) { return at.y; });
    for (const Vertex& vertex : piece.mesh().vertices) {
        EXPECT_EQ(vertex.weights[0] + vertex.weights[1], 255);
        EXPECT_NEAR(vertex.weights[1], 255 * std::max(vertex.position.y, 0.0f), 0.51f);
    }
}

TEST(Sculpt, TrimmingDropsHiddenTrianglesAndTheirVertices) {
    Piece open = box(Vec3(1));
    open.trim([](const Vertex& vertex) { return vertex.position.y < 0; });
    EXPECT_EQ(open.mesh().indices.size(), 30U);
    EXPECT_EQ(open.mesh().vertices.size(), 20U);
}

} // namespace romp::sculpt
