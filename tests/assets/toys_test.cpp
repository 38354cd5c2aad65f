#include "assets/toys/garden.hpp"
#include "assets/toys/props.hpp"

#include <gtest/gtest.h>

namespace romp {
namespace {

std::size_t triangles(const std::vector<Model::Part>& parts) {
    std::size_t count = 0;
    for (const Model::Part& part : parts) {
        count += part.mesh.indices.size() / 3;
    }
    return count;
}

bool has_unit_normals(const Model& model) {
    return std::ranges::all_of(model.parts, [](const Model::Part& part) {
        return std::ranges::all_of(part.mesh.vertices, [](const Vertex& vertex) {
            return std::abs(glm::length(vertex.normal) - 1) < 1e-3f;
        });
    });
}

} // namespace

TEST(Toys, PropsStandOnTheGroundAtTheSizeOfTheirBodies) {
    const std::vector<std::pair<ModelRef, Vec3>> props{
        {crate_model(), Vec3(0.8f)},       {barrel_model(), {0.76f, 0.95f, 0.76f}},
        {ball_model(), Vec3(0.6f)},        {cone_model(), {0.5f, 0.7f, 0.5f}},
        {throw_ball_model(), Vec3(0.44f)}, {bat_model(), {0.18f, 1.25f, 0.18f}}};
    for (const auto& [model, size] : props) {
        EXPECT_LT(glm::distance(model->bounds.size(), size), 0.01f) << size.y;
        EXPECT_LT(glm::length(model->bounds.bottom_centre()), 0.005f) << size.y;
        EXPECT_TRUE(has_unit_normals(*model)) << size.y;
        EXPECT_GT(triangles(model->simple_parts), 0U) << size.y;
        EXPECT_LT(2 * triangles(model->simple_parts), triangles(model->parts)) << size.y;
    }
}

TEST(Toys, NothingInTheGardenStandsInTheWayOfPlay) {
    int underfoot = 0;
    for (const Scenery& scenery : garden()) {
        const Bounds bounds = scenery.model->bounds.transformed(scenery.transform);
        if (glm::length(flat(bounds.centre())) < open_lawn_metres) {
            EXPECT_LT(bounds.high.y, 0.2f);
            ++underfoot;
        }
    }
    EXPECT_GT(underfoot, 100);
}

} // namespace romp
