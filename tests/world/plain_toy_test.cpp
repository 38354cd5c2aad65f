#include "world/plain_toy.hpp"

#include <gtest/gtest.h>

#include <set>

namespace romp {
namespace {

TEST(PlainToy, ABigDrumsEdgeStraysFromACircleNoMoreThanASmallOnes) {
    const auto stray = [](float radius) {
        const std::array parts{Block::Part{Solid::cylinder({}, radius, 1)}};
        std::set<long> bearings;
        const Toy toy = plain_toy(parts);
        for (const Vertex& vertex : toy.parts.at(0).model->parts.at(0).mesh.vertices) {
            if (vertex.position.x > 0.01f && vertex.position.z > -0.01f) {
                bearings.insert(std::lround(100 * yaw_of(vertex.position)));
            }
        }
        const auto sides = static_cast<float>(4 * bearings.size());
        return radius * (1 - cosine(pi / sides));
    };
    EXPECT_LT(stray(4.8f), stray(1));
}

} // namespace
} // namespace romp
